package campjudge.language;

import campjudge.message.CommonMessage;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.store.Blobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * Compiles a source that may hold a grader. The compiler's messages lose the grader's lines, and a
 * grader that is itself broken is not held against the submission.
 */
public final class SecretFiles {
  private static final int TAG_DIGITS = 16;
  private static final Pattern TAG = Pattern.compile("__[0-9a-f]{" + TAG_DIGITS + "}(?=\\.)");

  /** How GCC, Clang and rustc quote a line, or mark a place in it. */
  private static final Pattern GUTTER = Pattern.compile("^\\h*[\\d+]*\\h*\\|");

  private static final Pattern MARKS = Pattern.compile("[\\^~]+");

  /** A shorter line that begins like a secret one may be the compiler's own. */
  private static final int MIN_CUT_LINE = 8;

  private final Source source;
  private final Blobs blobs;

  private SecretFiles(Source source, Blobs blobs) {
    this.source = source;
    this.blobs = blobs;
  }

  public static Compilation compile(Language language, Source source, Blobs blobs)
      throws IOException, InterruptedException, TimeoutException {
    Compilation compilation = language.compile(source);
    if (source.secret().isEmpty() || !(compilation instanceof Compilation.Rejected rejected)) {
      return compilation;
    }
    var secrets = new SecretFiles(source, blobs);
    if (language.compilesGraderAlone()
        && secrets.standsAlone(language)
        && language.compile(secrets.alone(language)) instanceof Compilation.Rejected broken) {
      throw new JudgeException(
          SourceMessage.GRADER_BROKEN.with(language.name(), secrets.hiddenIn(broken.reason())));
    }
    return new Compilation.Rejected(
        Message.joined(
            CommonMessage.LINES, List.of(secrets.hiddenIn(rejected.reason()), secrets.hint())));
  }

  static String tagged(String name, String hex) {
    return FilenameUtils.removeExtension(name)
        + "__"
        + hex.substring(0, TAG_DIGITS)
        + "."
        + FilenameUtils.getExtension(name);
  }

  /** False where the grader's text may include the submission's. */
  private boolean standsAlone(Language language) throws IOException {
    for (Source.Part file : source.files()) {
      if (!isSecret(file)
          && language.isSourceFile(file.name())
          && source.holding(secretFiles()).includes(file.name(), blobs)) {
        return false;
      }
    }
    // Loose included files may need a header that the submission should have brought.
    return language.headerExtensions().isEmpty() || TAG.matcher(source.entry()).find();
  }

  private Source alone(Language language) {
    return source
        .holding(
            source.files().stream()
                .filter(file -> isSecret(file) || !language.isSourceFile(file.name()))
                .toList())
        .startingAt(Source.GRADER_ALONE);
  }

  /** The likeliest cause, where the submission is a whole program. */
  private Message hint() throws IOException {
    for (Source.Part file : source.files()) {
      if (!isSecret(file)
          && source.secret().contains(source.entry())
          && SourceScanner.hasMain(file.text(blobs))) {
        return SourceMessage.HAS_MAIN.with();
      }
    }
    return Message.none();
  }

  private Message hiddenIn(Message message) throws IOException {
    NavigableSet<String> secret = new TreeSet<>();
    Set<String> open = new HashSet<>();
    for (Source.Part file : source.files()) {
      file.text(blobs)
          .lines()
          .map(SecretFiles::squeezed)
          .forEach((isSecret(file) ? secret : open)::add);
    }
    secret.removeAll(open);
    return message.mapText(text -> TAG.matcher(withoutLines(text, secret)).replaceAll(""));
  }

  private String withoutLines(String text, NavigableSet<String> secret) {
    List<String> kept = new ArrayList<>();
    boolean inSecret = false;
    boolean dropped = false;
    for (String line : text.lines().toList()) {
      String bare = squeezed(line);
      if (GUTTER.matcher(line).find() && inSecret) {
        continue;
      }
      // The message may have been cut in the middle of a line.
      String next = secret.ceiling(bare);
      boolean quotes =
          next != null
              && !bare.isEmpty()
              && (next.equals(bare) || (bare.length() >= MIN_CUT_LINE && next.startsWith(bare)));
      dropped = quotes || (dropped && MARKS.matcher(bare).matches());
      if (!dropped) {
        kept.add(line);
      }
      if (!GUTTER.matcher(line).find()) {
        inSecret = source.secret().stream().anyMatch(name -> line.contains(name + ":"));
      }
    }
    return String.join("\n", kept);
  }

  private static String squeezed(String line) {
    return line.replaceAll("\\s+", "");
  }

  private List<Source.Part> secretFiles() {
    return source.files().stream().filter(this::isSecret).toList();
  }

  private boolean isSecret(Source.Part file) {
    return source.secret().contains(file.name());
  }
}
