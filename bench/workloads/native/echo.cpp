#include <cstdio>

int main() {
  for (int value; std::scanf("%d", &value) == 1; std::fflush(stdout)) std::printf("%d\n", value);
}
