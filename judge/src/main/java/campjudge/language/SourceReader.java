package campjudge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.Code;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.TypedNames;
import campjudge.store.Blobs;
import campjudge.store.FileStamps;
import campjudge.store.FileWalk;
import campjudge.store.FileWatch;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Reads a source file, or a folder that is one program, into the store.
 *
 * @param encoding that of files with no byte-order mark
 * @param includePath where to look for headers that a problem's programs do not bundle; not empty
 */
public record SourceReader(
    Languages languages,
    Blobs blobs,
    Charset encoding,
    List<Path> includePath,
    FileWatch headers,
    Set<Path> ignored) {
  public static final int MAX_BYTES = 1_000_000;
  private static final int MAX_FILES = 1000;
  private static final Pattern SCRIPT_NAME = Pattern.compile("run|build|.*\\.sh");
  private static final Pattern PYTHON_CODING =
      Pattern.compile("(?d)^((?:\\h*(?:#.*)?\\r?\\n)??\\h*#.*?coding[:=]\\h*)([-\\w.]+)");

  public SourceReader(Languages languages, Blobs blobs, Charset encoding, List<Path> includePath) {
    this(
        languages,
        blobs,
        encoding,
        includePath.stream().map(Path::toAbsolutePath).map(Path::normalize).toList(),
        new FileWatch(FileStamps::ofFile),
        Set.of());
  }

  /** A reader that passes over these files, and whatever lies below these folders. */
  public SourceReader without(Set<Path> paths) {
    return new SourceReader(languages, blobs, encoding, includePath, headers, paths);
  }

  /** A reader that takes a file for this language if the language has its extension. */
  public SourceReader preferring(String language) {
    return new SourceReader(
        languages.preferring(language), blobs, encoding, includePath, headers, ignored);
  }

  /** A reader for sources that were saved in this encoding. */
  public SourceReader in(Charset saved) {
    return new SourceReader(languages, blobs, saved, includePath, headers, ignored);
  }

  /** The encoding and the language of submissions do not apply to a problem's own files. */
  private SourceReader forProblem() {
    return new SourceReader(
        new Languages(languages.all()), blobs, UTF_8, includePath, headers, ignored);
  }

  /** As {@link #filesIn}, without those that this reader passes over. */
  public List<Path> filesOf(Path folder) throws IOException {
    return filesIn(folder).stream()
        .filter(file -> ignored.stream().noneMatch(file::startsWith))
        .toList();
  }

  /** Reads what was handed in for a problem: a program, or outputs if the problem asks for them. */
  public Source handIn(Problem problem, Path path) throws IOException {
    return problem.kind().takesOutputs()
        ? new Outputs(problem).read(existing(path), blobs, languages)
        : read(path);
  }

  private static Path existing(Path path) {
    if (!Files.exists(path)) {
      throw new BadInputException(path, SourceMessage.MISSING.with());
    }
    return path;
  }

  public Source read(Path path) throws IOException {
    if (!Files.isDirectory(existing(path))) {
      String name = TypedNames.withoutAddedTxt(path.getFileName().toString());
      Language language = languageOf(path, Stream.of(FilenameUtils.getExtension(name)));
      checkSize(path, List.of(path));
      return new Source(language.name(), List.of(part(name, path)))
          .warned(encodingWarning(List.of(path)));
    }
    List<Path> files = filesOf(path);
    Language language = languageOf(path, files.stream().map(SourceReader::extension));
    List<Path> used = usedBy(language, files);
    return new Source(language.name(), parts(path, used)).warned(encodingWarning(used));
  }

  /** Says so if a file is valid UTF-8 and was read as something else. It changes no verdict. */
  private Message encodingWarning(List<Path> files) throws IOException {
    for (Path file : encoding.equals(UTF_8) ? List.<Path>of() : files) {
      if (misreadsUtf8(extension(file), Files.readAllBytes(file))) {
        return SourceMessage.LOOKS_LIKE_UTF8.with(file.getFileName(), encoding);
      }
    }
    return Message.none();
  }

  private boolean misreadsUtf8(String extension, byte[] bytes) throws IOException {
    byte[] plain = TextFiles.asUtf8(bytes, UTF_8);
    return isUtf8(plain) && !Arrays.equals(plain, textOf(extension, bytes));
  }

  /** The text of a source that this reader has read. */
  public List<Decoded> decoded(Source source) throws IOException {
    List<Decoded> files = new ArrayList<>();
    for (Source.Part file : source.files()) {
      files.add(decoded(file.name(), blobs.read(file.content()), !source.warning().isEmpty()));
    }
    return files;
  }

  /** The text of a file as it was handed in. */
  public Decoded decoded(String name, byte[] bytes) throws IOException {
    String extension = FilenameUtils.getExtension(name);
    return decoded(name, textOf(extension, bytes), misreadsUtf8(extension, bytes));
  }

  private Decoded decoded(String name, byte[] read, boolean wasUtf8) {
    Matcher coding = PYTHON_CODING.matcher(new String(read, ISO_8859_1));
    Charset charset =
        isPython(FilenameUtils.getExtension(name)) && coding.lookingAt()
            ? named(coding.group(2))
            : UTF_8;
    String text = new String(read, charset);
    var sound = new Decoded(name, text, Decoded.Fault.NONE);
    if (wasUtf8 && !sound.isAscii()) {
      return new Decoded(name, text, Decoded.Fault.WAS_UTF8);
    }
    // A file of valid UTF-8 may hold the replacement character itself.
    boolean lost = text.contains(TextFiles.UNDECODED) && !(encoding.equals(UTF_8) && isUtf8(read));
    return lost ? new Decoded(name, text, Decoded.Fault.OTHER_ENCODING) : sound;
  }

  /** Python knows names that Java does not, such as u8. */
  private static Charset named(String coding) {
    try {
      return Charset.forName(coding);
    } catch (IllegalArgumentException unknown) {
      return UTF_8;
    }
  }

  private static boolean isUtf8(byte[] bytes) {
    return Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8));
  }

  static List<Path> usedBy(Language language, List<Path> files) {
    return files.stream().filter(file -> language.uses(extension(file))).toList();
  }

  /** Reads a problem's own program, with the headers or the scripts that it needs. */
  public Source read(Tool tool) throws IOException {
    SourceReader own = forProblem();
    Path path = tool.path();
    if (Files.isRegularFile(path.resolve("run")) || Files.isRegularFile(path.resolve("build"))) {
      return new Source(Language.SCRIPT, own.parts(path, filesOf(path)));
    }
    if (extension(path).equals("sh")) {
      return new Source(Language.SCRIPT, List.of(own.part("run", path)));
    }
    Source source = own.read(path);
    return languages.named(source.language()).headerExtensions().isEmpty()
        ? source
        : new Headers(own, tool).addTo(source);
  }

  /** Grows whenever a header that was looked for on the include path has changed. */
  public long headerEdits() {
    return headers.edits();
  }

  /** Adds the files that a problem compiles with a submission in this language. */
  public Source including(Source source, Rules rules) throws IOException {
    return new Includes(forProblem(), source).add(rules);
  }

  List<Source.Part> parts(Path folder, List<Path> files) throws IOException {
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
      throw new BadInputException(program, SourceMessage.TOO_LARGE.with());
    }
  }

  Source.Part part(String name, Path file) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isReadable(file) || Files.size(file) > MAX_BYTES) {
      throw new BadInputException(file, SourceMessage.UNREADABLE.with());
    }
    String extension = FilenameUtils.getExtension(name);
    Optional<Language> language = languages.forExtension(extension);
    String plain =
        extension.length() > 1 && language.isPresent()
            ? FilenameUtils.removeExtension(name) + "." + usualExtension(language.get(), extension)
            : name;
    byte[] text = textOf(extension, Files.readAllBytes(file));
    // Neither the kernel nor the shell takes a carriage return for part of a line's end.
    String letters = new String(text, ISO_8859_1);
    boolean isScript =
        letters.startsWith("#!")
            || (SCRIPT_NAME.matcher(name).matches() && !letters.contains("\0"));
    return new Source.Part(
        plain, blobs.add(isScript ? letters.replace("\r\n", "\n").getBytes(ISO_8859_1) : text));
  }

  /** Compilers know only lower-case extensions, and PyPy imports only from .py files. */
  private static String usualExtension(Language language, String extension) {
    String lower = extension.toLowerCase(Locale.ROOT);
    return lower.equals("pypy") && language.family().equals(Language.PYTHON) ? "py" : lower;
  }

  private byte[] textOf(String extension, byte[] bytes) throws IOException {
    return isPython(extension) ? pythonSource(bytes) : asUtf8(bytes);
  }

  private boolean isPython(String extension) {
    return languages
        .forExtension(extension)
        .map(Language::family)
        .equals(Optional.of(Language.PYTHON));
  }

  private Language languageOf(Path path, Stream<String> extensions) {
    List<Language> found =
        new ArrayList<>(
            extensions.map(languages::forExtension).flatMap(Optional::stream).distinct().toList());
    // One file that asks for PyPy takes the folder's other Python files with it.
    List<String> varied =
        found.stream()
            .filter(each -> !each.family().equals(each.name()))
            .map(Language::family)
            .toList();
    found.removeIf(each -> varied.contains(each.name()));
    if (found.size() > 1) {
      throw new BadInputException(path, SourceMessage.SEVERAL_LANGUAGES.with());
    }
    if (found.isEmpty()) {
      Code cause =
          Files.isDirectory(path) ? SourceMessage.NONE_IN_FOLDER : SourceMessage.UNKNOWN_EXTENSION;
      throw new BadInputException(
          path, cause.with("." + String.join(", .", languages.extensions())));
    }
    return found.get(0);
  }

  /** The files in and below a folder, but for hidden ones and other clutter. */
  public static List<Path> filesIn(Path folder) throws IOException {
    return filesIn(folder, MAX_FILES);
  }

  static List<Path> filesIn(Path folder, int most) throws IOException {
    Path real = folder.toRealPath();
    List<Path> files =
        FileWalk.first(
            most + 1,
            folder,
            path -> TypedNames.isClutter(path.getFileName().toString()),
            (path, e) -> {
              throw BadInputException.unreadable(path, e);
            });
    if (files.size() > most) {
      throw new BadInputException(folder, SourceMessage.TOO_MANY_FILES.with(most));
    }
    Collections.sort(files);
    for (Path file : files) {
      // A compiler's message would show the linked file to whoever handed in the folder.
      if (!file.toRealPath().startsWith(real)) {
        throw new BadInputException(file, SourceMessage.LINKS_OUTSIDE.with());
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
    // Editors write a UTF-8 coding line from a template, whatever they save.
    if (!coding.lookingAt() || (coding.group(2).matches("(?i)utf[-_]?8") && !isUtf8(text))) {
      return asUtf8(bytes);
    }
    boolean hadByteOrderMark = bytes[0] != text[0];
    return hadByteOrderMark ? coding.replaceFirst("$1utf-8").getBytes(ISO_8859_1) : text;
  }
}
