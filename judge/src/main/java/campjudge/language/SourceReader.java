package campjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.store.Blobs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

  /**
   * @param encoding that of files with no byte-order mark
   */
  public SourceReader(Languages languages, Blobs blobs, Charset encoding) {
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
    List<Source.Part> parts = new ArrayList<>();
    long total = 0;
    for (Path file : files) {
      if (language.uses(extension(file))) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
          throw new BadInputException(file, "cannot be read as a file: check its permissions");
        }
        total += Files.size(file);
        if (total > MAX_BYTES) {
          throw new BadInputException(path, "the source is over the limit of 1 MB");
        }
        String name = (folder ? path.relativize(file) : file.getFileName()).toString();
        parts.add(new Source.Part(name, blobs.add(asUtf8(Files.readAllBytes(file)))));
      }
    }
    return new Source(language.name(), parts);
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

  private static List<Path> filesIn(Path folder) throws IOException {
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
  private byte[] asUtf8(byte[] bytes) throws IOException {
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
