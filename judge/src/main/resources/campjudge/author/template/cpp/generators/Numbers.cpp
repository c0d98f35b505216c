// Usage: Numbers COUNT LOW HIGH SEED. The seed is any 64-bit integer.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char** argv) {
  int count = std::atoi(argv[1]);
  long long low = std::atoll(argv[2]), high = std::atoll(argv[3]);
  // The engine is specified exactly and the distributions are not, so this uses none.
  std::mt19937_64 random(std::atoll(argv[4]));
  std::printf("%d\n", count);
  for (int i = 0; i < count; i++) {
    long long number = low + static_cast<long long>(random() % (high - low + 1));
    std::printf("%lld%c", number, i + 1 < count ? ' ' : '\n');
  }
}
