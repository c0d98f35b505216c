data: ../../testdata/target-sudoku-sparse
reference: ../../reference-solution/src/main/java

generate:
  sample/1: Grid.java --givens 34 --seed 1
  sample/2: Grid.java --givens 34 --seed 2 --kind dead-end

  secret/1-dense/test_group.yaml: groups/dense.yaml
  secret/1-dense/01: Grid.java --givens 81 --seed 301
  secret/1-dense/02: Grid.java --givens 30 --seed 302 --kind clash
  secret/1-dense/03: Grid.java --givens 30 --seed 303
  secret/1-dense/04: Grid.java --givens 30 --seed 304

  secret/2-medium/test_group.yaml: groups/medium.yaml
  secret/2-medium/01: Grid.java --givens 26 --seed 109 --kind dead-end
  secret/2-medium/02: Grid.java --givens 18 --seed 3
  secret/2-medium/03: Grid.java --givens 18 --seed 2

  secret/3-sparse/test_group.yaml: groups/sparse.yaml
  secret/3-sparse/01: Grid.java --givens 14 --seed 4
  secret/3-sparse/02: Grid.java --givens 10 --seed 1
  secret/3-sparse/03: Grid.java --givens 6 --seed 1
  secret/3-sparse/04: Grid.java --givens 3 --seed 6
  secret/3-sparse/05: Grid.java --givens 0 --seed 1
  # The digits 1 to 4 have three cells left in the last box.
  secret/3-sparse/06: generators/crowded-box.in
stress: Grid.java --givens 34 --kind any --seed {seed}
