# Writes the answers.
reference: submissions/accepted/Linear.@EXT@

@if grader
# Compiled with each submission, by language. Students get the copies in attachments/.
grader: grader

@end
@if subtasks
# A subtask earns the score of its worst test. Tests go by name, number, range or glob.
subtasks:
  - {name: small, score: 30, tests: 1-5}
  - {name: full, score: 70, tests: "*long*", needs: small}

@end
# Each test is a file to copy or a generator's output; both are looked up in generators/.
generate:
  sample/1: sample.txt
  # Numbers.@EXT@ COUNT LOW HIGH SEED
  secret/01-single: Numbers.@EXT@ 1 -100 -1 1
  secret/02-negative: Numbers.@EXT@ 50 -1000000000 -1 2
  secret/03-mixed: Numbers.@EXT@ 100 -1000 1000 3
  secret/04-positive: Numbers.@EXT@ 100 1 1000000000 4
  secret/05-wide: Numbers.@EXT@ 1000 -1000000000 1000000000 5
  secret/06-long: Numbers.@EXT@ 200000 -9 9 6
  secret/07-long-rising: Numbers.@EXT@ 200000 -1 9 7

# For judge stress.
stress: Numbers.@EXT@ 6 -1000000000 1000000000 {seed}
