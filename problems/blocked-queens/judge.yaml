data: ../../testdata/blocked-queens
reference: submissions/accepted/Masks.java

generate:
  sample/1: Board.java --size 4 --blocked 0 --seed 1
  sample/2: Board.java --size 5 --blocked 20 --planted 1 --seed 2

  secret/1-small/test_group.yaml: groups/small.yaml
  secret/1-small/01: Board.java --size 1 --blocked 0 --seed 11
  secret/1-small/02: Board.java --size 1 --blocked 100 --seed 12
  secret/1-small/03: Board.java --size 3 --blocked 0 --seed 13
  secret/1-small/04: Board.java --size 7 --blocked 15 --seed 14
  secret/1-small/05: Board.java --size 8 --blocked 0 --seed 15
  secret/1-small/06: Board.java --size 8 --blocked 25 --planted 1 --seed 16

  secret/2-medium/test_group.yaml: groups/medium.yaml
  secret/2-medium/01: Board.java --size 11 --blocked 45 --planted 2 --seed 21
  secret/2-medium/02: Board.java --size 13 --blocked 65 --planted 2 --seed 22
  secret/2-medium/03: Board.java --size 13 --blocked 8 --seed 23
  secret/2-medium/04: Board.java --size 13 --blocked 0 --seed 24

  secret/3-wide/test_group.yaml: groups/wide.yaml
  secret/3-wide/01: Board.java --size 20 --blocked 100 --planted 2 --seed 31
  secret/3-wide/02: Board.java --size 32 --blocked 100 --planted 2 --seed 32
  secret/3-wide/03: Board.java --size 33 --blocked 100 --planted 1 --seed 33
  secret/3-wide/04: Board.java --size 40 --blocked 100 --planted 2 --seed 34
  secret/3-wide/05: Board.java --size 40 --blocked 100 --seed 35
stress: Board.java --max-size 9 --blocked 25 --planted 1 --seed {seed}
