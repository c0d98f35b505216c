package campjudge.report.handouts;

import campjudge.contest.handouts.HandoutsMessage;
import campjudge.contest.handouts.StudentFolder;
import campjudge.problem.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** The zip for the students, with a folder for each problem. */
final class StudentZip {
  /** Fixed, so that the same files make the same zip. */
  private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final Map<String, StudentFolder.Item> entries = new LinkedHashMap<>();

  StudentZip(List<StudentFolder> folders) {
    Map<String, String> seen = new HashMap<>();
    for (StudentFolder folder : folders) {
      for (StudentFolder.Item item : folder.files()) {
        String name = nameOf(folder, item);
        String own = folder.name() + "/" + item.name();
        String other = seen.put(name.toLowerCase(Locale.ROOT), own);
        if (other != null) {
          throw new BadInputException(HandoutsMessage.NAMES_CLASH.with(other, own));
        }
        entries.put(name, item);
      }
    }
  }

  /** Without the signs, endings and device names that Windows refuses. */
  static String nameOf(StudentFolder folder, StudentFolder.Item item) {
    return (folder.name() + "/" + item.name())
        .replaceAll("[\\\\:*?\"<>|\\p{Cntrl}]|[. ](?=/|$)", "_")
        .replaceAll("(?i)(?<=^|/)(con|prn|aux|nul|com\\d|lpt\\d)(?=[./]|$)", "$1_");
  }

  /** Each name is marked as UTF-8, so that Windows does not read it as GBK. */
  void writeTo(OutputStream out) throws IOException {
    try (var zip = new ZipOutputStream(CloseShieldOutputStream.wrap(out))) {
      for (Map.Entry<String, StudentFolder.Item> file : entries.entrySet()) {
        var entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(DATE);
        zip.putNextEntry(entry);
        try (InputStream in = file.getValue().open()) {
          in.transferTo(zip);
        }
      }
    }
  }
}
