data: ../../testdata/target-sudoku
reference: ../../reference-solution/src/main/java

# The seeds give about as many completions as the contest's grids had: hundreds with 30 givens,
# and up to tens of thousands with 26 or 24.
generate:
  sample/1: Grid.java --givens 34 --seed 2009
  sample/2: Grid.java --givens 34 --seed 2009 --kind dead-end

  secret/test_group.yaml: groups/secret.yaml
  secret/01: Grid.java --givens 81 --seed 101
  secret/02: Grid.java --givens 30 --seed 102 --kind clash
  secret/03: Grid.java --givens 30 --seed 103 --kind dead-end
  secret/04: Grid.java --givens 30 --seed 1
  secret/05: Grid.java --givens 30 --seed 6
  secret/06: Grid.java --givens 30 --seed 11
  secret/07: Grid.java --givens 30 --seed 81
  secret/08: Grid.java --givens 30 --seed 312

  secret/09: Grid.java --givens 26 --seed 109 --kind dead-end
  secret/10: Grid.java --givens 26 --seed 9
  secret/11: Grid.java --givens 26 --seed 10
  secret/12: Grid.java --givens 26 --seed 42
  secret/13: Grid.java --givens 26 --seed 84
  secret/14: Grid.java --givens 26 --seed 139
  secret/15: Grid.java --givens 26 --seed 58
  secret/16: Grid.java --givens 26 --seed 114

  secret/17: Grid.java --givens 24 --seed 49
  secret/18: Grid.java --givens 24 --seed 85
  # These two have few givens in the top rows, which defeats a search in reading order.
  secret/19: Grid.java --givens 24 --seed 11201
  secret/20: Grid.java --givens 24 --seed 8532
stress: Grid.java --givens 34 --kind any --seed {seed}
