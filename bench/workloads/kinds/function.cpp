#include <algorithm>

#include "distinct.h"

int distinct(int n, int *values) {
  std::sort(values, values + n);
  return std::unique(values, values + n) - values;
}
