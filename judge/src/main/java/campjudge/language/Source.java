package campjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.Message;
import campjudge.problem.Rules;
import campjudge.problem.ToolLimits;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import campjudge.store.Packed;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A program's text, as plain data.
 *
 * @param files in order of name, each with a relative name
 * @param onlineJudge whether it sees {@code ONLINE_JUDGE}, by which programs leave out their file
 *     I/O
 * @param compilation the limits of its compiler
 * @param entry the file that starts it, or empty if the language's own rule chooses
 * @param flags those that replace the language's usual ones, or null
 * @param secret the names of the problem's files among its own that students must not see
 * @param warning what in its reading may explain a failure, or empty
 * @param objection why it cannot be compiled for its problem, or empty
 */
public record Source(
    String language,
    List<Part> files,
    boolean onlineJudge,
    ToolLimits compilation,
    String entry,
    @Nullable List<String> flags,
    List<String> secret,
    Message warning,
    Message objection) {
  /** The entry of a grader that is compiled without a submission, to see whether it is sound. */
  public static final String GRADER_ALONE = "/";

  /** One file. */
  public record Part(String name, Hash content) {
    /** Where it belongs in a folder, whose parents are then made. */
    public Path placeIn(Path folder) throws IOException {
      return Workspace.placeIn(folder, name);
    }

    Part named(String other) {
      return new Part(other, content);
    }

    public boolean isCalledMain() {
      return name.matches("(?i)(__)?main(__)?\\.\\w+");
    }

    public String text(Blobs blobs) throws IOException {
      return new String(blobs.read(content), UTF_8);
    }
  }

  public Source {
    files = List.copyOf(files);
  }

  public Source(String language, List<Part> files) {
    this(language, files, false, ToolLimits.UNSTATED);
  }

  public Source(String language, List<Part> files, boolean onlineJudge, ToolLimits compilation) {
    this(
        language,
        files,
        onlineJudge,
        compilation,
        "",
        null,
        List.of(),
        Message.none(),
        Message.none());
  }

  /** As a problem with these rules compiles it. */
  public Source under(boolean standardStreams, ToolLimits limits) {
    return new Source(
        language, files, standardStreams, limits, entry, flags, secret, warning, objection);
  }

  /** With the flags and the compiler's limits that these rules give it. */
  public Source under(Rules rules) {
    return under(rules.inputFile() == null && rules.outputFile() == null, rules.compilation())
        .withFlags(rules.flagsFor(language).orElse(null));
  }

  /** Whether its files are outputs, and no program. */
  public boolean holdsOutputs() {
    return language.equals(Language.OUTPUT);
  }

  public Source withFlags(@Nullable List<String> words) {
    return new Source(
        language, files, onlineJudge, compilation, entry, words, secret, warning, objection);
  }

  Source hiding(List<String> names) {
    return new Source(
        language, files, onlineJudge, compilation, entry, flags, names, warning, objection);
  }

  Source startingAt(String file) {
    return new Source(
        language, files, onlineJudge, compilation, file, flags, secret, warning, objection);
  }

  Source warned(Message more) {
    Message all = Message.clauses(List.of(warning, more));
    return new Source(
        language, files, onlineJudge, compilation, entry, flags, secret, all, objection);
  }

  Source refused(Message why) {
    return new Source(
        language, files, onlineJudge, compilation, entry, flags, secret, warning, why);
  }

  Source without(Part file) {
    return holding(files.stream().filter(other -> !other.equals(file)).toList());
  }

  Source holding(List<Part> parts) {
    return new Source(
        language, parts, onlineJudge, compilation, entry, flags, secret, warning, objection);
  }

  /** With more files, which replace those of the same name. */
  public Source with(List<Part> more) {
    Map<String, Part> byName = new TreeMap<>();
    Stream.concat(files.stream(), more.stream()).forEach(file -> byName.put(file.name(), file));
    return holding(List.copyOf(byName.values()));
  }

  /** Whether another of its files always includes this one, which is then not compiled again. */
  public boolean includes(String name, Blobs blobs) throws IOException {
    for (Part file : files) {
      if (!file.name().equals(name)) {
        for (SourceScanner.Include line : SourceScanner.includes(file.text(blobs))) {
          if (!line.conditional()
              && name.equals(
                  FilenameUtils.normalize(FilenameUtils.getPath(file.name()) + line.name()))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** All its files, one after another. */
  public String text(Blobs blobs) throws IOException {
    var all = new StringBuilder();
    for (Part file : files) {
      all.append(file.text(blobs)).append('\n');
    }
    return all.toString();
  }

  public void copyInto(Path folder, Blobs blobs) throws IOException {
    for (Part file : files) {
      // Some are scripts.
      Files.copy(blobs.path(file.content()), file.placeIn(folder)).toFile().setExecutable(true);
    }
  }

  public Hash id() {
    List<String> parts = new ArrayList<>(List.of(language, String.valueOf(onlineJudge), entry));
    parts.add(Hash.of(Packed.write(compilation, ToolLimits.class)).hex());
    parts.add(flags == null ? "usual" : Hash.ofParts(flags.toArray(String[]::new)).hex());
    parts.add(String.join("\n", secret));
    for (Part file : files) {
      parts.add(file.name());
      parts.add(file.content().hex());
    }
    return Hash.ofParts(parts.toArray(String[]::new));
  }
}
