package campjudge.author.export;

import campjudge.language.Languages;
import campjudge.language.SourceReader;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.setter.IcpcFiles;
import campjudge.store.Blobs;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Writes a problem as a self-contained ICPC 2025-09 zip, or refuses what that would change. */
public final class Export {
  private static final Pattern FOREIGN_STATEMENT =
      Pattern.compile("problem(?:[._]([a-z]{2}))?\\.(md|tex|pdf)");

  /**
   * What was written.
   *
   * @param notes what the zip lacks or does differently
   */
  public record Exported(String problem, Path zip, int tests, List<Message> notes) {}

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

  static BadInputException refusal(Problem problem, Message reason) {
    return new BadInputException(problem.root(), reason);
  }

  public Exported writeTo(Path zip) throws IOException, InterruptedException {
    String folder = folderIn(zip);
    ExportedKind.of(problem);
    if (hasCustomGrader(problem.scoring())) {
      throw refusal(problem, ExportMessage.CUSTOM_GRADER.with());
    }
    archive.allow(problem.root());
    Optional<IcpcFiles> icpc = problem.materials().icpcFiles();
    ObjectNode stated =
        icpc.isPresent()
            ? Archive.read(icpc.get().metadata())
            : JsonNodeFactory.instance.objectNode();
    boolean modern = stated.path("problem_format_version").asText().startsWith("20");
    if (stated.path("validation").asText().contains("score")) {
      throw refusal(problem, ExportMessage.LEGACY_SCORES.with());
    }
    boolean scoring =
        icpc.isPresent()
            ? stated.path("type").toString().contains("scoring")
            : !ExportedScoring.isPassFail(problem);
    var data = new ExportedData(problem, archive);
    boolean laidOut = modern && !data.hasLegacySettings();
    Map<String, TestCase> tests = laidOut ? data.copy() : data.arrange(scoring);
    data.setValidatorArguments(tests, new ExportedChecker(problem, archive, programs, blobs).add());
    for (Path copied : icpc.map(IcpcFiles::folders).orElse(List.of())) {
      archive.copy(copied.getFileName().toString(), copied, !copied.endsWith("attachments"));
    }
    new ExportedGraders(problem, archive).add();
    addStatements(modern);
    programs.addValidators(laidOut ? Map.of() : tests);
    if (laidOut) {
      archive.copy(ExportedPrograms.EXPECTED_RESULTS, icpc.orElseThrow().expectedResults(), true);
    }
    programs.addSubmissions(laidOut);

    new ExportedSettings(problem, archive).add(stated, modern, scoring);
    archive.writeTo(zip, folder);
    return new Exported(problem.name(), zip, problem.tests().size(), archive.notes());
  }

  private static boolean hasCustomGrader(Group group) {
    return group.policy().grader() != null
        || group.children().stream()
            .anyMatch(child -> child instanceof Group inner && hasCustomGrader(inner));
  }

  private String folderIn(Path zip) {
    Path parent = zip.toAbsolutePath().getParent();
    if (!zip.toString().matches("(?s).*\\.(zip|kpp)") || Files.isDirectory(zip)) {
      throw new BadInputException(zip, ExportMessage.NOT_A_ZIP.with());
    }
    if (parent == null || !Files.isDirectory(parent) || !Files.isWritable(parent)) {
      throw new BadInputException(zip, ExportMessage.NO_FOLDER.with());
    }
    String base = FilenameUtils.getBaseName(zip.toString());
    String plain = base.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    String folder = plain.isEmpty() ? "problem" : plain;
    if (!folder.equals(base)) {
      archive.note(ExportMessage.BAD_ZIP_NAME.with(folder));
    }
    return folder;
  }

  /** A modern package has its statements in place, and one that lies loose is none of them. */
  private void addStatements(boolean modern) throws IOException {
    Path root = problem.root().toRealPath();
    for (Path file : problem.materials().statements().sources()) {
      if (Archive.isHidden(file) || (modern && root.equals(file.getParent()))) {
        continue;
      }
      Matcher name = FOREIGN_STATEMENT.matcher(file.getFileName().toString());
      String standard =
          name.matches()
              ? "problem." + Objects.requireNonNullElse(name.group(1), "en") + "." + name.group(2)
              : file.getFileName().toString();
      archive.copy("statement/" + standard, file, true);
    }
  }
}
