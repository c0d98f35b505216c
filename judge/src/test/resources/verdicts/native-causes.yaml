# C and C++: what the compiler says, static data, and failures that name their cause.

- name: "%I64d in a macro"
  verdict: WA
  message: "write %lld"
  files:
    "a.cpp": |
      #include <stdio.h>
      #define LLD "%I64d"
      int main() { printf(LLD, 5LL); }

- name: "a missing return"
  verdict: RE
  message: "a.cpp:2 may lack a return"
  files:
    "a.cpp": |
      #include <cstdlib>
      int f(int x) { if (x > 9) return 1; }
      int main(int n, char **) { f(n); abort(); }

- name: "conio.h"
  verdict: CE
  message: "conio.h exists only on Windows"
  files:
    "a.cpp": |
      #include <conio.h>
      int main() {}

- name: "__int64"
  verdict: CE
  message: "write long long"
  files:
    "a.cpp": |
      __int64 n;
      int main() {}

- name: "#error that speaks of a kill"
  verdict: CE
  files:
    "a.c": |
      #error Killed signal terminated program cc1plus

- name: "#error that speaks of the disk"
  verdict: CE
  files:
    "a.c": |
      #error a: No space left on device

- name: "#error that speaks of x86-64"
  verdict: CE
  files:
    "a.c": |
      #error error: immintrin.h: No such file

- name: "asks for x86-64, and is wrong anyway"
  verdict: CE
  message: "missing"
  files:
    "a.c": |
      #pragma GCC target("avx2")
      int main(void) { return missing; }

- name: "intrinsics and #error"
  verdict: CE
  message: "unfinished"
  files:
    "a.c": |
      #include <immintrin.h>
      #error unfinished
      __m128i x;

- name: "prints the name of a failed allocation"
  verdict: RE
  files:
    "a.cpp": |
      #include <stdio.h>
      int main() { fputs("std::bad_alloc", stderr); return 1; }

- name: "an initialised array of 200 MB"
  verdict: AC
  settings: "memory_limit: 512MiB"
  files:
    "a.c": |
      #include <stdio.h>
      volatile int a[50000000] = {5};
      int main(void) { printf("%d", a[0]); }

- name: "untouched static data is noted"
  verdict: AC
  message: "1.6 GB of static data fails under NOI rules"
  files:
    "a.c": |
      #include <stdio.h>
      volatile long long a[200000000];
      int main(void) { a[0] = 5; printf("%lld", a[0]); }

- name: "untouched static data counts where declared"
  verdict: MLE
  message: "1.6 GB of static data"
  settings: "memory_rule: declared"
  files:
    "a.c": |
      #include <stdio.h>
      volatile long long a[200000000];
      int main(void) { a[0] = 5; printf("%lld", a[0]); }

- name: "arrays beyond the linker's reach"
  verdict: MLE
  message: "too large to load"
  files:
    "a.c": |
      static volatile long long a[400000000], b[400000000], c[400000000];
      int main(void) { return a[0] + b[0] + c[0]; }

- name: "arrays beyond the linker's reach, with -static as at NOI"
  verdict: MLE
  message: "too large to load"
  options: [--languages, src/test/resources/static-cpp.yaml]
  files:
    "a.cpp": |
      #include <iostream>
      volatile long long a[400000000], b[400000000], c[400000000];
      int main() { std::cout << a[0] + b[0] + c[0]; }

- name: "an array larger than any machine"
  verdict: MLE
  message: "too large to load"
  files:
    "a.c": |
      volatile char a[1LL << 45];
      int main(void) { return a[0]; }

- name: "arrays beyond the linker's reach, and a function that is never defined"
  verdict: CE
  message: "missing"
  files:
    "a.c": |
      static volatile long long a[400000000], b[400000000], c[400000000];
      int missing(void);
      int main(void) { return a[0] + b[0] + c[0] + missing(); }

- name: "arrays beyond the linker's reach, in a program that uses the library"
  verdict: MLE
  message: "too large to load"
  files:
    "a.cpp": |
      #include <iostream>
      #include <vector>
      static volatile long long a[400000000], b[400000000], c[400000000];
      int main() { std::cout << std::vector<long long>(a[0] + b[0] + c[0]).at(0); }

- name: "#error that names a relocation"
  verdict: CE
  files:
    "a.c": |
      #error relocation truncated to fit: R_X86_64_PC32 R_AARCH64_ADR_PREL_PG_HI21
