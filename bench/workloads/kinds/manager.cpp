#include <cstdio>

// Passes as many numbers as the test says through two copies, and wants each one back.
int main(int, char **argv) {
  std::FILE *from[2], *to[2];
  for (int copy = 0; copy < 2; copy++) {
    to[copy] = std::fopen(argv[2 * copy + 2], "w");
    from[copy] = std::fopen(argv[2 * copy + 1], "r");
  }
  int rounds, reply;
  if (std::scanf("%d", &rounds) != 1) return 1;
  bool right = true;
  for (int round = 0; right && round < rounds; round++) {
    std::fprintf(to[round % 2], "%d\n", round);
    std::fflush(to[round % 2]);
    right = std::fscanf(from[round % 2], "%d", &reply) == 1 && reply == round;
  }
  std::puts(right ? "1" : "0");
}
