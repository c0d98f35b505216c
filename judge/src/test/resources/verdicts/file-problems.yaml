# Input and output in files, as at the NOIP.

- name: "freopen"
  verdict: AC
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        #ifndef ONLINE_JUDGE
        freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);
        #endif
        int a, b; scanf("%d %d", &a, &b); printf("%d", a + b);
      }

- name: "Java files"
  verdict: AC
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          var in = new Scanner(new File("sum.in"));
          try (var out = new PrintWriter("sum.out")) { out.println(in.nextInt() + in.nextInt()); }
        }
      }

- name: "Python files"
  verdict: AC
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.py": |
      print(sum(map(int, open("./sum.in").read().split())), file=open("sum.out", "w"))

- name: "standard output instead"
  verdict: WA
  message: "wrote to standard output"
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        freopen("sum.in", "r", stdin); int a, b; scanf("%d %d", &a, &b); printf("%d", a + b);
      }

- name: "standard streams, which crash on no input"
  verdict: WA
  message: "wrote to standard output"
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          var in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());
        }
      }

- name: "standard streams, with the files commented out"
  verdict: WA
  message: "and its input from sum.in"
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.py": |
      # sys.stdin = open("sum.in")
      print(sum(map(int, input().split())))

- name: "a crash before the input is opened"
  verdict: RE
  message: "it had not opened its input file sum.in"
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.c": |
      #include <stdio.h>
      #include <stdlib.h>
      #define OPEN(name) freopen(name ".in", "r", stdin)
      int main(int count, char **words) { if (count == 1) abort(); OPEN("sum"); }

- name: "a misspelt output file"
  verdict: WA
  message: "did not write the output file sum.out; it opened sum.ans, not sum.out"
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        freopen("sum.in", "r", stdin); freopen("sum.ans", "w", stdout); int a, b; scanf("%d %d", &a, &b); printf("%d", a + b);
      }

- name: "an empty output file"
  verdict: WA
  message: "got no output"
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        fopen("sum.out", "w");
      }

- name: "the input opened for reading and writing"
  verdict: AC
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        FILE *in = fopen("sum.in", "r+"); int a, b; fscanf(in, "%d %d", &a, &b);
        // Its copy is its own, so the other programs here still read 2 and 3.
        rewind(in); fputs("9 9", in);
        fprintf(fopen("sum.out", "w"), "%d", a + b);
      }

- name: "the output created exclusively"
  verdict: AC
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.py": |
      print(sum(map(int, open("sum.in").read().split())), file=open("sum.out", "x"))

- name: "a crash is still a crash"
  verdict: RE
  message: "InputMismatchException"
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          new Scanner(new File("sum.in")).nextBoolean();
        }
      }

- name: "a file without end"
  verdict: OLE
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        freopen("sum.out", "w", stdout); for (;;) puts("5555555555555555555555555555555555555555");
      }

- name: "the input opened in the wrong case"
  verdict: RE
  message: "it opened Sum.in, not sum.in"
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        FILE *in = fopen("Sum.in", "r"), *out = fopen("sum.out", "w");
        int a, b; fscanf(in, "%d %d", &a, &b); fprintf(out, "%d", a + b);
      }

- name: "the input opened by a path on the student's own machine"
  verdict: RE
  message: "it opened D:\\oi\\sum.in, not sum.in"
  settings: "io: {input: sum.in, output: sum.out}"
  files:
    "Main.java": |
      public class Main {
        public static void main(String[] args) throws Exception {
          new java.io.FileReader("D:\\oi\\sum.in");
        }
      }

- name: "files in C, where the problem has none"
  verdict: WA
  message: "it opened sum.in, but this problem uses the standard streams"
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);
        int a = 0, b = 0; scanf("%d %d", &a, &b); printf("%d", a + b);
      }

- name: "files in Python, where the problem has none"
  verdict: RE
  message: "it opened sum.out, but this problem uses the standard streams"
  files:
    "a.py": |
      print(sum(map(int, input().split())), file=open("sum.out", "w"))

- name: "a file that is used only if it exists"
  verdict: AC
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        FILE *in = fopen("sum.in", "r"); int a, b;
        fscanf(in ? in : stdin, "%d %d", &a, &b); printf("%d", a + b);
      }
