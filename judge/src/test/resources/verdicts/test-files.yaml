# Tests as people save them.

- name: CRLF, a BOM, no last newline and trailing spaces in the answer
  verdict: AC
  input: "\uFEFF2\r\n3"
  answer: "\uFEFF5  \r\n\r\n"
  files:
    Main.java: |
      import java.io.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          var in = new BufferedReader(new InputStreamReader(System.in));
          System.out.println(Integer.parseInt(in.readLine()) + Integer.parseInt(in.readLine()));
        }
      }

- name: saved as UTF-16
  verdict: AC
  input: "2\r\n3\r\n"
  answer: "5\r\n"
  testCharset: "x-UTF-16LE-BOM"
  files:
    Main.java: |
      import java.io.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          var in = new BufferedReader(new InputStreamReader(System.in));
          System.out.println(Integer.parseInt(in.readLine()) + Integer.parseInt(in.readLine()));
        }
      }

- name: answer in UTF-16 with no mark
  verdict: JE
  testCharset: "UTF-16LE"
  message: "UTF-16"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: answer in GBK
  verdict: JE
  answer: "你好\n"
  testCharset: "GBK"
  message: "not UTF-8"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println("你好"); }
      }

- name: trailing spaces in the input stay
  verdict: AC
  input: "abc  \n"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println(new java.util.Scanner(System.in).nextLine().length()); }
      }

- name: an input in UTF-16 with no byte-order mark is named
  verdict: RE
  input: "2\0 \x003\0\n\0"
  message: "UTF-16"
  files:
    "a.py": |
      print(sum(map(int, input().split())))

- name: a failure mentions trailing spaces
  verdict: RE
  input: "2 \n3\n"
  message: "trailing spaces"
  files:
    Main.java: |
      import java.io.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          var in = new BufferedReader(new InputStreamReader(System.in));
          System.out.println(Integer.parseInt(in.readLine()) + Integer.parseInt(in.readLine()));
        }
      }

- name: an exact checker cleans nothing
  verdict: AC
  settings: "checker: exact"
  input: "abc\r\n"
  answer: "5\r\n"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.print(System.in.readAllBytes().length + "\r\n");
        }
      }

- name: an exact checker sees line ends
  verdict: WA
  settings: "checker: exact"
  input: "abc\r\n"
  answer: "5\r\n"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: float mode, -0.000 1.0000001
  verdict: AC
  settings: "checker: float 1e-6"
  answer: "0 1\n"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println("-0.000 1.0000001"); }
      }

- name: float mode, 0 NaN
  verdict: WA
  settings: "checker: float 1e-6"
  answer: "0 1\n"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println("0 NaN"); }
      }

- name: float mode, 0 inf
  verdict: WA
  settings: "checker: float 1e-6"
  answer: "0 1\n"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println("0 inf"); }
      }

- name: float mode, 0 1f
  verdict: WA
  settings: "checker: float 1e-6"
  answer: "0 1\n"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println("0 1f"); }
      }
