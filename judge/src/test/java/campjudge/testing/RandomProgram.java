package campjudge.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Writes programs of random arithmetic. They have a language's form, but compute nothing. */
public enum RandomProgram {
  CPP("#include <cstdio>\n%s", "long long %s(int @0, int @1) {\n%s}\n", "int main() {\n%s}\n"),
  JAVA("class Main {\n%s}\n", "static int %s(int @0) {\n%s}\n", "static void main() {\n%s}\n"),
  PYTHON("import sys\n%s", "def %s(@0, @1):\n%s\n", "if len(sys.argv) > 9:\n%s\nprint(1)\n"),
  PASCAL("program p;\n%s", "procedure %s(@0: longint);\nbegin\n%send;\n", "begin\n%send.\n"),
  RUST("use std::io;\n%s", "fn %s<'a>(@0: &'a i64) -> i64 {\n%s}\n", "fn main() {\n%s}\n"),
  GO("package main\n%s", "func %s(@0 int) int {\n%s}\n", "func main() {\n%s}\n");

  private static final Pattern PLACE = Pattern.compile("@(\\d+)");

  private final String file;
  private final String function;
  private final String main;

  RandomProgram(String file, String function, String main) {
    this.file = file;
    this.function = function;
    this.main = main;
  }

  /**
   * A program with a function of about 70 words for each seed.
   *
   * @param disguise chooses the names, constants, comments, line breaks and order of functions
   */
  public String write(int disguise, int... seeds) {
    var looks = new Random(disguise);
    List<String> functions = new ArrayList<>();
    var calls = new StringBuilder();
    for (int seed : seeds) {
      var random = new Random(seed * 7919L);
      var body = new StringBuilder();
      for (int line = 0; line < 6; line++) {
        body.append("    @" + random.nextInt(5) + (this == PASCAL ? " := " : " = "));
        for (int term = 0; term < 4; term++) {
          body.append(term(random, looks))
              .append(term < 3 ? String.valueOf("+-*/".charAt(random.nextInt(4))) : ";")
              .append(looks.nextBoolean() ? " " : "");
        }
        body.append(looks.nextInt(3) == 0 ? comment(looks) : "").append('\n');
      }
      functions.add(function.formatted("@" + (100 + seed), body));
      calls.append("    @" + (100 + seed) + "(1);\n");
    }
    Collections.shuffle(functions, looks);
    String text = file.formatted(String.join("", functions) + main.formatted(calls));
    return PLACE
        .matcher(disguise % 2 == 0 ? text : text.replace("\n", "\r\n"))
        .replaceAll("n" + disguise + "_$1");
  }

  private static String term(Random random, Random looks) {
    String name = "@" + random.nextInt(5);
    return switch (random.nextInt(4)) {
      case 0 -> String.valueOf(looks.nextInt(100));
      case 1 -> name + "[@" + random.nextInt(5) + "]";
      default -> name;
    };
  }

  private String comment(Random looks) {
    String words = " 注释 <b>it's</b> x = y + " + "z * ".repeat(looks.nextInt(4));
    return switch (this) {
      case PYTHON -> " #" + words;
      case PASCAL -> " {" + words + "\n\n" + words + "}";
      default -> looks.nextBoolean() ? " //" + words : " /*" + words + "\n\n" + words + "*/";
    };
  }
}
