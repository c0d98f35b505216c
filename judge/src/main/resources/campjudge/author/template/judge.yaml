# Writes the answers.
reference: submissions/accepted/Linear.java

# Each test is a file to copy or a generator's output; both are looked up in generators/.
generate:
  sample/1: sample.txt
  # Numbers.java COUNT LOW HIGH SEED
  secret/01-single: Numbers.java 1 -100 -1 1
  secret/02-negative: Numbers.java 50 -1000000000 -1 2
  secret/03-mixed: Numbers.java 100 -1000 1000 3
  secret/04-positive: Numbers.java 100 1 1000000000 4
  secret/05-wide: Numbers.java 1000 -1000000000 1000000000 5
  secret/06-long: Numbers.java 200000 -9 9 6
  secret/07-long-rising: Numbers.java 200000 -1 9 7

# For judge stress.
stress: Numbers.java 6 -1000000000 1000000000 {seed}
