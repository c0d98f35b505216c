package campjudge.language;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what a source refers to. Words in comments and in strings do not count. */
public final class SourceScanner {
  private static final Pattern C_NON_CODE =
      Pattern.compile(
          "(#\\h*include\\h*(?:\"[^\"\\n]*\"|<[^>\\n]*>))|//[^\\n]*|(?s:/\\*.*?(?:\\*/|\\z))"
              + "|(?s:\\bR\"(\\w{0,16})\\(.*?(?:\\)\\2\"|\\z))|(?s:\"\"\"\\s*\\n.*?(?:\"\"\"|\\z))"
              + "|\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.\\w*)'");
  private static final Pattern PYTHON_NON_CODE =
      Pattern.compile(
          "(?s)#[^\\n]*|\"\"\".*?(?:\"\"\"|\\z)|'''.*?(?:'''|\\z)|\\\\\\r?\\n"
              + "|\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'");
  private static final Pattern DIRECTIVE =
      Pattern.compile("(?md)^\\h*+#\\h*(?:include\\h*(\"[^\"\\n]+\"|<[^>\\n]+>)|(if)|endif)");
  private static final Pattern IMPORT =
      Pattern.compile("(?U)\\b(?:from\\h++([\\w.]++)\\h*+)?import\\b\\h*+(\\([^()]*\\)|[^\\n;]*)");
  private static final String NAME = "[\\p{L}_$][\\p{L}\\w$]*+";
  private static final Pattern TYPE_DECLARED =
      Pattern.compile("\\b(?:class|interface|enum|record)\\s+(" + NAME + ")");

  /** A name where Java expects a type: after a keyword, or before a variable or a member. */
  private static final Pattern TYPE_USED =
      Pattern.compile(
          "(?:\\b(?:new|extends|implements|throws|instanceof)\\s+|@)("
              + NAME
              + ")|(?<![\\p{L}\\w$])("
              + NAME
              + ")(?=\\s*+(?:\\.|::|\\[\\s*+])|\\s++(?!instanceof\\b)[\\p{L}_$])"
              + "|(?<![\\p{L}\\w$])(\\p{Lu}[\\p{L}\\w$]*+)(?=\\s*+[<>,){;])");

  private static final Pattern VARIABLE_DECLARED =
      Pattern.compile(
          "(?<![\\p{L}\\w$])(?!(?:return|implements|throws|case|else|throw|import)\\b)"
              + NAME
              + "(?:<[^;(){}=]{0,200}>|\\[])*+\\s++("
              + NAME
              + ")(?=\\s*+[=;,:)\\[])|,\\s*+("
              + NAME
              + ")(?=\\s*+[=;,])");
  private static final Pattern TYPE_PARAMETERS =
      Pattern.compile(
          "\\b(?:(?:class|interface|record)\\s++\\w++|static|public|private)\\s*+<(\\w++)(?:,\\s*+(\\w++))?");

  /**
   * An {@code #include} line.
   *
   * @param start where its name begins, with the quote or bracket
   * @param conditional whether it lies within an {@code #if}
   */
  public record Include(String name, boolean quoted, boolean conditional, int start, int end) {}

  private SourceScanner() {}

  /** C, C++ or Java with spaces in place of comments and strings, so that positions stay. */
  public static String ofC(String text) {
    return C_NON_CODE
        .matcher(text)
        .replaceAll(
            found ->
                found.group(1) != null
                    ? Matcher.quoteReplacement(found.group())
                    : " ".repeat(found.group().length()));
  }

  static String ofPython(String text) {
    return PYTHON_NON_CODE.matcher(text).replaceAll(" ");
  }

  public static List<Include> includes(String text) {
    List<Include> includes = new ArrayList<>();
    int depth = 0;
    for (Matcher line = DIRECTIVE.matcher(ofC(text)); line.find(); ) {
      String typed = line.group(1);
      if (typed == null) {
        depth += line.group(2) != null ? 1 : -1;
      } else if (typed.indexOf('\0') < 0) {
        String name = typed.substring(1, typed.length() - 1).replace('\\', '/');
        includes.add(
            new Include(name, typed.startsWith("\""), depth > 0, line.start(1), line.end(1)));
      }
    }
    return includes;
  }

  /** The modules that Python may import: {@code from a import b} gives a and a.b. */
  public static Set<String> imports(String text) {
    Set<String> modules = new LinkedHashSet<>();
    for (Matcher line = IMPORT.matcher(ofPython(text)); line.find(); ) {
      String from = line.group(1);
      if (from != null) {
        modules.add(from);
      }
      for (String item : line.group(2).replaceAll("[()]", "").split(",", -1)) {
        String name = item.strip().split("\\s", 2)[0];
        if (name.matches("(?U)[\\w.]+")) {
          modules.add(from == null ? name : from + (from.endsWith(".") ? "" : ".") + name);
        }
      }
    }
    return modules;
  }

  /** The top-level classes of a Java source. */
  public static Set<String> typesDeclared(String java) {
    var outside = new StringBuilder();
    int depth = 0;
    for (char next : ofC(java).toCharArray()) {
      depth += next == '{' ? 1 : 0;
      outside.append(depth == 0 ? next : ' ');
      depth -= next == '}' ? 1 : 0;
    }
    return names(TYPE_DECLARED, outside.toString());
  }

  /** The classes that a Java source uses and does not declare. */
  public static Set<String> typesUsed(String java) {
    String code = ofC(java);
    Set<String> used = names(TYPE_USED, code);
    used.removeAll(names(VARIABLE_DECLARED, code));
    // A variable may be named like its class.
    used.addAll(names(Pattern.compile("\\b(?:new|extends)\\s+(" + NAME + ")"), code));
    used.removeAll(names(TYPE_DECLARED, code));
    used.removeAll(names(TYPE_PARAMETERS, code));
    return used;
  }

  /** Whatever the pattern's groups match. */
  public static Set<String> names(Pattern pattern, String code) {
    Set<String> names = new LinkedHashSet<>();
    for (Matcher found = pattern.matcher(code); found.find(); ) {
      for (int group = 1; group <= found.groupCount(); group++) {
        if (found.group(group) != null) {
          names.add(found.group(group));
        }
      }
    }
    return names;
  }

  /** Whether C, C++ or Java defines a function called main. */
  public static boolean hasMain(String text) {
    return Pattern.compile("\\b(int|void|signed|int32_t|auto)\\s+main\\s*\\(|(?m)^main\\s*\\(")
        .matcher(ofC(text))
        .find();
  }
}
