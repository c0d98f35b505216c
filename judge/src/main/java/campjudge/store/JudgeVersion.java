package campjudge.store;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** A digest of the judge's own code, so that a changed judge reuses no earlier result. */
public final class JudgeVersion {
  private static final Memo<Hash> VERSION = new Memo<>();

  private JudgeVersion() {}

  public static Hash get() throws IOException, InterruptedException {
    return VERSION.get(JudgeVersion::digest);
  }

  /**
   * A cold JVM does these in hardware but SHA-256 in its interpreter, and nobody forges the judge.
   */
  private static String checksums(byte[] code) {
    var text = new StringBuilder().append(code.length);
    for (Checksum checksum : List.of(new CRC32(), new CRC32C())) {
      checksum.update(code);
      text.append(' ').append(checksum.getValue());
    }
    return text.toString();
  }

  private static Hash digest() throws IOException {
    List<String> parts = new ArrayList<>();
    // A jar, or a folder of classes under test.
    try (Stream<Path> files =
        Files.walk(
            Path.of(
                JudgeVersion.class.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        parts.add(checksums(Files.readAllBytes(file)));
      }
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
    return Hash.ofParts(parts.toArray(String[]::new));
  }
}
