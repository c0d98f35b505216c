time_limit_exceeded/Permutations.java:
  score: 50
  secret/2-medium:
    required: [TLE]
wrong_answer/IntMasks.java:
  score: 80
  secret/3-wide:
    required: [WA]
