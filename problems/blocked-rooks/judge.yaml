data: ../../testdata/blocked-rooks
reference: submissions/accepted/Masks.java
grader: grader

subtasks:
  - {name: small, score: 30, tests: "small-*"}
  - {name: open, score: 20, tests: "open-*"}
  - {name: full, score: 50, tests: "full-*", needs: [small, open]}

# Board.java SIZE PERCENT_BLOCKED SEED
generate:
  sample/1: Board.java 3 25 2

  secret/small-1: Board.java 1 100 11
  secret/small-2: Board.java 5 60 12
  secret/small-3: Board.java 7 40 13
  secret/small-4: Board.java 8 10 14

  secret/open-1: Board.java 1 0 21
  secret/open-2: Board.java 9 0 22
  secret/open-3: Board.java 16 0 23

  secret/full-1: Board.java 13 50 31
  secret/full-2: Board.java 16 70 32
  secret/full-3: Board.java 16 30 33
  secret/full-4: Board.java 16 5 34
stress: Board.java 7 30 {seed}
