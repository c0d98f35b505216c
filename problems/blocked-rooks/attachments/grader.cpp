#include <iostream>

#include "rooks.h"

int main() {
  int n, rows[16];
  std::cin >> n;
  for (int i = 0; i < n; i++) std::cin >> rows[i];
  std::cout << count_rooks(n, rows) << '\n';
}
