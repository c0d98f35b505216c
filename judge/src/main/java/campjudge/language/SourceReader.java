package campjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.problem.Tool;
import campjudge.store.Blobs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Reads a source file, or a folder that is one program, into the store. */
public final class SourceReader {
  public static final int MAX_BYTES = 1_000_000;
  private static final int MAX_FILES = 1000;

  private final Languages languages;
  private final Blobs blobs;
  private final Charset encoding;
  private final List<Path> includePath;

  /**
   * @param encoding that of files with no byte-order mark
   * @param includePath where to look for headers that a problem's programs do not bundle; not empty
   */
  public SourceReader(Languages languages, Blobs blobs, Charset encoding, List<Path> includePath) {
    this.includePath = includePath;
    this.languages = languages;
    this.blobs = blobs;
    this.encoding = encoding;
  }

  public Source read(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new BadInputException(path, "no such file or folder");
    }
    boolean folder = Files.isDirectory(path);
    List<Path> files = folder ? filesIn(path) : List.of(path);
    Language language = languageOf(path, files);
    return new Source(
        language.name(),
        parts(path, files.stream().filter(file -> language.uses(extension(file))).toList()));
  }

  /** Reads a problem's own program. The encoding of submissions does not apply to it. */
  public Source read(Tool tool) throws IOException {
    return new ToolReader(
            new SourceReader(languages, blobs, UTF_8, includePath), blobs, includePath)
        .read(tool);
  }

  /** Lays the files of a problem's folder that the source's language uses over the source. */
  public Source including(Source source, Path folder) throws IOException {
    Language language = languages.named(source.language());
    return source.with(
        parts(
            folder,
            filesIn(folder).stream().filter(file -> language.uses(extension(file))).toList()));
  }

  /** Every file of a folder, whatever its kind. */
  List<Source.Part> readAll(Path folder) throws IOException {
    return parts(folder, filesIn(folder));
  }

  private List<Source.Part> parts(Path root, List<Path> files) throws IOException {
    if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_BYTES) {
      throw new BadInputException(root, "the source is over the limit of 1 MB");
    }
    List<Source.Part> parts = new ArrayList<>();
    for (Path file : files) {
      parts.add(
          part((file.equals(root) ? file.getFileName() : root.relativize(file)).toString(), file));
    }
    return parts;
  }

  Source.Part part(String name, Path file) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file) || Files.size(file) > MAX_BYTES) {
      throw new BadInputException(
          file, "cannot be read as a source of at most 1 MB: check its size and permissions");
    }
    // Compilers know only lower-case extensions.
    String extension = extension(file);
    String plain =
        extension.length() > 1
                && name.endsWith("." + extension)
                && languages.forExtension(extension).isPresent()
            ? FilenameUtils.removeExtension(name) + "." + extension.toLowerCase(Locale.ROOT)
            : name;
    return new Source.Part(plain, blobs.add(asUtf8(Files.readAllBytes(file))));
  }

  private Language languageOf(Path path, List<Path> files) {
    List<Language> found =
        files.stream()
            .flatMap(file -> languages.forExtension(extension(file)).stream())
            .distinct()
            .toList();
    if (found.size() > 1) {
      throw new BadInputException(
          path, "holds sources in several languages: a folder must be one program");
    }
    if (found.isEmpty()) {
      String cause = Files.isDirectory(path) ? "holds no source file" : "unknown extension";
      throw new BadInputException(
          path, cause + ": a source ends in ." + String.join(", .", languages.extensions()));
    }
    return found.get(0);
  }

  /** The files in and below a folder, but for hidden ones. */
  public static List<Path> filesIn(Path folder) throws IOException {
    Path real = folder.toRealPath();
    List<Path> files;
    try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      files =
          walk.filter(file -> !isHidden(folder.relativize(file)) && Files.isRegularFile(file))
              .limit(MAX_FILES + 1)
              .sorted()
              .toList();
    } catch (UncheckedIOException e) {
      throw new BadInputException(folder, "cannot be listed: " + e.getMessage());
    }
    if (files.size() > MAX_FILES) {
      throw new BadInputException(
          folder, "holds more than " + MAX_FILES + " files: a folder must be one program");
    }
    for (Path file : files) {
      // A compiler's message would show the linked file to whoever handed in the folder.
      if (!file.toRealPath().startsWith(real)) {
        throw new BadInputException(file, "links outside the program's folder: copy the file in");
      }
    }
    return files;
  }

  private static boolean isHidden(Path relative) {
    return relative.toString().startsWith(".") || relative.toString().contains("/.");
  }

  public static String extension(Path file) {
    return FilenameUtils.getExtension(file.getFileName().toString());
  }

  /**
   * Bytes that claim to be UTF-8 stay as they are, so that a language can tell where they are not.
   */
  public byte[] asUtf8(byte[] bytes) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : encoding;
      return charset.equals(UTF_8)
          ? in.readAllBytes()
          : new String(in.readAllBytes(), charset).getBytes(UTF_8);
    }
  }
}
