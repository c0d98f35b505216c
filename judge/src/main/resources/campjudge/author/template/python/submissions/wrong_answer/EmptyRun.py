"""Allows a run of no numbers, so it fails when all are negative."""


def best_run(numbers):
    best = 0
    ending_here = 0
    for number in numbers:
        ending_here = max(ending_here, 0) + number
        best = max(best, ending_here)
    return best
@if !grader
@MAIN@
@end
