problem_format_version: 2025-09
type: scoring
name:
  en: Blocked Queens
  zh: 受限的皇后
uuid: fbbaa7e7-e078-43a0-8575-a952e7e3c09d
limits:
  time_limit: 1
  memory: 128
