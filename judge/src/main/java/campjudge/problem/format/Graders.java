package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.NamedFile;
import campjudge.problem.Rules;
import campjudge.problem.TypedNames;
import campjudge.problem.files.ProblemFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Sorts the files that are compiled with a submission by language, for every format. */
public final class Graders {
  private static final Pattern ENTRY =
      Pattern.compile("(?i)grader|stub|implementer|interactive_lib|driver|(__)?main(__)?");

  private Graders() {}

  /** The files in and below a folder, each named by its path from there. Empty if it is missing. */
  public static List<NamedFile> under(ProblemFolder folder, Path directory) {
    List<NamedFile> files = new ArrayList<>();
    for (Path entry : Files.isDirectory(directory) ? folder.list(directory) : List.<Path>of()) {
      if (!Files.isDirectory(entry)) {
        files.add(NamedFile.of(folder.file(entry)));
      } else if (!Files.isSymbolicLink(entry)) {
        for (NamedFile file : under(folder, entry)) {
          files.add(new NamedFile(entry.getFileName() + "/" + file.name(), file.path()));
        }
      }
    }
    return files;
  }

  /** As {@link #of}, for a folder that holds the files, or a folder of them for each language. */
  public static List<Rules.Include> in(ProblemFolder folder, Path directory, String task) {
    return of(
        folder,
        under(folder, directory).stream()
            .map(file -> new NamedFile(file.name().replaceFirst("^[^/]*/", ""), file.path()))
            .toList(),
        task);
  }

  /**
   * A grader for each language that has a source among the files. It starts at its only source, or
   * else at the one with a name such as {@code grader} or {@code stub}. With headers alone, they go
   * to every submission and no language is refused.
   *
   * @param task the name that a submission takes, without an extension; empty if it keeps its own
   */
  public static List<Rules.Include> of(ProblemFolder folder, List<NamedFile> files, String task) {
    Map<String, List<NamedFile>> sources = new TreeMap<>();
    List<NamedFile> headers = new ArrayList<>();
    boolean named = files.stream().anyMatch(Graders::isNamedAsEntry);
    for (NamedFile given : files) {
      var file = new NamedFile(plain(given.name()), folder.file(given.path()));
      String extension = FilenameUtils.getExtension(file.name());
      Optional<String> language = folder.sources().languageOf(extension);
      if (language.isPresent() && named && !isNamedAsEntry(file) && stem(file).equals(task)) {
        // The students' template, or a solution.
        continue;
      }
      if (language.isPresent()) {
        sources.computeIfAbsent(language.get(), unused -> new ArrayList<>()).add(file);
      } else if (folder.sources().isHeader(extension)) {
        headers.add(file);
      }
    }
    if (sources.isEmpty() && !headers.isEmpty()) {
      return List.of(new Rules.Include(null, headers, "", "", List.of()));
    }
    List<Rules.Include> includes = new ArrayList<>();
    sources.forEach((language, own) -> includes.add(grader(language, own, headers, task)));
    return includes;
  }

  private static Rules.Include grader(
      String language, List<NamedFile> own, List<NamedFile> headers, String task) {
    List<NamedFile> entries =
        own.size() == 1 ? own : own.stream().filter(Graders::isNamedAsEntry).toList();
    if (entries.size() != 1) {
      throw new BadInputException(
          own.get(0).path().resolveSibling(""), GraderMessage.WHICH_ENTRY.with(language));
    }
    NamedFile entry = entries.get(0);
    Map<String, NamedFile> near = new TreeMap<>();
    for (NamedFile header : headers) {
      // Each language's folder may have its own version of a header.
      if (!near.containsKey(header.name())
          || header.path().startsWith(entry.path().resolveSibling(""))) {
        near.put(header.name(), header);
      }
    }
    List<NamedFile> files = new ArrayList<>(own);
    files.addAll(near.values());
    return new Rules.Include(
        language, files, entry.name(), task, offered(List.copyOf(near.values()), task));
  }

  /** Of several headers, the others may be part of the secret. */
  private static List<String> offered(List<NamedFile> headers, String task) {
    List<NamedFile> own = headers.stream().filter(file -> !stem(file).equals("testlib")).toList();
    return own.stream()
        .filter(file -> own.size() == 1 || stem(file).equalsIgnoreCase(task))
        .map(NamedFile::name)
        .toList();
  }

  /** Without Notepad's .txt, and with the extension in the case that compilers know. */
  private static String plain(String typed) {
    String name = TypedNames.withoutAddedTxt(typed);
    String extension = FilenameUtils.getExtension(name);
    return extension.isEmpty() || extension.equals("C")
        ? name
        : FilenameUtils.removeExtension(name) + "." + extension.toLowerCase(Locale.ROOT);
  }

  private static boolean isNamedAsEntry(NamedFile file) {
    return ENTRY.matcher(FilenameUtils.getBaseName(plain(file.name()))).matches();
  }

  private static String stem(NamedFile file) {
    return FilenameUtils.getBaseName(file.name());
  }
}
