package campjudge.web;

/** Java submissions that start by reading one word. */
final class Solutions {
  static final String ECHO = of("System.out.println(word);");

  private Solutions() {}

  static String of(String statements) {
    return "public class Main { public static void main(String[] args) throws Exception {\n"
        + "String word = new java.util.Scanner(System.in).next();\n"
        + statements
        + "\n} }\n";
  }
}
