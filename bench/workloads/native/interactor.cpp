#include <cstdio>

// Sends as many numbers as the input file says, and wants each one back before the next.
int main(int, char **argv) {
  int rounds, reply;
  if (std::fscanf(std::fopen(argv[1], "r"), "%d", &rounds) != 1) return 1;
  for (int round = 0; round < rounds; round++) {
    std::printf("%d\n", round);
    std::fflush(stdout);
    if (std::scanf("%d", &reply) != 1 || reply != round) return 43;
  }
  return 42;
}
