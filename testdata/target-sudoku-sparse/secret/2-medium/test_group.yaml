max_score: 30
input_validator_args: ["--min-givens", "18"]
