time_limit_exceeded/backtracking.c:
  score: 30
wrong_answer/factorial.py:
  score: 20
wrong_answer/overflow.c:
  score: 30
