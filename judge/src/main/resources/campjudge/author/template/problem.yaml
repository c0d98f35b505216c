problem_format_version: 2025-09
@if subtasks
type: scoring
@else
# With "scoring", the secret tests share 100 points.
type: pass-fail
@end
name:
  en: Best Run
  zh: 最大子段和
uuid: @UUID@
limits:
  time_limit: 1 # seconds
  memory: 256 # MiB
