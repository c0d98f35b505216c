data: ../../testdata/queens-duel

generate:
  sample/1: Board.java --size 3 --blocked 0 --seed 1

  secret/01: Board.java --size 1 --blocked 0 --seed 1
  secret/02: Board.java --size 2 --blocked 100 --seed 2
  secret/03: Board.java --size 4 --blocked 40 --seed 3
  secret/04: Board.java --size 5 --blocked 30 --seed 4
  secret/05: Board.java --size 6 --blocked 20 --seed 5
  secret/06: Board.java --size 7 --blocked 30 --seed 6
  secret/07: Board.java --size 8 --blocked 70 --seed 7
  secret/08: Board.java --size 8 --blocked 40 --seed 8
  secret/09: Board.java --size 8 --blocked 20 --seed 9
  secret/10: Board.java --size 8 --blocked 10 --seed 10
  secret/11: Board.java --size 8 --blocked 0 --seed 11
