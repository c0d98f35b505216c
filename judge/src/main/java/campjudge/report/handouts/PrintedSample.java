package campjudge.report.handouts;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.handouts.StudentFolder;
import campjudge.problem.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sample as the booklet shows it.
 *
 * @param files its input, and its answer if it has one
 */
public record PrintedSample(List<Text> files) {
  private static final int MAX_BYTES = 2000;
  private static final int MAX_LINES = 40;

  /** The characters that fit across half a page. */
  private static final int HALF_WIDTH = 36;

  /**
   * One of its files.
   *
   * @param name its path in the students' zip
   * @param text null if it is too long to print, or is not text
   */
  public record Text(String name, @Nullable String text) {}

  static PrintedSample of(StudentFolder folder, StudentFolder.Sample sample) throws IOException {
    List<Text> files = new ArrayList<>(List.of(read(folder, sample.input())));
    if (sample.answer() != null) {
      files.add(read(folder, sample.answer()));
    }
    return new PrintedSample(files);
  }

  private static Text read(StudentFolder folder, StudentFolder.Item item) throws IOException {
    try (InputStream in = item.open()) {
      String text = new String(in.readNBytes(MAX_BYTES), UTF_8);
      boolean fits =
          in.read() < 0 && text.lines().count() <= MAX_LINES && !text.contains(TextFiles.UNDECODED);
      return new Text(StudentZip.nameOf(folder, item), fits ? text : null);
    }
  }

  public boolean fitsSideBySide() {
    return files.stream()
        .map(Text::text)
        .allMatch(
            text -> text == null || text.lines().allMatch(line -> line.length() <= HALF_WIDTH));
  }
}
