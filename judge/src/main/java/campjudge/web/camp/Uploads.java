package campjudge.web.camp;

import campjudge.contest.OutputNames;
import campjudge.language.Host;
import campjudge.language.Outputs;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.store.Blobs;
import campjudge.store.Workspace;
import campjudge.web.data.Attempt;
import campjudge.web.data.OutputList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Reads a pasted or uploaded hand-in by the same rules as a file on disk. */
record Uploads(SourceReader sources, Host host) {
  /** What every output-only submission is stored as. No source has such a name. */
  static final String OUTPUTS = "outputs.zip";

  private static final int MAX_NAME = 60;

  static boolean isOutputs(Attempt attempt) {
    return attempt.fileName().equals(OUTPUTS);
  }

  /** A browser may send a whole path, and a hand-made request anything at all. */
  static String plainName(String fileName) {
    String name =
        fileName
            .substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1)
            .replaceAll("[^\\p{L}\\p{N}._+ -]|[^\\x{0}-\\x{FFFF}]", "_");
    return name.substring(Math.max(0, name.length() - MAX_NAME)).strip().replaceFirst("^[.]", "_.");
  }

  /** Refuses what cannot be a program. */
  void check(Problem problem, String plainName, byte[] content) throws IOException {
    Blobs.Scope scope = host.blobs().begin(Duration.ZERO);
    try (scope) {
      read(problem, plainName, content);
    }
  }

  /** Refuses a zip that has no output for the problem. */
  OutputList list(Problem problem, byte[] zip) throws IOException {
    Blobs.Scope scope = host.blobs().begin(Duration.ZERO);
    try (scope) {
      Source handIn = read(problem, OUTPUTS, zip);
      var outputs = new Outputs(problem);
      var names = new OutputNames(problem);
      List<TestCase> present =
          names.tests().stream()
              .filter(test -> outputs.outputFor(test, handIn).isPresent())
              .toList();
      return new OutputList(
          present.stream().map(names::of).toList(), names.besides(present), handIn.warning());
    }
  }

  /** The source's files last only as long as the caller's {@link Blobs.Scope}. */
  Source read(Problem problem, String plainName, byte[] content) throws IOException {
    Path folder = host.workspace().newFolder();
    try {
      return sources.handIn(
          problem, Files.write(folder.resolve(plainName.isEmpty() ? "_" : plainName), content));
    } catch (BadInputException e) {
      throw new BadInputException(e.reason().mapText(text -> text.replace(folder + "/", "")));
    } finally {
      Workspace.delete(folder);
    }
  }
}
