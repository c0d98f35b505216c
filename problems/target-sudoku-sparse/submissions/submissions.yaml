time_limit_exceeded/FewestCandidates.java:
  score: 30
time_limit_exceeded/RowOrder.java:
  score: 30
time_limit_exceeded/SeventeenCells.java:
  score: 60
