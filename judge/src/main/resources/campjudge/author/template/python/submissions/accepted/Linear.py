"""The best run that ends at a number extends the previous one, or starts afresh."""


def best_run(numbers):
    best = numbers[0]
    ending_here = 0
    for number in numbers:
        ending_here = max(ending_here, 0) + number
        best = max(best, ending_here)
    return best
@if !grader
@MAIN@
@end
