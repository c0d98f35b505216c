# The interactor sends the input, expects 5, asks again, and accepts at the end of the output.

- name: "answers and leaves"
  verdict: AC
  settings: "time_limit: 1s"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
      type: interactive
    "output_validator/talk.py": |
      import sys
      print(open(sys.argv[1]).read().strip(), flush=True)
      if sys.stdin.readline().strip() != "5": sys.exit(43)
      print("more?", flush=True)
      sys.exit(43 if sys.stdin.read().strip() else 42)
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b);
      }

- name: "answers in Java"
  verdict: AC
  settings: "time_limit: 1s"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
      type: interactive
    "output_validator/talk.py": |
      import sys
      print(open(sys.argv[1]).read().strip(), flush=True)
      if sys.stdin.readline().strip() != "5": sys.exit(43)
      print("more?", flush=True)
      sys.exit(43 if sys.stdin.read().strip() else 42)
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          var in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());
        }
      }

- name: "closes its output, then reads to the end"
  verdict: AC
  settings: "time_limit: 1s"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
      type: interactive
    "output_validator/talk.py": |
      import sys
      print(open(sys.argv[1]).read().strip(), flush=True)
      if sys.stdin.readline().strip() != "5": sys.exit(43)
      print("more?", flush=True)
      sys.exit(43 if sys.stdin.read().strip() else 42)
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        int a, b; scanf("%d %d", &a, &b); puts("5"); fclose(stdout); while (getchar() != EOF);
      }

- name: "is rejected, then crashes on the end of input"
  verdict: WA
  settings: "time_limit: 1s"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
      type: interactive
    "output_validator/talk.py": |
      import sys
      print(open(sys.argv[1]).read().strip(), flush=True)
      if sys.stdin.readline().strip() != "5": sys.exit(43)
      print("more?", flush=True)
      sys.exit(43 if sys.stdin.read().strip() else 42)
  files:
    "a.py": |
      input()
      print(4, flush=True)
      input()

- name: "is rejected, then goes on writing"
  verdict: WA
  settings: "time_limit: 1s"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
      type: interactive
    "output_validator/talk.py": |
      import sys
      print(open(sys.argv[1]).read().strip(), flush=True)
      if sys.stdin.readline().strip() != "5": sys.exit(43)
      print("more?", flush=True)
      sys.exit(43 if sys.stdin.read().strip() else 42)
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        for (int i = 0; i < 1000000; i++) puts("4");
      }

- name: "crashes before answering"
  verdict: RE
  settings: "time_limit: 1s"
  message: "SIGSEGV"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
      type: interactive
    "output_validator/talk.py": |
      import sys
      print(open(sys.argv[1]).read().strip(), flush=True)
      if sys.stdin.readline().strip() != "5": sys.exit(43)
      print("more?", flush=True)
      sys.exit(43 if sys.stdin.read().strip() else 42)
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        int a, b; scanf("%d %d", &a, &b); *(volatile int *) 0 = 1;
      }

- name: "does not flush"
  verdict: TLE
  settings: "time_limit: 1s"
  message: "flush"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
      type: interactive
    "output_validator/talk.py": |
      import sys
      print(open(sys.argv[1]).read().strip(), flush=True)
      if sys.stdin.readline().strip() != "5": sys.exit(43)
      print("more?", flush=True)
      sys.exit(43 if sys.stdin.read().strip() else 42)
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        int a, b; scanf("%d %d", &a, &b); puts("5"); scanf(" %*s");
      }

- name: "spins"
  verdict: TLE
  settings: "time_limit: 1s"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
      type: interactive
    "output_validator/talk.py": |
      import sys
      print(open(sys.argv[1]).read().strip(), flush=True)
      if sys.stdin.readline().strip() != "5": sys.exit(43)
      print("more?", flush=True)
      sys.exit(43 if sys.stdin.read().strip() else 42)
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        for (;;);
      }

- name: "the interactor crashes"
  verdict: JE
  settings: "time_limit: 1s"
  message: "KeyError"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
      type: interactive
    "output_validator/talk.py": |
      raise KeyError
  files:
    "a.py": |
      input()

- name: "the interactor is in Java"
  verdict: AC
  settings: "time_limit: 1s"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
      type: interactive
    "output_validator/Talk.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println("2 3"); System.exit(new Scanner(System.in).nextInt() == 5 ? 42 : 43);
        }
      }
  files:
    "a.c": |
      #include <stdio.h>
      int main(void) {
        int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b);
      }

- name: "is rejected, then spins"
  verdict: WA
  settings: "time_limit: 1000s"
  problem:
    "problem.yaml": "problem_format_version: 2025-09\nname: Sum\nuuid: 0\ntype: interactive\n"
    "output_validator/talk.py": "raise SystemExit(43)"
  files:
    "a.c": "int main(void) { for (;;); }"

- name: "closes its output, and crashes after the interactor has noticed"
  verdict: RE
  problem:
    "problem.yaml": "problem_format_version: 2025-09\nname: Sum\nuuid: 0\ntype: interactive\n"
    "output_validator/talk.py": "import sys\nsys.stdin.read()\nsys.exit(43)"
  files:
    "a.c": "#include <stdio.h>\nint main(void) { fclose(stdout); getchar(); return 1; }"

- name: "waits for an interactor that is slower than its own wall limit"
  verdict: AC
  settings: "time_limit: 200ms"
  problem:
    "problem.yaml": "problem_format_version: 2025-09\nname: Sum\nuuid: 0\ntype: interactive\n"
    "output_validator/talk.py": |
      import sys, time
      time.sleep(4)
      print("2 3", flush=True)
      sys.exit(42 if input() == "5" else 43)
  files:
    "main.c": |
      #include <stdio.h>
      int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b); }
