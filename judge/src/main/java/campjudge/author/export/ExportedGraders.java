package campjudge.author.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import campjudge.language.SourceScanner;
import campjudge.message.Message;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/**
 * Writes graders as the standard's included files. It cannot rename a submission or name an entry,
 * so only the graders that a linker joins to the submission mean the same there.
 */
record ExportedGraders(Problem problem, Archive archive) {
  private static final Set<String> LINKED = Set.of("c", "cpp");

  /** The languages that the exported problem takes; empty for all. */
  static List<String> languages(Problem problem) {
    Rules rules = problem.rules();
    return rules.graderLanguages().isEmpty()
        ? rules.languages()
        : rules.graderLanguages().stream()
            .filter(language -> LINKED.contains(language) && rules.takes(language, language))
            .toList();
  }

  /** Whether a program in this language has a grader here, and none in the exported problem. */
  static boolean leavesOut(Problem problem, String language) {
    return !problem.rules().graderLanguages().isEmpty() && !languages(problem).contains(language);
  }

  /** An ICPC package's own folder has been copied already. */
  void add() throws IOException {
    Rules rules = problem.rules();
    if (rules.outputToken() != null) {
      throw Export.refusal(problem, ExportMessage.OUTPUT_TOKEN.with());
    }
    if (rules.graderLanguages().isEmpty() && archive.hasUnder("include")) {
      return;
    }
    List<String> lost =
        rules.graderLanguages().stream().filter(language -> leavesOut(problem, language)).toList();
    if (!lost.isEmpty()) {
      if (languages(problem).isEmpty()) {
        throw Export.refusal(problem, ExportMessage.GRADERS.with(Message.list(lost)));
      }
      archive.note(ExportMessage.GRADERS_LEFT_OUT.with(Message.list(lost)));
    }
    for (Rules.Include include : rules.includes()) {
      String language = Objects.requireNonNullElse(include.language(), "default");
      if (!lost.contains(language)) {
        add("include/" + language + "/", include);
      }
    }
  }

  private void add(String folder, Rules.Include include) throws IOException {
    for (NamedFile file : include.files()) {
      if (!Files.isRegularFile(file.path()) || includesSubmission(file, include)) {
        throw Export.refusal(problem, ExportMessage.EXTRA_FILES.with());
      }
      archive.add(folder + file.name(), file.path(), true);
      if (include.offered().contains(file.name())) {
        archive.add("attachments/" + file.name(), file.path(), true);
      }
    }
  }

  private static boolean includesSubmission(NamedFile file, Rules.Include include)
      throws IOException {
    String name = include.submission() + "." + FilenameUtils.getExtension(include.entry());
    return SourceScanner.includes(Files.readString(file.path(), ISO_8859_1)).stream()
        .anyMatch(line -> line.name().equals(name));
  }
}
