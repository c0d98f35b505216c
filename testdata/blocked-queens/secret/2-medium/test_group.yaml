max_score: 50
input_validator_args: ["--max-size", "13"]
