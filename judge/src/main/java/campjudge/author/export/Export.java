package campjudge.author.export;

import campjudge.language.Languages;
import campjudge.language.SourceReader;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.store.Blobs;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Writes a problem as a self-contained ICPC 2025-09 zip, or refuses what that would change. */
public final class Export {
  private static final List<String> COPIED =
      List.of(
          "statement",
          "attachments",
          "solution",
          "generators",
          "include",
          "input_visualizer",
          "output_visualizer");
  private static final Pattern FOREIGN_STATEMENT =
      Pattern.compile("problem(?:[._]([a-z]{2}))?\\.(md|tex|pdf)");

  /**
   * What was written.
   *
   * @param notes what the zip lacks or does differently
   */
  public record Exported(String problem, Path zip, int tests, List<String> notes) {}

  private final Problem problem;
  private final Archive archive;
  private final ExportedPrograms programs;
  private final Blobs blobs;

  public Export(Problem problem, SourceReader sources, Languages languages, Blobs blobs) {
    this.problem = problem;
    this.blobs = blobs;
    archive = new Archive(blobs);
    programs =
        new ExportedPrograms(problem, archive, sources, new PortableJava(languages, blobs), blobs);
  }

  static BadInputException refusal(Problem problem, String what) {
    return new BadInputException(
        problem.root(), "cannot be exported, as ICPC 2025-09 cannot express " + what);
  }

  public Exported writeTo(Path zip) throws IOException, InterruptedException {
    String folder = folderIn(zip);
    Path root = problem.root();
    archive.allow(root);
    ObjectNode stated = Archive.read(root.resolve("problem.yaml"));
    boolean icpc =
        problem.tests().stream().allMatch(test -> test.name().matches("(sample|secret)/.*"))
            && (stated.isEmpty()
                ? Files.isDirectory(root.resolve("data/secret"))
                : !stated.has("title"));
    boolean modern = icpc && stated.path("problem_format_version").asText().startsWith("20");
    if (stated.path("validation").asText().contains("score")) {
      throw refusal(problem, "a legacy validator's scores");
    }
    boolean scoring =
        icpc
            ? stated.path("type").toString().contains("scoring")
            : !ExportedScoring.isPassFail(problem);
    var data = new ExportedData(problem, archive);
    boolean laidOut = modern && !data.hasLegacySettings();
    Map<String, TestCase> tests = laidOut ? data.copy() : data.arrange(scoring);
    data.setValidatorArguments(tests, new ExportedChecker(problem, archive, programs, blobs).add());
    if (icpc) {
      for (String name : COPIED) {
        archive.copy(name, root.resolve(name), !name.equals("attachments"));
      }
    }
    if (!modern || Files.isDirectory(root.resolve("problem_statement"))) {
      addStatements();
    }
    programs.addValidators(laidOut ? Map.of() : tests);
    programs.addSubmissions(laidOut);

    new ExportedSettings(problem, archive)
        .add(icpc ? stated : stated.retain("title"), modern, scoring);
    archive.writeTo(zip, folder);
    return new Exported(problem.name(), zip, problem.tests().size(), archive.notes());
  }

  private String folderIn(Path zip) {
    Path parent = zip.toAbsolutePath().getParent();
    if (!zip.toString().matches("(?s).*\\.(zip|kpp)") || Files.isDirectory(zip)) {
      throw new BadInputException(zip, "--out must name a file that ends in .zip");
    }
    if (parent == null || !Files.isDirectory(parent) || !Files.isWritable(parent)) {
      throw new BadInputException(zip, "its folder is missing or cannot be written to");
    }
    String base = FilenameUtils.getBaseName(zip.toString());
    String plain = base.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    String folder = plain.isEmpty() ? "problem" : plain;
    if (!folder.equals(base)) {
      archive.note(
          "the standard allows only a-z and 0-9 in a package's name; call the file "
              + folder
              + ".zip");
    }
    return folder;
  }

  private void addStatements() throws IOException {
    Path legacy = problem.root().resolve("problem_statement");
    boolean ownFolder = Files.isDirectory(legacy);
    for (Path file : Archive.visibleIn(ownFolder ? legacy : problem.root())) {
      Matcher name = FOREIGN_STATEMENT.matcher(file.getFileName().toString());
      if (name.matches()) {
        archive.copy(
            "statement/problem."
                + Objects.requireNonNullElse(name.group(1), "en")
                + "."
                + name.group(2),
            file,
            true);
      } else if (ownFolder) {
        archive.copy("statement/" + file.getFileName(), file, true);
      }
    }
  }
}
