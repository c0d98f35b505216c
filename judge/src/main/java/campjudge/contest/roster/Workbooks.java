package campjudge.contest.roster;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Reads the cells of an .xlsx file. */
public final class Workbooks {
  private static final int MAX_UNPACKED_BYTES = 16 << 20;

  /**
   * Cells and their characters, since a small file can repeat a long text in any number of cells.
   */
  private static final int MAX_CONTENT = 2_000_000;

  /** How .xlsx and .ods files begin, and .xls, .et and locked files. */
  private static final List<String> MARKS = List.of("504b0304", "d0cf11e0");

  /** A sheet's name, and its rows that are not empty. */
  public record Sheet(String name, List<Row> rows) {}

  private long content;

  private Workbooks() {}

  public static boolean isWorkbook(byte[] bytes) {
    return MARKS.contains(HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length)));
  }

  /** The sheets that are neither hidden nor blank. Empty if it is no .xlsx file, or too large. */
  public static Optional<List<Sheet>> read(byte[] bytes) {
    try {
      checkUnpackedSize(bytes);
      return Optional.of(new Workbooks().sheets(bytes));
    } catch (IOException | RuntimeException e) { // The library has no one exception for damage.
      return Optional.empty();
    }
  }

  private List<Sheet> sheets(byte[] bytes) throws IOException {
    List<Sheet> sheets = new ArrayList<>();
    try (var workbook = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
      for (var sheet : workbook.getSheets().toList()) {
        if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
          try (Stream<org.dhatim.fastexcel.reader.Row> rows = sheet.openStream()) {
            sheets.add(new Sheet(sheet.getName(), filled(rows.iterator())));
          }
        }
      }
    }
    return sheets.stream().filter(sheet -> !sheet.rows().isEmpty()).toList();
  }

  private List<Row> filled(Iterator<org.dhatim.fastexcel.reader.Row> stored) throws IOException {
    List<Row> rows = new ArrayList<>();
    while (stored.hasNext()) {
      var row = stored.next();
      List<String> cells = row.stream().map(cell -> cell == null ? "" : cell.getText()).toList();
      content += cells.stream().mapToLong(cell -> cell.length() + 1L).sum();
      if (content > MAX_CONTENT) {
        throw new IOException("too many cells");
      }
      rows.add(new Row(row.getRowNum(), cells));
    }
    return rows.stream().filter(row -> !row.filled().isEmpty()).toList();
  }

  /** By unpacking, since the sizes that a zip states may be false. */
  private static void checkUnpackedSize(byte[] bytes) throws IOException {
    long left = MAX_UNPACKED_BYTES;
    try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        try (InputStream in = zip.getInputStream(entry)) {
          left -= IOUtils.skip(in, left + 1);
        }
        if (left < 0) {
          throw new IOException("too large when unpacked");
        }
      }
    }
  }
}
