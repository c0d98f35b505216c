#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  vector<int> a(n);
  for (int &x : a) cin >> x;
  sort(a.begin(), a.end());
  cout << accumulate(a.begin(), a.end(), 0LL) << ' ' << a.back() << '\n';
  a.erase(unique(a.begin(), a.end()), a.end());
  for (int x : a) cout << x << ' ';
}
