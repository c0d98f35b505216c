# C and C++.

- name: "bits/stdc++.h"
  verdict: AC
  files:
    "a.cpp": |
      #include <bits/stdc++.h>
      using namespace std;
      int main() {
        int a, b; cin >> a >> b; cout << a + b << endl;
      }

- name: "bits/stdc++.h twice, in an upper-case file"
  verdict: AC
  files:
    "A.CPP": |
      #include <bits/stdc++.h>
      using namespace std;
      #include <bits/stdc++.h>
      int main() {
        int a, b; cin >> a >> b; cout << a + b << endl;
      }

- name: "a macro above bits/stdc++.h still applies"
  verdict: AC
  files:
    "a.cpp": |
      #define NDEBUG
      #include <bits/stdc++.h>
      using namespace std;
      int main() {
        assert(false); int a, b; cin >> a >> b; cout << a + b << endl;
      }

- name: "a name that C++17 took"
  verdict: AC
  files:
    "a.cpp": |
      #include <cstdio>
      #include <string>
      using namespace std;
      int data;
      int main() {
        data = 5; printf("%d", data);
      }

- name: "C++20"
  verdict: AC
  files:
    "a.cpp": |
      #include <bit>
      #include <cstdio>
      int main() {
        std::printf("%d", std::popcount(31u));
      }

- name: "char is signed on every machine"
  verdict: AC
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        char c; int n = 1; while ((c = getchar()) != EOF) n++; printf("%d", n);
      }

- name: "ONLINE_JUDGE switches off freopen"
  verdict: AC
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        #ifndef ONLINE_JUDGE
        freopen("a.out", "w", stdout);
        #endif
        puts("5");
      }

- name: "comments in GBK"
  verdict: AC
  sourceCharset: "GBK"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        puts("5"); /* 输出答案 */
      }

- name: "a name like an option"
  verdict: AC
  files:
    "-o.c": |
      #include <stdio.h>
      int main(void) {
        puts("5");
      }

- name: "several files and a header"
  verdict: AC
  files:
    "main.c": |
      #include <stdio.h>
      #include "five.h"
      int main(void) { printf("%d", five()); }
    "five.h": |
      int five(void);
    "five.c": |
      int five(void) { return 5; }

- name: "recursion 200 MB deep"
  verdict: AC
  files:
    "a.c": |
      #include <stdio.h>
      int down(int n) { volatile char pad[1000]; pad[0] = 0; return n ? down(n - 1) + pad[0] : 5; }
      int main(void) {
        printf("%d", down(200000));
      }

- name: "recursion 200 MB deep beside 150 MB of data"
  verdict: MLE
  files:
    "a.c": |
      #include <stdio.h>
      static volatile char table[150 << 20];
      int down(int n) { volatile char pad[1000]; pad[0] = 0; return n ? down(n - 1) + pad[0] : 5; }
      int main(void) {
        for (int i = 0; i < sizeof table; i += 4096) table[i] = 1;
        printf("%d", down(200000));
      }

- name: "endless recursion, which passes the memory limit before it overflows"
  verdict: RE
  message: "stack overflow"
  files:
    "a.c": |
      #include <stdio.h>
      static volatile char table[150 << 20];
      int down(int n) { volatile char pad[1000]; pad[0] = 0; return down(n - 1) + pad[0]; }
      int main(void) {
        for (int i = 0; i < sizeof table; i += 4096) table[i] = 1;
        printf("%d", down(200000));
      }

- name: "a global array over the limit, untouched"
  verdict: AC
  files:
    "a.c": |
      #include <stdio.h>
      volatile char big[400 << 20];
      int main(void) {
        big[7] = 5; printf("%d", big[7]);
      }

- name: "a global array over the limit, touched"
  verdict: MLE
  files:
    "a.c": |
      #include <stdio.h>
      volatile char big[400 << 20];
      int main(void) {
        for (int i = 0; i < sizeof big; i += 4096) big[i] = 1; puts("5");
      }

- name: "an allocation that fails"
  verdict: MLE
  files:
    "a.cpp": |
      #include <vector>
      int main() {
        std::vector<char> v(1LL << 50); return v[9];
      }

- name: "a failed assert"
  verdict: RE
  message: "SIGABRT"
  files:
    "a.c": |
      #include <stdio.h>
      #include <assert.h>
      int main(void) {
        assert(0);
      }

- name: "a null pointer"
  verdict: RE
  message: "SIGSEGV"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        *(volatile int *) 0 = 1;
      }

- name: "right output, then status 3"
  verdict: RE
  message: "status 3"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        puts("5"); return 3;
      }

- name: "system(\"pause\") does no harm"
  verdict: AC
  files:
    "a.c": |
      #include <stdio.h>
      #include <stdlib.h>
      int main(void) {
        puts("5"); system("pause");
      }

- name: "prints for ever"
  verdict: OLE
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        for (;;) puts("5555555555555555555555555555555555555555");
      }

- name: "spins"
  verdict: TLE
  settings: "time_limit: 300ms"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        for (;;);
      }

- name: "sleeps"
  verdict: TLE
  message: "idle"
  settings: "time_limit: 300ms"
  files:
    "a.c": |
      #include <stdio.h>
      #include <unistd.h>
      int main(void) {
        sleep(60);
      }

- name: "a syntax error"
  verdict: CE
  message: "a.c:3"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        puts("5")
      }

- name: "no main"
  verdict: CE
  message: "main"
  files:
    "a.c": |
      int x;
