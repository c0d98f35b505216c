#include <bits/stdc++.h>
using namespace std;

// Too slow on the large tests.
int main() {
  int n;
  cin >> n;
  vector<int> a(n);
  for (int &x : a) cin >> x;
  for (int i = 0; i < n; i++)
    for (int j = 0; j + 1 < n - i; j++)
      if (a[j] > a[j + 1]) swap(a[j], a[j + 1]);
  cout << accumulate(a.begin(), a.end(), 0LL) << " " << a.back() << endl;
  for (int i = 0; i < n; i++) if (i == 0 || a[i] != a[i - 1]) cout << a[i] << " ";
}
