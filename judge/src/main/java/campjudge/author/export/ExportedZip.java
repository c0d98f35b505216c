package campjudge.author.export;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import campjudge.message.JudgeException;
import campjudge.message.SystemMessage;
import campjudge.problem.BadInputException;
import campjudge.store.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.io.function.IOSupplier;

/**
 * The zip of an export. Its bytes depend on its files' names and contents alone, so an unedited
 * export is known by this: packing its files again gives the same bytes.
 */
final class ExportedZip {
  private static final Pattern SCRIPT = Pattern.compile(".*/.*/(build|run)");
  private static final int CHUNK = 8192;

  private ExportedZip() {}

  /** Writes the files in the map's order, and replaces nothing but an unedited export. */
  static void write(Path zip, Map<String, IOSupplier<InputStream>> files) throws IOException {
    if (Files.exists(zip, NOFOLLOW_LINKS) && !isExport(zip)) {
      throw new BadInputException(zip, ExportMessage.FOREIGN_ZIP.with());
    }
    AtomicFile.clearAbandoned(zip.toAbsolutePath().resolveSibling(""));
    try {
      AtomicFile.write(zip, bytes -> pack(files, bytes));
    } catch (IOException e) {
      throw new JudgeException(ExportMessage.NOT_WRITTEN.with(zip, SystemMessage.of(e)), e);
    }
  }

  private static boolean isExport(Path zip) {
    if (!Files.isRegularFile(zip, NOFOLLOW_LINKS)) {
      return false;
    }
    try (var old = new ZipFile(zip.toFile());
        InputStream bytes = Files.newInputStream(zip)) {
      Map<String, IOSupplier<InputStream>> files = new TreeMap<>();
      for (ZipEntry entry : Collections.list(old.entries())) {
        files.put(entry.getName(), () -> old.getInputStream(entry));
      }
      pack(files, new Comparison(bytes));
      return !files.isEmpty() && bytes.read() < 0;
    } catch (IOException | IllegalArgumentException differentOrNoZip) {
      return false;
    }
  }

  /** Fails at the first write that is not what the stream holds next. */
  private static final class Comparison extends OutputStream {
    private final InputStream expected;

    Comparison(InputStream expected) {
      this.expected = expected;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (!Arrays.equals(
          expected.readNBytes(length), Arrays.copyOfRange(bytes, offset, offset + length))) {
        throw new IOException("differs");
      }
    }
  }

  private static void pack(Map<String, IOSupplier<InputStream>> files, OutputStream bytes)
      throws IOException {
    // A zip holds local time, so this is the same date in every zone.
    long time =
        LocalDateTime.of(2000, 1, 1, 12, 0)
            .atZone(ZoneId.systemDefault())
            .toInstant()
            .toEpochMilli();
    var out = new ZipArchiveOutputStream(bytes);
    for (Map.Entry<String, IOSupplier<InputStream>> file : files.entrySet()) {
      var header = new ZipArchiveEntry(file.getKey());
      header.setTime(time);
      header.setUnixMode(SCRIPT.matcher(file.getKey()).matches() ? 0100755 : 0100644);
      out.putArchiveEntry(header);
      try (InputStream in = file.getValue().get()) {
        // In equal pieces, as a compressor's output may depend on how its input is cut.
        for (byte[] piece = in.readNBytes(CHUNK); piece.length > 0; piece = in.readNBytes(CHUNK)) {
          out.write(piece);
        }
      }
      out.closeArchiveEntry();
    }
    out.finish();
  }
}
