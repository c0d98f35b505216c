package campjudge.contest.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.roster.RosterReader;
import campjudge.contest.roster.Workbooks;
import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Opens a roster that was saved as text, CSV or a workbook. */
final class RosterFile {
  private static final int MAX_BYTES = 8 << 20;

  private RosterFile() {}

  static RosterReader open(Path file, Charset charset) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new BadInputException(file, RosterMessage.TOO_LARGE.with());
    }
    byte[] bytes = Files.readAllBytes(file);
    if (Workbooks.isWorkbook(bytes)) {
      List<Workbooks.Sheet> sheets =
          Workbooks.read(bytes)
              .orElseThrow(() -> new BadInputException(file, RosterMessage.WORKBOOK.with()));
      if (sheets.size() > 1) {
        throw new BadInputException(file, RosterMessage.SEVERAL_SHEETS.with());
      }
      return RosterReader.ofSheet(sheets.isEmpty() ? List.of() : sheets.get(0).rows());
    }
    String text = new String(TextFiles.asUtf8(bytes, charset), UTF_8);
    if (text.contains(TextFiles.UNDECODED) || text.contains("\0")) {
      throw new BadInputException(
          file,
          charset.equals(UTF_8)
              ? RosterMessage.NOT_UTF_8.with(Names.of(file))
              : RosterMessage.NOT_IN_ENCODING.with(charset));
    }
    return RosterReader.ofText(text, !TypedNames.key(Names.of(file)).endsWith(".txt"));
  }
}
