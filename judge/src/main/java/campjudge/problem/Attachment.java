package campjudge.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/**
 * An image or a PDF that a statement shows.
 *
 * @param type its media type
 */
public record Attachment(Path path, String type) {
  private static final String PDF = "application/pdf";
  private static final Map<String, String> TYPES =
      Map.ofEntries(
          Map.entry("png", "image/png"),
          Map.entry("jpg", "image/jpeg"),
          Map.entry("jpeg", "image/jpeg"),
          Map.entry("gif", "image/gif"),
          Map.entry("webp", "image/webp"),
          Map.entry("bmp", "image/bmp"),
          Map.entry("svg", "image/svg+xml"),
          Map.entry("pdf", PDF));

  /** Goes by the name alone. */
  public static Optional<Attachment> of(Path file) {
    String extension = FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT);
    return Optional.ofNullable(TYPES.get(extension)).map(type -> new Attachment(file, type));
  }

  public static boolean isImage(Path file) {
    return of(file).filter(attachment -> !attachment.isPdf()).isPresent();
  }

  /** An ordinary file, reached through no link. No other is shown. */
  public static boolean isPlainFile(Path file) {
    try {
      return Files.isRegularFile(file) && file.toRealPath().equals(file);
    } catch (IOException gone) {
      return false;
    }
  }

  public boolean isPdf() {
    return type.equals(PDF);
  }
}
