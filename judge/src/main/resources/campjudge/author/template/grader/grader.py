"""Reads the input, calls the submission, and prints what it returns."""
from bestrun import best_run
@MAIN@
