package campjudge.web.student;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.SourceReader;
import campjudge.web.http.Request;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The images and PDFs that a statement shows. No other file of a problem is ever served. */
public final class Attachments {
  private static final String PDF = "application/pdf";
  private static final String HYDRO_SCHEME = "file://";
  private static final Map<String, String> TYPES =
      Map.of(
          "png",
          "image/png",
          "jpg",
          "image/jpeg",
          "jpeg",
          "image/jpeg",
          "gif",
          "image/gif",
          "webp",
          "image/webp",
          "bmp",
          "image/bmp",
          "svg",
          "image/svg+xml",
          "pdf",
          PDF);

  record Attachment(Path path, String type) {
    boolean isPdf() {
      return type.equals(PDF);
    }
  }

  private final Path root;
  private final String address;
  private final Map<String, Attachment> byName = new ConcurrentHashMap<>();

  /**
   * @param root a real path
   * @param address what comes before a name in its URL
   */
  Attachments(Path root, String address) {
    this.root = root;
    this.address = address;
  }

  /** The address of what a statement in this folder refers to, if that may be served. */
  Optional<String> add(Path folder, String reference) {
    boolean hydro = reference.startsWith(HYDRO_SCHEME);
    Path base = hydro ? root.resolve("additional_file") : folder;
    String name = reference.substring(hydro ? HYDRO_SCHEME.length() : 0).replaceFirst("[?#].*", "");
    try {
      Path file =
          base.resolve(URLDecoder.decode(name.replace("+", "%2B"), UTF_8).replace('\\', '/'))
              .normalize();
      if (!file.startsWith(base) || isSecret(file)) {
        return Optional.empty();
      }
      // LaTeX lets the extension be left out.
      return Stream.of("", ".png", ".jpg", ".svg", ".pdf")
          .flatMap(ending -> add(Path.of(file + ending)).stream())
          .findFirst();
    } catch (IllegalArgumentException notAName) {
      return Optional.empty();
    }
  }

  private boolean isSecret(Path file) {
    String name = root.relativize(file).toString();
    return name.matches("(?is)(data|tests?|testdata|secret|solutions|submissions)/.*")
        || (!name.matches("(?is).*\\.(png|jpe?g|gif|webp|bmp|svg)")
            && StatementFile.isSpoiler(name));
  }

  Optional<String> add(Path file) {
    String type = TYPES.get(SourceReader.extension(file).toLowerCase(Locale.ROOT));
    if (type == null || !file.startsWith(root) || !isPlainFile(file)) {
      return Optional.empty();
    }
    var attachment = new Attachment(file, type);
    String name = file.getFileName().toString();
    // Each language may have a file of the same name.
    for (int copy = 2;
        !attachment.equals(byName.computeIfAbsent(name, unused -> attachment));
        copy++) {
      name = copy + "-" + file.getFileName();
    }
    return Optional.of(address + Request.segment(name));
  }

  Optional<Attachment> find(String name) {
    return Optional.ofNullable(byName.get(name)).filter(file -> isPlainFile(file.path()));
  }

  /** An ordinary file, reached through no link. */
  static boolean isPlainFile(Path file) {
    try {
      return Files.isRegularFile(file) && file.toRealPath().equals(file);
    } catch (IOException gone) {
      return false;
    }
  }
}
