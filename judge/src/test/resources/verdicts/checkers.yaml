# Checker programs. Their faults are never the contestant's.

- name: "testlib accepts"
  verdict: AC
  settings: "checker: chk.py"
  problem:
    "chk.py": |
      import sys
      got, best = int(open(sys.argv[2]).read()), int(open(sys.argv[3]).read())
      if got == best: sys.exit(0)
      print("points 0.4" if got == best + 1 else "wrong answer too far", file=sys.stderr)
      sys.exit(7 if got == best + 1 else 1)
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(5);
        }
      }

- name: "testlib gives partial points"
  verdict: PA
  settings: "checker: chk.py"
  score: 40
  problem:
    "chk.py": |
      import sys
      got, best = int(open(sys.argv[2]).read()), int(open(sys.argv[3]).read())
      if got == best: sys.exit(0)
      print("points 0.4" if got == best + 1 else "wrong answer too far", file=sys.stderr)
      sys.exit(7 if got == best + 1 else 1)
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(6);
        }
      }

- name: "testlib rejects"
  verdict: WA
  settings: "checker: chk.py"
  message: "too far"
  problem:
    "chk.py": |
      import sys
      got, best = int(open(sys.argv[2]).read()), int(open(sys.argv[3]).read())
      if got == best: sys.exit(0)
      print("points 0.4" if got == best + 1 else "wrong answer too far", file=sys.stderr)
      sys.exit(7 if got == best + 1 else 1)
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(9);
        }
      }

- name: "a Python checker dies with status 1"
  verdict: JE
  settings: "checker: chk.py"
  message: "ValueError"
  problem:
    "chk.py": |
      import sys
      got, best = int(open(sys.argv[2]).read()), int(open(sys.argv[3]).read())
      if got == best: sys.exit(0)
      print("points 0.4" if got == best + 1 else "wrong answer too far", file=sys.stderr)
      sys.exit(7 if got == best + 1 else 1)
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println("five");
        }
      }

- name: "a Java checker dies with status 1"
  verdict: JE
  settings: "checker: Chk.java"
  message: "IllegalStateException"
  problem:
    "Chk.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          throw new IllegalStateException();
        }
      }
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(5);
        }
      }

- name: "a checker does not compile"
  verdict: JE
  settings: "checker: chk.c"
  message: "does not compile"
  problem:
    "chk.c": |
      int main(
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(5);
        }
      }

- name: "a checker crashes"
  verdict: JE
  settings: "checker: chk.c"
  message: "SIGSEGV"
  problem:
    "chk.c": |
      int main(void) { return *(volatile int *) 0; }
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(5);
        }
      }

- name: "a checker hangs"
  verdict: JE
  settings: "checker: chk.c\ntime_limit: 2s"
  message: "did not finish in time"
  problem:
    "chk.c": |
      int main(void) { for (;;); }
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(5);
        }
      }

- name: "an ICPC validator in Java accepts"
  verdict: AC
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
    "output_validator/Check.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.exit(new Scanner(System.in).nextInt() == new Scanner(new File(args[1])).nextInt() ? 42 : 43);
        }
      }
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(5);
        }
      }

- name: "an ICPC validator in Java rejects"
  verdict: WA
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
    "output_validator/Check.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.exit(new Scanner(System.in).nextInt() == new Scanner(new File(args[1])).nextInt() ? 42 : 43);
        }
      }
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(6);
        }
      }

- name: "an ICPC validator exits with 0"
  verdict: JE
  message: "status 0"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
    "output_validator/check.py": |
      pass
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(5);
        }
      }

- name: "an ICPC validator with a build script"
  verdict: WA
  message: "5 / is too plain"
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
    "output_validator/build": |
      #!/bin/sh
      cp template run
    "output_validator/template": |
      #!/bin/sh
      cat > "$3judgemessage.txt"
      echo is too plain >> "$3judgemessage.txt"
      exit 43
  files:
    "Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(5);
        }
      }

- name: "an included file supplies main"
  verdict: AC
  problem:
    "problem.yaml": |
      problem_format_version: 2025-09
      name: Sum
      uuid: 0
    "include/java/Main.java": |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(Solver.sum(2, 3));
        }
      }
  files:
    "Solver.java": |
      class Solver { static int sum(int a, int b) { return a + b; } }

- name: "a checker echoes a verdict and a stack trace"
  verdict: WA
  settings: "checker: chk.py"
  problem:
    "chk.py": |
      import sys
      got = open(sys.argv[2]).read()
      if got == open(sys.argv[3]).read(): sys.exit(0)
      sys.exit("wrong answer " + got)
  files:
    "main.py": |
      print('x\npartially correct (100)\nFAIL\nTraceback (most recent call last):')
      print('  File "chk.py", line 1, in <module>\nMemoryError')
