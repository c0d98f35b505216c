package campjudge.report.terminal;

import java.util.List;

/** Users' text made fit for a terminal. */
public final class Text {
  /** First and last code points of the East Asian and emoji blocks that take two columns. */
  private static final int[] WIDE = {
    0x1100, 0x115f, 0x2e80, 0x303e, 0x3041, 0xa4cf, 0xac00, 0xd7a3, 0xf900, 0xfaff, 0xfe30, 0xfe6f,
    0xff01, 0xff60, 0xffe0, 0xffe6, 0x1f300, 0x1f64f, 0x1f680, 0x1f6ff, 0x1f900, 0x1faff, 0x20000,
    0x3fffd
  };

  private Text() {}

  /** One line, with control, direction and other invisible characters spelt out as escapes. */
  public static String safe(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      switch (c) {
        case '\n' -> shown.append("\\n");
        case '\r' -> shown.append("\\r");
        case '\t' -> shown.append("\\t");
        default -> {
          if (isInvisible(c)) {
            shown.append("\\u{").append(Integer.toHexString(c)).append('}');
          } else {
            shown.appendCodePoint(c);
          }
        }
      }
    }
    return shown.toString();
  }

  /** Safe lines. A tab becomes one space, which keeps a compiler's caret under its column. */
  static List<String> safeLines(String text) {
    return text.stripTrailing().lines().map(line -> safe(line.replace('\t', ' '))).toList();
  }

  public static int width(String text) {
    return text.codePoints().map(Text::columns).sum();
  }

  static String padRight(String text, int width) {
    return text + " ".repeat(Math.max(0, width - width(text)));
  }

  static String padLeft(String text, int width) {
    return " ".repeat(Math.max(0, width - width(text))) + text;
  }

  public static String truncate(String text, int width) {
    if (width(text) <= width) {
      return text;
    }
    int end = 0;
    for (int used = columns(text.codePointAt(0)); used < width; ) {
      end = text.offsetByCodePoints(end, 1);
      used += columns(text.codePointAt(end));
    }
    return text.substring(0, end) + "…";
  }

  private static boolean isInvisible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> c == 0xa0;
    };
  }

  private static int columns(int c) {
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK) {
      return 0;
    }
    for (int i = 0; i < WIDE.length && c >= WIDE[i]; i += 2) {
      if (c <= WIDE[i + 1]) {
        return 2;
      }
    }
    return 1;
  }
}
