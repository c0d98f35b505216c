max_score: 40
require_pass: secret/2-medium
