problem_format_version: 2025-09
type: scoring
name:
  en: Blocked Rooks
  zh: 有障碍的车
uuid: b1a6391c-afbe-4b34-9779-ca0600c91cad
limits:
  time_limit: 1
  memory: 256
