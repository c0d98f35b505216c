# Files that a problem supplies: drivers, libraries and the headers of its checker.

- name: "a Python driver"
  verdict: AC
  problem:
    "problem.yaml": |
      name: Add
    "include/python3/grader.py": |
      import add
      if __name__ == '__main__':
          print(add.solve(2, 3))
  files:
    "add.py": |
      def solve(a, b):
          return a + b

- name: "a Python driver beside a submitted main.py"
  verdict: AC
  problem:
    "problem.yaml": |
      name: Add
    "include/python3/grader.py": |
      import add
      if __name__ == '__main__':
          print(add.solve(2, 3))
  files:
    "main.py": |
      def solve(a, b):
          return a + b
      if __name__ == '__main__':
          print('my own test')

- name: "main.py against main.py"
  verdict: AC
  problem:
    "problem.yaml": |
      name: Add
    "include/python3/main.py": |
      import sys
      from solution import solve
      print(solve(2, 3))
  files:
    "main.py": |
      def solve(a, b):
          return a + b

- name: "main.py against a main.py that cannot load it"
  verdict: CE
  message: "supplies its own main.py"
  problem:
    "problem.yaml": |
      name: Add
    "include/python3/main.py": |
      print(5)
  files:
    "main.py": |
      def solve(a, b):
          return a + b

- name: "a Python library"
  verdict: AC
  problem:
    "problem.yaml": |
      name: Add
    "include/python3/tools.py": |
      five = 5
      if __name__ == '__main__':
          print('a demo')
  files:
    "a.py": |
      import tools
      print(tools.five)

- name: "a Python library that is not used"
  verdict: AC
  problem:
    "problem.yaml": |
      name: Add
    "include/python3/tools.py": |
      import math
      five = 5
  files:
    "a.py": |
      print(5)

- name: "Main.java against Main.java"
  verdict: AC
  problem:
    "problem.yaml": |
      name: Add
    "include/java/Main.java": |
      public class Main {
        public static void main(String[] arguments) {
          System.out.println(Solver.sum(2, 3));
        }
      }
  files:
    "Main.java": |
      class Solver { static int sum(int a, int b) { return a + b; } }

- name: "a class Main against a class Main"
  verdict: CE
  message: "supplies its own Main.java"
  problem:
    "problem.yaml": |
      name: Add
    "include/java/Main.java": |
      public class Main {
        public static void main(String[] arguments) {
          System.out.println(Solver.sum(2, 3));
        }
      }
  files:
    "Main.java": |
      public class Main {
        public static void main(String[] arguments) {
          System.out.println(5);
        }
      }

- name: "a Java driver beside a submitted main method"
  verdict: AC
  problem:
    "problem.yaml": |
      name: Add
    "include/java/Grader.java": |
      public class Grader {
        public static void main(String[] arguments) {
          System.out.println(Main.sum(2, 3));
        }
      }
  files:
    "Main.java": |
      public class Main {
        static int sum(int a, int b) { return a + b; }
        public static void main(String[] arguments) {}
      }

- name: "main.cpp against main.cpp"
  verdict: AC
  problem:
    "problem.yaml": |
      name: Add
    "include/cpp/main.cpp": |
      #include <cstdio>
      int sum(int, int);
      int main() { std::printf("%d\n", sum(2, 3)); }
  files:
    "main.cpp": |
      int sum(int a, int b) { return a + b; }

- name: "a main function against a main function"
  verdict: CE
  message: "supplies its own main.cpp"
  problem:
    "problem.yaml": |
      name: Add
    "include/cpp/main.cpp": |
      #include <cstdio>
      int sum(int, int);
      int main() { std::printf("%d\n", sum(2, 3)); }
  files:
    "main.cpp": |
      int main() {}

- name: "nested headers, and one above the checker"
  verdict: AC
  settings: "checker: tools/chk.c"
  problem:
    "tools/chk.c": |
      #include "lib/h.h"
      #include "../common/same.h"
      // #include "testlib.h"
      int main(int argc, char **argv) { return number(argv[2]) == number(argv[3]) ? RIGHT : 1; }
    "tools/lib/h.h": |
      #include "g.h"
      #include "../../common/same.h"
    "tools/lib/g.h": |
      #define RIGHT 0
    "tools/g.h": |
      #error not this one
    "common/same.h": |
      #pragma once
      #include <stdio.h>
      static int number(char *file) { int n = -1; fscanf(fopen(file, "r"), "%d", &n); return n; }
  files:
    "a.py": |
      print(5)
