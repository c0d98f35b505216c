"""Tries every run."""


def best_run(numbers):
    best = numbers[0]
    for start in range(len(numbers)):
        total = 0
        for number in numbers[start:]:
            total += number
            best = max(best, total)
    return best
@if !grader
@MAIN@
@end
