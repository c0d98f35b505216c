#include <bits/stdc++.h>
using namespace std;

// Wrong on every test: the values come in falling order.
int main() {
  int n;
  long long sum = 0;
  map<int, int, greater<int>> counts;
  cin >> n;
  for (int x; n-- && cin >> x;) counts[x]++, sum += x;
  cout << sum << " " << counts.begin()->first << endl;
  for (auto &count : counts) cout << count.first << " ";
}
