package campjudge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.TypedNames;
import campjudge.store.Blobs;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Reads a source file, or a folder that is one program, into the store. */
public final class SourceReader {
  public static final int MAX_BYTES = 1_000_000;
  private static final int MAX_FILES = 1000;
  private static final Pattern PYTHON_CODING =
      Pattern.compile("(?d)^((?:\\h*(?:#.*)?\\r?\\n)??\\h*#.*?coding[:=]\\h*)[-\\w.]+");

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
    if (!Files.isDirectory(path)) {
      String name = TypedNames.withoutAddedTxt(path.getFileName().toString());
      Language language = languageOf(path, Stream.of(FilenameUtils.getExtension(name)));
      checkSize(path, List.of(path));
      return new Source(language.name(), List.of(part(name, path)));
    }
    List<Path> files = filesIn(path);
    Language language = languageOf(path, files.stream().map(SourceReader::extension));
    return new Source(language.name(), parts(path, usedBy(language, files)));
  }

  private static List<Path> usedBy(Language language, List<Path> files) {
    return files.stream().filter(file -> language.uses(extension(file))).toList();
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
    return source.with(parts(folder, usedBy(language, filesIn(folder))));
  }

  /** Every file of a folder, whatever its kind. */
  List<Source.Part> readAll(Path folder) throws IOException {
    return parts(folder, filesIn(folder));
  }

  private List<Source.Part> parts(Path folder, List<Path> files) throws IOException {
    checkSize(folder, files);
    List<Source.Part> parts = new ArrayList<>();
    for (Path file : files) {
      parts.add(part(folder.relativize(file).toString(), file));
    }
    return parts;
  }

  private static void checkSize(Path program, List<Path> files) throws IOException {
    long size = 0;
    for (Path file : files) {
      size += Files.size(file);
    }
    if (size > MAX_BYTES) {
      throw new BadInputException(program, "the source is over the limit of 1 MB");
    }
  }

  Source.Part part(String name, Path file) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file) || Files.size(file) > MAX_BYTES) {
      throw new BadInputException(
          file, "cannot be read as a source of at most 1 MB: check its size and permissions");
    }
    String extension = FilenameUtils.getExtension(name);
    Optional<Language> language = languages.forExtension(extension);
    // Compilers know only lower-case extensions.

    String plain =
        extension.length() > 1 && language.isPresent()
            ? FilenameUtils.removeExtension(name) + "." + extension.toLowerCase(Locale.ROOT)
            : name;
    byte[] bytes = Files.readAllBytes(file);
    return new Source.Part(
        plain,
        blobs.add(
            language.filter(known -> known.name().equals("python")).isPresent()
                ? pythonSource(bytes)
                : asUtf8(bytes)));
  }

  private Language languageOf(Path path, Stream<String> extensions) {
    List<Language> found =
        extensions
            .flatMap(extension -> languages.forExtension(extension).stream())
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

  /** The files in and below a folder, but for hidden ones and other clutter. */
  public static List<Path> filesIn(Path folder) throws IOException {
    Path real = folder.toRealPath();
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
            return isClutter(directory) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !isClutter(file)) {
              files.add(file);
            }
            return files.size() > MAX_FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            if (!isClutter(file)) {
              throw BadInputException.unreadable(file, e);
            }
            return FileVisitResult.CONTINUE;
          }

          private boolean isClutter(Path path) {
            return !path.equals(folder) && TypedNames.isClutter(path.getFileName().toString());
          }
        });
    if (files.size() > MAX_FILES) {
      throw new BadInputException(
          folder, "holds more than " + MAX_FILES + " files: a folder must be one program");
    }
    Collections.sort(files);
    for (Path file : files) {
      // A compiler's message would show the linked file to whoever handed in the folder.
      if (!file.toRealPath().startsWith(real)) {
        throw new BadInputException(file, "links outside the program's folder: copy the file in");
      }
    }
    return files;
  }

  public static String extension(Path file) {
    return FilenameUtils.getExtension(file.getFileName().toString());
  }

  /** As {@link TextFiles#asUtf8}, in the encoding of submissions. */
  public byte[] asUtf8(byte[] bytes) throws IOException {
    return TextFiles.asUtf8(bytes, encoding);
  }

  /** Python obeys a file's own coding line, so the bytes have to agree with that. */
  private byte[] pythonSource(byte[] bytes) throws IOException {
    byte[] text = TextFiles.asUtf8(bytes, UTF_8);
    Matcher coding = PYTHON_CODING.matcher(new String(text, ISO_8859_1));
    if (!coding.lookingAt()) {
      return asUtf8(bytes);
    }
    boolean hadByteOrderMark = bytes[0] != text[0];
    return hadByteOrderMark ? coding.replaceFirst("$1utf-8").getBytes(ISO_8859_1) : text;
  }
}
