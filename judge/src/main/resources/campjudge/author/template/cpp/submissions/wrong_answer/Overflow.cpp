// Keeps its sums in 32 bits.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <vector>
@if grader

#include "bestrun.h"
@end

long long bestRun(const std::vector<int>& numbers) {
  int best = INT_MIN;
  int endingHere = 0;
  for (int number : numbers) {
    endingHere = static_cast<int>(std::max<long long>(endingHere, 0) + number);
    best = std::max(best, endingHere);
  }
  return best;
}
@if !grader
@MAIN@
@end
