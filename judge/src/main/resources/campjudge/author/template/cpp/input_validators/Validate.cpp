// Exits with 42 if the input is exactly as the statement says, and with 43 if not.
#include <cstdio>
#include <cstdlib>
#include <string>

void require(bool holds, const std::string& complaint) {
  if (!holds) {
    std::fprintf(stderr, "%s\n", complaint.c_str());
    std::exit(43);
  }
}

// Reads a number, and the character that must follow it.
long long integer(long long low, long long high, char end) {
  std::string text;
  for (int next; (next = std::getchar()) != end; text += static_cast<char>(next)) {
    require(next != EOF && text.size() < 18, "expected a number, then one space or a newline");
  }
  long long value = std::atoll(text.c_str());
  require(std::to_string(value) == text, "not an integer: " + text);
  require(low <= value && value <= high, "out of range: " + text);
  return value;
}

int main() {
  for (long long left = integer(1, 200000, '\n'); left > 0; left--) {
    integer(-1000000000, 1000000000, left > 1 ? ' ' : '\n');
  }
  require(std::getchar() == EOF, "expected two lines");
  return 42;
}
