# The limit is on live data: 0.85 of it fits and 1.25 does not.

- name: one array of 0.85 of 16 MB
  verdict: AC
  options: ["--memory-limit", "16m"]
  files:
    Main.java: |
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          byte[] data = new byte[(int) (0.85 * (16 << 20))];
          Arrays.fill(data, (byte) 5);
          System.out.println(data[new Scanner(System.in).nextInt()]);
        }
      }

- name: many arrays of 0.85 of 16 MB
  verdict: AC
  options: ["--memory-limit", "16m"]
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          long[][] data = new long[(int) (0.85 * (16 << 20)) / 8192][1022];
          System.out.println(data[1][1] + 5);
        }
      }

- name: one array of 1.25 of 16 MB
  verdict: MLE
  message: "16 MiB"
  options: ["--memory-limit", "16m"]
  files:
    Main.java: |
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          byte[] data = new byte[(int) (1.25 * (16 << 20))];
          Arrays.fill(data, (byte) 5);
          System.out.println(data[new Scanner(System.in).nextInt()]);
        }
      }

- name: many arrays of 1.25 of 16 MB
  verdict: MLE
  options: ["--memory-limit", "16m"]
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          long[][] data = new long[(int) (1.25 * (16 << 20)) / 8192][1022];
          System.out.println(data[1][1] + 5);
        }
      }

- name: direct buffer of 1.25 of 16 MB
  verdict: MLE
  options: ["--memory-limit", "16m"]
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(java.nio.ByteBuffer.allocateDirect(20 << 20).get() + 5);
        }
      }

- name: one array of 0.85 of 256 MB
  verdict: AC
  options: ["--memory-limit", "256m"]
  files:
    Main.java: |
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          byte[] data = new byte[(int) (0.85 * (256 << 20))];
          Arrays.fill(data, (byte) 5);
          System.out.println(data[new Scanner(System.in).nextInt()]);
        }
      }

- name: many arrays of 0.85 of 256 MB
  verdict: AC
  options: ["--memory-limit", "256m"]
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          long[][] data = new long[(int) (0.85 * (256 << 20)) / 8192][1022];
          System.out.println(data[1][1] + 5);
        }
      }

- name: one array of 1.25 of 256 MB
  verdict: MLE
  message: "256 MiB"
  options: ["--memory-limit", "256m"]
  files:
    Main.java: |
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          byte[] data = new byte[(int) (1.25 * (256 << 20))];
          Arrays.fill(data, (byte) 5);
          System.out.println(data[new Scanner(System.in).nextInt()]);
        }
      }

- name: many arrays of 1.25 of 256 MB
  verdict: MLE
  options: ["--memory-limit", "256m"]
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          long[][] data = new long[(int) (1.25 * (256 << 20)) / 8192][1022];
          System.out.println(data[1][1] + 5);
        }
      }

- name: direct buffer of 1.25 of 256 MB
  verdict: MLE
  options: ["--memory-limit", "256m"]
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(java.nio.ByteBuffer.allocateDirect(320 << 20).get() + 5);
        }
      }

- name: hello world under 16 MB
  verdict: AC
  options: ["--memory-limit", "16m"]
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println(5); }
      }

- name: too much in another thread
  verdict: MLE
  options: ["--memory-limit", "16m"]
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          new Thread(() -> System.out.println(new byte[20 << 20].length)).start();
        }
      }

- name: too much, and the error is caught
  verdict: MLE
  options: ["--memory-limit", "16m"]
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          try {
            System.out.println(new byte[20 << 20].length);
          } catch (Throwable hidden) {
            System.out.println(5);
          }
        }
      }

- name: too much, after closing System.err
  verdict: MLE
  options: ["--memory-limit", "16m"]
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          System.err.close();
          System.out.println(new byte[20 << 20].length);
        }
      }

- name: gigabytes of garbage
  verdict: AC
  options: ["--memory-limit", "16m"]
  files:
    Main.java: |
      public class Main {
        static byte[] last;
        public static void main(String[] args) throws Exception {
          for (int i = 0; i < 30_000; i++) last = new byte[100_000];
          System.out.println(5);
        }
      }

- name: recursion a million calls deep
  verdict: AC
  options: ["--memory-limit", "256m"]
  files:
    Main.java: |
      public class Main {
        static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
        public static void main(String[] args) throws Exception {
          System.out.println(depth(1_000_000) / 200_000);
        }
      }

- name: endless recursion, whose stack takes longer than the time limit to unwind
  verdict: RE
  message: "stack overflow"
  settings: "time_limit: 1s\nmemory_limit: 512 MB"
  files:
    Main.java: |
      public class Main {
        static int depth(int n) { return 1 + depth(n + 1); }
        public static void main(String[] args) throws Exception {
          System.out.println(depth(0));
        }
      }

- name: a right answer in the time that is left for unwinding
  verdict: TLE
  settings: "time_limit: 1s\nmemory_limit: 256 MB"
  files:
    Main.java: |
      import java.lang.management.ManagementFactory;
      public class Main {
        static byte[] kept = new byte[200 << 20];
        static volatile Object garbage;
        public static void main(String[] args) throws Exception {
          while (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() < 1_400_000_000L) {
            garbage = new byte[1 << 20];
          }
          System.out.println(5);
        }
      }

- name: endless recursion
  verdict: RE
  message: "stack overflow"
  settings: "time_limit: 1s"
  files:
    Main.java: |
      public class Main {
        static int depth(int n) { return 1 + depth(n + 1); }
        public static void main(String[] args) throws Exception {
          System.out.println(depth(0));
        }
      }
