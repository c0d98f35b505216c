# The small runtime and inline concatenation must never change what a program prints.

- name: java.awt.Point
  verdict: AC
  answerFromStockJdk: true
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(new java.awt.Point(2, 3));
        }
      }

- name: another locale's number format
  verdict: AC
  answerFromStockJdk: true
  files:
    Main.java: |
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(String.format(Locale.GERMANY, "%,.2f", 1234.5));
          System.out.println(java.text.NumberFormat.getInstance(Locale.forLanguageTag("it")).format(1234.5));
        }
      }

- name: RandomGenerator
  verdict: AC
  answerFromStockJdk: true
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(java.util.random.RandomGeneratorFactory.of("L64X128MixRandom").create(7).nextInt());
        }
      }

- name: a class found by reflection
  verdict: AC
  answerFromStockJdk: true
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          try {
            System.out.println(Class.forName("java.sql.Date").getName());
          } catch (ClassNotFoundException e) {
            System.out.println("missing");
          }
        }
      }

- name: concatenation with an operand that changes another
  verdict: AC
  answerFromStockJdk: true
  files:
    Main.java: |
      public class Main {
        public static void main(String[] args) throws Exception {
          var text = new StringBuilder("a");
          System.out.println("" + text + text.append("b") + text);
        }
      }

- name: concatenation with a toString that changes a field
  verdict: AC
  answerFromStockJdk: true
  files:
    Main.java: |
      public class Main {
        static int calls;
        public String toString() { return "call " + ++calls + " of "; }
        public static void main(String[] args) throws Exception {
          System.out.println("" + new Main() + calls);
        }
      }

- name: what the small runtime does hold
  verdict: AC
  answerFromStockJdk: true
  files:
    Main.java: |
      import java.util.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          System.out.println(new Random(7).nextInt(3, 900) + " " + "汉".getBytes("GBK").length);
          System.out.printf("%,d %s%n", 1234567, java.text.NumberFormat.getCurrencyInstance(Locale.US).format(1.5));
        }
      }
