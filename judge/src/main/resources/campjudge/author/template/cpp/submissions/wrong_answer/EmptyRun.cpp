// Allows a run of no numbers, so it fails when all are negative.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <vector>
@if grader

#include "bestrun.h"
@end

long long bestRun(const std::vector<int>& numbers) {
  long long best = 0;
  long long endingHere = 0;
  for (int number : numbers) {
    endingHere = std::max(endingHere, 0LL) + number;
    best = std::max(best, endingHere);
  }
  return best;
}
@if !grader
@MAIN@
@end
