package campjudge.problem;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Names as people type them, and as Windows and macOS change them. */
public final class TypedNames {
  private static final Pattern INVISIBLE = Pattern.compile("[\\s\\p{Z}\\p{Cf}]+");
  private static final Pattern ADDED_TXT = Pattern.compile("(?i)(\\.txt)+$");
  private static final Pattern DOUBLED_EXTENSION = Pattern.compile("(\\.\\w+)\\1$");
  private static final Pattern FILE_NAME =
      Pattern.compile("[^./\\\\\\p{Cntrl}][^/\\\\\\p{Cntrl}]{0,80}");

  /** What browsers, Explorer and Finder add to a second file of one name. */
  private static final Pattern COPY_MARKS =
      Pattern.compile("(\\(\\d+\\)|-?copy\\d*|[-的]?副本\\d*)+$");

  private static final Set<String> CLUTTER =
      Set.of("__macosx", "__pycache__", "thumbs.db", "desktop.ini");

  private TypedNames() {}

  /** With full-width characters made plain, and no spaces. */
  public static String plain(String name) {
    return INVISIBLE.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC)).replaceAll("");
  }

  /** Equal for names that differ only in case, width and spaces. */
  public static String key(String name) {
    return plain(name).toLowerCase(Locale.ROOT);
  }

  public static String withoutCopyMarks(String key) {
    return COPY_MARKS.matcher(key).replaceFirst("");
  }

  /** Windows hides extensions, so Notepad's users save Main.java.txt unawares. */
  public static String withoutAddedTxt(String name) {
    return ADDED_TXT.matcher(name).replaceFirst("");
  }

  /** Whether this can name a file that is not hidden, and is no path. */
  public static boolean isFileName(String name) {
    return FILE_NAME.matcher(name).matches();
  }

  /** Whether the file is hidden, or one that a system or an office program leaves behind. */
  public static boolean isClutter(String name) {
    return name.startsWith(".")
        || name.startsWith("~$")
        || CLUTTER.contains(name.toLowerCase(Locale.ROOT));
  }

  /**
   * Refuses an entry such as judge.yml.txt, which was meant to have one of the names, unless an
   * entry really has one.
   */
  public static void refuseLookalikes(List<Path> entries, List<String> names) {
    if (entries.stream().anyMatch(entry -> names.contains(entry.getFileName().toString()))) {
      return;
    }
    for (Path entry : entries) {
      for (String name : names) {
        if (looksLike(entry.getFileName().toString(), name)) {
          throw new BadInputException(entry, ProblemMessage.MISNAMED.with(name));
        }
      }
    }
  }

  private static boolean looksLike(String typed, String name) {
    // The first letters spare thousands of tests the slower comparison.
    return typed.regionMatches(true, 0, name, 0, 2)
        && withoutSlips(typed).equals(withoutSlips(name));
  }

  private static String withoutSlips(String name) {
    String plain = withoutAddedTxt(key(name).replace('。', '.')).replace(".yml", ".yaml");
    return DOUBLED_EXTENSION.matcher(plain).replaceFirst("$1");
  }
}
