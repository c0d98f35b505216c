# The scores that judge verify expects.
time_limit_exceeded/Quadratic.@EXT@:
  score: 30
