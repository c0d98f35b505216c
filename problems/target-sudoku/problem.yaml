problem_format_version: 2025-09
type: scoring
name:
  en: Target Sudoku
  zh: 靶形数独
uuid: d6e4cd7d-f9ac-4c87-8f3f-ac8628e91702
source: NOIP 2009
limits:
  time_limit: 2
  memory: 128
