# How Java sources are laid out and saved. Fixture.java describes the keys.

- name: public class named unlike Main and its file
  verdict: AC
  files:
    homework 1.java: |
      public class Solver {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: no public class
  verdict: AC
  files:
    a.java: |
      class Sum {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: package line in a flat file
  verdict: AC
  files:
    Main.java: |
      package camp.day1;
      public class Main {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: modifiers in another order, and varargs
  verdict: AC
  files:
    Main.java: |
      class Main {
        static public void main(final String... args) { System.out.println(5); }
      }

- name: main only in comments and strings elsewhere
  verdict: AC
  files:
    a.java: |
      // public class Fake { public static void main(String[] a) {} }
      class Decoy { String text = "public static void main(String[] a)"; }
      class Real {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: nested and helper classes
  verdict: AC
  files:
    Main.java: |
      public class Main {
        static class Inner { int two() { return 2; } }
        public static void main(String[] args) throws Exception {
          System.out.println(new Inner().two() + Helper.three());
        }
      }
      class Helper { static int three() { return 3; } }

- name: main in a nested class
  verdict: AC
  files:
    Main.java: |
      class Outer {
        static class Inner {
          public static void main(String[] args) { System.out.println(5); }
        }
      }

- name: inherited main
  verdict: AC
  files:
    Main.java: |
      class Base {
        static int value;
        public static void main(String[] args) { System.out.println(value); }
      }
      public class Main extends Base {
        static { value = 5; }
      }

- name: a subclass of the class with main
  verdict: AC
  files:
    x.java: |
      class Solver {
        public static void main(String[] args) { System.out.println(5); }
      }
      class Helper extends Solver {}

- name: several files
  verdict: AC
  files:
    app/Start.java: |
      package app;
      public class Start {
        public static void main(String[] args) { System.out.println(lib.Five.VALUE); }
      }
    lib/Five.java: |
      package lib;
      public class Five { public static int VALUE = 5; }

- name: Chinese class and file names
  verdict: AC
  files:
    求和.java: |
      public class 求和 {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: several mains, the file's own wins
  verdict: AC
  files:
    Own.java: |
      class Main {
        public static void main(String[] args) { System.out.println(1); }
      }
      class Own {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: several mains, then Main wins
  verdict: AC
  files:
    x.java: |
      class Other {
        public static void main(String[] args) { System.out.println(1); }
      }
      class Main {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: several mains and no favourite
  verdict: CE
  message: "First, Second"
  files:
    x.java: |
      class First {
        public static void main(String[] args) { System.out.println(5); }
      }
      class Second {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: no main
  verdict: CE
  message: "no class has a main method"
  files:
    Main.java: |
      class Main {}

- name: empty file
  verdict: CE
  message: "no class has a main method"
  files:
    Main.java: ""

- name: type error
  verdict: CE
  message: "Main.java:3: error: incompatible types"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          int x = "five";
        }
      }

- name: the judge's own classes are not on the class path
  verdict: CE
  message: "does not exist"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          campjudge.language.java.child.Launcher.main(args);
        }
      }

- name: BOM and CRLF
  verdict: AC
  files:
    Main.java: "\uFEFFclass Main {\r\n  public static void main(String[] args) { System.out.println(5); }\r\n}\r\n"

- name: saved as UTF-16
  verdict: AC
  sourceCharset: "x-UTF-16LE-BOM"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: comments in GBK
  verdict: AC
  sourceCharset: "GBK"
  files:
    Main.java: |
      // 计算两数之和
      /* 作者：小明 */
      class Main {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: literal in GBK
  verdict: CE
  sourceCharset: "GBK"
  message: "--encoding"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println("你好"); }
      }

- name: name in GBK
  verdict: CE
  sourceCharset: "GBK"
  message: "--encoding"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          int 答案 = 5;
          System.out.println(答案);
        }
      }

- name: literal in GBK with --encoding
  verdict: AC
  sourceCharset: "GBK"
  options: ["--encoding", "GBK"]
  answer: "你好\n"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println("你好"); }
      }

- name: prints Chinese and decimals
  verdict: AC
  answer: "你好 1.50\n"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.printf("你好 %.2f%n", 1.5);
        }
      }
