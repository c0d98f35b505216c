#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<long long> values(n);
  for (auto &value : values) cin >> value;
  sort(values.begin(), values.end());
  cout << accumulate(values.begin(), values.end(), 0LL) << " " << values.back() << "\n";
  set<long long> distinct(values.begin(), values.end());
  for (long long value : distinct) cout << value << " ";
  cout << endl;
}
