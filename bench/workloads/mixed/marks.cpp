#include <bits/stdc++.h>
using namespace std;

bool seen[1000001];

int main() {
  int n, most = 0;
  long long sum = 0;
  scanf("%d", &n);
  for (int x; n-- && scanf("%d", &x) == 1;) seen[x] = true, sum += x, most = max(most, x);
  printf("%lld %d\n", sum, most);
  for (int x = 1; x <= most; x++) if (seen[x]) printf("%d ", x);
}
