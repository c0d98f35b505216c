#include <bits/stdc++.h>
using namespace std;

// Wrong on the large tests, whose sums need more than 32 bits.
int main() {
  int n;
  unsigned sum = 0;
  set<int> values;
  cin >> n;
  for (int x; n-- && cin >> x;) values.insert(x), sum += x;
  cout << sum << " " << *values.rbegin() << endl;
  for (int x : values) cout << x << " ";
}
