#include <cstdio>
#include <cstring>

static char input[1 << 23], output[1 << 23], path[4096];

// Wants the input back. An input starts with the number of its pass, and the second is the last.
int main(int, char **argv) {
  size_t size = std::fread(input, 1, sizeof input, std::fopen(argv[1], "r"));
  if (std::fread(output, 1, sizeof output, stdin) != size || std::memcmp(input, output, size)) return 43;
  if (input[0]++ == '1') {
    std::snprintf(path, sizeof path, "%s/nextpass.in", argv[3]);
    std::fwrite(input, 1, size, std::fopen(path, "w"));
  }
  return 42;
}
