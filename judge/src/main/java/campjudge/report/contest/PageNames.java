package campjudge.report.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.store.Hash;
import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives each student's page a file name that is safe, and distinct, on Windows and macOS too. */
public final class PageNames {
  static final String FOLDER = "students";

  private static final int MAX_CODE_POINTS = 48;
  private static final int HASH_DIGITS = 12;
  private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N} _()·-]|^[ -]");
  private static final Pattern RESERVED = Pattern.compile("(CON|PRN|AUX|NUL|(COM|LPT)\\d)? *");

  private final Set<String> twins = new HashSet<>();

  public PageNames(List<String> students) {
    Set<String> seen = new HashSet<>();
    for (String student : students) {
      if (!seen.add(folded(student))) {
        twins.add(folded(student));
      }
    }
  }

  public String file(String student) {
    return FOLDER + "/" + stem(student) + ".html";
  }

  public String link(String student) {
    return FOLDER + "/" + URLEncoder.encode(stem(student), UTF_8).replace("+", "%20") + ".html";
  }

  public String stem(String student) {
    int length = Math.min(MAX_CODE_POINTS, student.codePointCount(0, student.length()));
    String stem =
        UNSAFE.matcher(student.substring(0, student.offsetByCodePoints(0, length))).replaceAll("_");
    String folded = folded(student);
    return stem.equals(student) && !twins.contains(folded) && !RESERVED.matcher(folded).matches()
        ? stem
        : stem + "~" + Hash.ofParts(student).hex().substring(0, HASH_DIGITS);
  }

  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT)
        .toUpperCase(Locale.ROOT);
  }
}
