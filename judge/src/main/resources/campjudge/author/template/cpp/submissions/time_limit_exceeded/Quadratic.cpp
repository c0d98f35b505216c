// Tries every run.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <vector>
@if grader

#include "bestrun.h"
@end

long long bestRun(const std::vector<int>& numbers) {
  long long best = LLONG_MIN;
  for (size_t from = 0; from < numbers.size(); from++) {
    long long sum = 0;
    for (size_t to = from; to < numbers.size(); to++) {
      sum += numbers[to];
      best = std::max(best, sum);
    }
  }
  return best;
}
@if !grader
@MAIN@
@end
