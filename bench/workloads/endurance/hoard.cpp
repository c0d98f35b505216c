#include <vector>

int main() { std::vector<char> all(100 << 20, 1); return all[12345]; }
