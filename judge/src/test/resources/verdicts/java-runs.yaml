# How Java programs end, and what they may not do.

- name: wrong output
  verdict: WA
  message: "expected 5, got 6"
  files:
    Main.java: |
      class Main {
        public static void main(String[] args) { System.out.println(6); }
      }

- name: work in a thread with a large stack
  verdict: AC
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          new Thread(null, () -> System.out.println(5), "work", 1 << 28).start();
        }
      }

- name: that thread dies of an exception
  verdict: RE
  message: "IllegalStateException: lost at Main.java:5"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          new Thread(null, () -> {
            System.out.println(new int[1][args.length + 1]);
            throw new IllegalStateException("lost");
          }, "work", 1 << 28).start();
        }
      }

- name: exception inside the JDK
  verdict: RE
  message: "NumberFormatException: For input string: \"five\" at Main.java:3"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          Integer.parseInt("five");
        }
      }

- name: exception in a static initialiser
  verdict: RE
  message: "ArithmeticException: / by zero at Main.java:2"
  files:
    Main.java: |
      public class Main {
        static int broken = 1 / Integer.parseInt("0");
        public static void main(String[] args) throws Exception {
          System.out.println(5);
        }
      }

- name: debug prints on stderr
  verdict: AC
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          for (int i = 0; i < 20_000; i++) System.err.println("debug " + i);
          new Exception("only a trace").printStackTrace();
          System.out.println(5);
        }
      }

- name: JVM warnings
  verdict: AC
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          try {
            new Thread(null, () -> {}, "huge", 1L << 60).start();
          } catch (OutOfMemoryError warnedAbout) {
          }
          System.out.println(5);
        }
      }

- name: an exception that closes System.err on its way out
  verdict: RE
  message: "ArithmeticException: / by zero at Main.java:4"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          try (var log = new java.io.PrintWriter(System.err)) {
            log.println(5 / args.length);
          }
        }
      }

- name: right output, then a non-zero exit
  verdict: RE
  message: "status 3"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(5);
          System.exit(3);
        }
      }

- name: exit 0 with threads still running
  verdict: AC
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start();
          System.out.println(5);
          System.exit(0);
        }
      }

- name: closes its streams
  verdict: AC
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          System.in.close();
          System.out.println(5);
          System.out.close();
          System.err.close();
        }
      }

- name: opens /dev/stdin and /dev/stdout
  verdict: AC
  files:
    Main.java: |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          var in = new Scanner(new File("/dev/stdin"));
          try (var out = new PrintWriter("/dev/stdout")) {
            out.println(in.nextInt() + in.nextInt());
          }
        }
      }

- name: reads through a channel
  verdict: AC
  files:
    Main.java: |
      import java.io.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          var bytes = java.nio.ByteBuffer.allocate(9);
          System.out.println(new FileInputStream(FileDescriptor.in).getChannel().read(bytes) + 1);
        }
      }

- name: maps its input
  verdict: AC
  files:
    Main.java: |
      import java.io.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          var in = new FileInputStream(FileDescriptor.in).getChannel();
          System.out.println(in.map(java.nio.channels.FileChannel.MapMode.READ_ONLY, 0, in.size()).limit() + 1);
        }
      }

- name: uses parts of the JDK that ask the system
  verdict: AC
  files:
    Main.java: |
      import java.io.*;
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          new java.security.SecureRandom().nextInt();
          UUID.randomUUID();
          java.time.ZonedDateTime.now();
          java.math.BigInteger.probablePrime(200, new Random()).isProbablePrime(20);
          java.util.logging.Logger.getGlobal().info("debug");
          java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
          new File("input.txt").exists();
          System.console();
          System.gc();
          System.out.println(java.util.stream.IntStream.range(0, 5).parallel().map(i -> 1).sum());
        }
      }

- name: falls back to standard input when a file is missing
  verdict: AC
  files:
    Main.java: |
      import java.io.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          InputStream in;
          try {
            in = new FileInputStream("input.txt");
          } catch (FileNotFoundException e) {
            in = System.in;
          }
          System.out.println(in.readAllBytes().length + 1);
        }
      }

- name: spins
  verdict: TLE
  message: "CPU time; the limit is 500 ms"
  settings: "time_limit: 500ms"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          while (true) {}
        }
      }

- name: spins in other threads
  verdict: TLE
  message: "CPU time; the limit is 500 ms"
  settings: "time_limit: 500ms"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          for (int i = 0; i < 2; i++) new Thread(() -> { while (true) {} }).start();
        }
      }

- name: sleeps
  verdict: TLE
  message: "idle"
  settings: "time_limit: 500ms"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          Thread.sleep(600_000);
        }
      }

- name: deadlocks
  verdict: TLE
  message: "idle"
  settings: "time_limit: 500ms"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          Thread.currentThread().join();
        }
      }

- name: leaves a thread pool open
  verdict: TLE
  message: "idle"
  settings: "time_limit: 500ms"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          java.util.concurrent.Executors.newFixedThreadPool(1).submit(() -> System.out.println(5));
        }
      }

- name: prints for ever
  verdict: OLE
  message: "64 MiB"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          String line = "5".repeat(10_000);
          while (true) System.out.println(line);
        }
      }

- name: writes a file
  verdict: RE
  message: "FileNotFoundException: left-behind"
  files:
    Main.java: |
      import java.io.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          new FileOutputStream("left-behind").close();
          System.out.println(5);
        }
      }

- name: lists the folder above its own
  verdict: RE
  message: "AccessDeniedException"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          java.nio.file.Files.list(java.nio.file.Path.of(".."));
          System.out.println(5);
        }
      }

- name: creates a socket
  verdict: RE
  message: "SocketException"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          java.nio.channels.SocketChannel.open();
          System.out.println(5);
        }
      }

- name: starts a process
  verdict: RE
  message: "may not start a process"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          new ProcessBuilder("/bin/true").start();
          System.out.println(5);
        }
      }

- name: starts too many threads
  verdict: RE
  message: "so many threads"
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          for (int i = 0; i < 400; i++) {
            var thread = new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); });
            thread.setDaemon(true);
            thread.start();
          }
          System.out.println(5);
        }
      }

- name: starts many threads, one after another
  verdict: AC
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          for (int i = 0; i < 400; i++) {
            var thread = new Thread(() -> {});
            thread.start();
            thread.join();
          }
          System.out.println(5);
        }
      }
