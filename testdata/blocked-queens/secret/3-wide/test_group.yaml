max_score: 20
input_validator_args: ["--max-free", "2"]
