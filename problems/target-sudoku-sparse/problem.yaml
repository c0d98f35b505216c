problem_format_version: 2025-09
type: scoring
name:
  en: Sparse Target Sudoku
  zh: 稀疏靶形数独
uuid: 84d8ba88-6b9c-403b-8f24-e1b34f91ba7b
limits:
  time_limit: 1
  memory: 128
