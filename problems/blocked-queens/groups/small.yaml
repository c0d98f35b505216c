max_score: 30
input_validator_args: ["--max-size", "8"]
