package campjudge.author.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.setter.Recipe;
import campjudge.store.Hash;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The record, kept with the data, of the files that were generated there. After an interrupted run
 * a name may have two lines: its old content and its new.
 *
 * @param owner the problem's folder as seen from the data folder; empty if there is no record
 */
record GeneratedFiles(String owner, Set<Line> lines) {
  static final String FILE = ".generated";

  private static final String HEADER = "judge generate 2";
  private static final String FIRST_HEADER = "judge generate 1";
  private static final String UNSURE = "?";
  private static final String OWNER = "problem ";
  private static final Pattern LINE = Pattern.compile("(\\??)([0-9a-f]{64}) (.+)");
  private static final int MAX_BYTES = 64 << 20;

  /**
   * One file.
   *
   * @param unsure whether it comes from format 1, which also listed hand-made files that matched
   */
  record Line(String name, Hash fingerprint, boolean unsure) {}

  static GeneratedFiles read(Path data) throws IOException {
    // The record of an unfinished run covers the one before it.
    Path unfinished = data.resolve(Recipe.UNFINISHED);
    Path file = Files.exists(unfinished) ? unfinished : data.resolve(FILE);
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return new GeneratedFiles("", Set.of());
    }
    List<String> text;
    try (InputStream in = TextFiles.open(file)) {
      text = new String(in.readNBytes(MAX_BYTES), UTF_8).lines().toList();
    }
    if (text.size() < 2
        || !List.of(HEADER, FIRST_HEADER).contains(text.get(0))
        || !text.get(1).startsWith(OWNER)) {
      throw damaged(file, 1);
    }
    Set<Line> lines = new HashSet<>();
    for (int i = 2; i < text.size(); i++) {
      Matcher line = LINE.matcher(text.get(i));
      if (line.matches()) {
        boolean unsure = text.get(0).equals(FIRST_HEADER) || line.group(1).equals(UNSURE);
        lines.add(new Line(line.group(3), new Hash(line.group(2)), unsure));
      } else if (!text.get(i).isBlank()) {
        throw damaged(file, i + 1);
      }
    }
    return new GeneratedFiles(text.get(1).substring(OWNER.length()), lines);
  }

  private static BadInputException damaged(Path file, int line) {
    return new BadInputException(file, line, GenerateMessage.RECORD_DAMAGED.with());
  }

  /** The line for a file with this content, if it is listed. */
  Optional<Line> find(String name, Hash fingerprint) {
    return Stream.of(new Line(name, fingerprint, true), new Line(name, fingerprint, false))
        .filter(lines::contains)
        .findFirst();
  }

  Set<String> names() {
    return lines.stream().map(Line::name).collect(Collectors.toSet());
  }

  byte[] bytes() {
    return lines.stream()
        .sorted(Comparator.comparing(Line::name).thenComparing(line -> line.fingerprint().hex()))
        .map(line -> (line.unsure() ? UNSURE : "") + line.fingerprint() + " " + line.name() + "\n")
        .collect(Collectors.joining("", HEADER + "\n" + OWNER + owner + "\n", ""))
        .getBytes(UTF_8);
  }

  /** The content's hash without carriage returns, which git adds on Windows. */
  static Hash fingerprint(Path file) throws IOException {
    return Hash.of(
        () ->
            new FilterInputStream(Files.newInputStream(file)) {
              @Override
              public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = in.read(bytes, offset, length);
                int kept = 0;
                for (int i = offset; i < offset + count; i++) {
                  if (bytes[i] != '\r') {
                    bytes[offset + kept++] = bytes[i];
                  }
                }
                return count < 0 ? count : kept;
              }
            });
  }
}
