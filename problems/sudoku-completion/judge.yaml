data: ../../testdata/sudoku-completion
reference: submissions/accepted/FewestChoices.java

generate:
  sample/1: Grid.java --givens 36 --seed 1
  sample/2: Grid.java --givens 36 --seed 2 --kind dead-end

  secret/01: Grid.java --givens 81 --seed 201
  secret/02: Grid.java --givens 81 --seed 202 --kind clash
  secret/03: Grid.java --givens 40 --seed 203 --kind clash
  secret/04: Grid.java --givens 45 --seed 204 --kind dead-end
  secret/05: Grid.java --givens 30 --seed 205 --kind dead-end
  secret/06: Grid.java --givens 50 --seed 206
  secret/07: Grid.java --givens 30 --seed 207
  secret/08: Grid.java --givens 24 --seed 208
  secret/09: Grid.java --givens 17 --seed 209
  secret/10: Grid.java --givens 8 --seed 210
  secret/11: Grid.java --givens 0 --seed 211
  # The digits 1 to 4 have three cells left in the last box, which reading order learns last.
  secret/12: generators/crowded-box.in
stress: Grid.java --givens 34 --kind any --seed {seed}
