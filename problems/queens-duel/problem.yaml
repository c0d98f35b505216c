problem_format_version: 2025-09
type: [pass-fail, interactive]
name:
  en: Queens Duel
  zh: 皇后对决
uuid: 99db8d6d-de71-4885-816f-c726c25c4bf9
limits:
  time_limit: 2
  memory: 128
