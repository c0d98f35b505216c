problem_format_version: 2025-09
type: pass-fail
name:
  en: Sudoku Completion
  zh: 数独填空
uuid: d4169681-3b60-4119-a2c2-cd7c174f38b6
limits:
  time_limit: 1
  memory: 128
