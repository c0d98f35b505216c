// Reads how many steps to compute and how many MiB to hold, and prints "done".
#include <cstdio>
#include <vector>

int main() {
  long long steps, mebibytes;
  if (std::scanf("%lld %lld", &steps, &mebibytes) != 2) return 1;
  std::vector<std::vector<char>> held;
  while ((long long) held.size() < mebibytes) held.emplace_back(1 << 20, 1);
  static unsigned table[1 << 16];
  unsigned state = 1;
  for (long long i = 0; i < steps; i++) {
    state = state * 1664525 + 1013904223 + table[state >> 16];
    table[state & 0xffff] += i;
  }
  std::fprintf(stderr, "%u %d\n", state, held.empty() ? 0 : held[state % held.size()][0]);
  std::puts("done");
}
