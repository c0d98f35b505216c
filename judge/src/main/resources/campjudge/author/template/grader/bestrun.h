#pragma once
#include <vector>

long long bestRun(const std::vector<int>& numbers);
