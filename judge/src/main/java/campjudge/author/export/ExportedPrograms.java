package campjudge.author.export;

import campjudge.language.Language;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.ExpectedResult.Result;
import campjudge.problem.setter.Recipe;
import campjudge.problem.setter.SampleSubmission;
import campjudge.problem.setter.Validator;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/** Puts a problem's validators and submissions into an exported package. */
record ExportedPrograms(
    Problem problem, Archive archive, SourceReader sources, PortableJava portable, Blobs blobs) {
  static final String EXPECTED_RESULTS = "submissions/submissions.yaml";
  private static final int VALID = 42;

  /**
   * @param renamed the tests, by their new names, whose validator arguments must be stated anew
   */
  void addValidators(Map<String, TestCase> renamed) throws IOException, InterruptedException {
    for (Validator validator : problem.setterFiles().validators()) {
      String name = validator.tool().path().getFileName().toString();
      if (validator.validStatus() != VALID) {
        archive.note(ExportMessage.VALIDATOR_LEFT_OUT.with(name));
        continue;
      }
      if (validator.obstacle() == null) {
        addTool("input_validators/" + name, validator.tool(), false);
      } else {
        archive.copy("input_validators/" + name, validator.tool().path(), true);
      }
      Map<String, List<String>> calls =
          validator.calls().stream()
              .collect(Collectors.toMap(Validator.Call::test, Validator.Call::arguments));
      for (Map.Entry<String, TestCase> test : renamed.entrySet()) {
        List<String> arguments = calls.getOrDefault(test.getValue().name(), List.of());
        if (!arguments.isEmpty()) {
          archive
              .settings("data/" + test.getKey() + ".yaml")
              .withObjectProperty("input_validator_args")
              .set(FilenameUtils.removeExtension(name), Archive.list(arguments));
        }
      }
    }
    if (!archive.hasUnder("input_validators")) {
      archive.note(ExportMessage.NO_VALIDATOR.with());
    }
  }

  void addTool(String name, Tool tool, boolean asFolder) throws IOException, InterruptedException {
    Source source;
    try {
      source = sources.read(tool);
    } catch (BadInputException e) {
      if (asFolder) {
        throw e;
      }
      archive.copy(name, tool.path(), true);
      return;
    }
    if (source.language().equals(Language.JAVA)) {
      archive.note(ExportMessage.JAVA_VALIDATOR.with());
    }
    add(name, source, asFolder || Files.isDirectory(tool.path()));
  }

  /**
   * @param asTheyAre whether the folders and submissions.yaml already mean what the standard says
   */
  void addSubmissions(boolean asTheyAre) throws IOException, InterruptedException {

    Set<Hash> present = new HashSet<>();
    for (SampleSubmission sample : problem.setterFiles().submissions()) {
      Optional<String> name =
          asTheyAre
              ? Optional.of(sample.name())
              : category(sample)
                  .map(folder -> unused(folder + "/", sample.path().getFileName().toString()));
      if (name.isEmpty()) {
        archive.note(ExportMessage.SUBMISSION_LEFT_OUT.with(sample.name()));
      } else {
        Optional<Source> source = readable(sample);
        if (source.isPresent()) {
          addSubmission(name.get(), source.get(), sample.path());
          if (name.get().startsWith("accepted/")) {
            present.add(source.get().id());
          }
        } else {
          archive.copy("submissions/" + name.get(), sample.path(), true);
        }
      }
    }
    Tool tool = problem.materials().recipe().map(Recipe::reference).orElse(null);
    if (tool != null) {
      Path reference = tool.path();
      Source source = sources.read(tool);
      if (!present.contains(source.id())) {
        String name =
            Files.isDirectory(reference) ? "reference" : reference.getFileName().toString();
        addSubmission(unused("accepted/", name), source, reference);
      }
    }
    if (!archive.hasUnder("submissions/accepted")) {
      archive.note(ExportMessage.NO_ACCEPTED_SUBMISSION.with());
    }
  }

  /** Empty for one that only another judge can run, which is then copied untouched. */
  private Optional<Source> readable(SampleSubmission sample) throws IOException {
    try {
      return sample.obstacle() == null
          ? Optional.of(sources.read(sample.path()))
          : Optional.empty();
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  private void addSubmission(String name, Source source, Path origin)
      throws IOException, InterruptedException {
    if (ExportedGraders.leavesOut(problem, source.language())) {
      return;
    }
    Optional<String> entry = add("submissions/" + name, source, Files.isDirectory(origin));
    if (entry.isPresent()) {
      archive.settings(EXPECTED_RESULTS).withObjectProperty(name).put("entrypoint", entry.get());
    }
  }

  /** Returns the class to start, where that is not the standard's default. */
  private Optional<String> add(String name, Source source, boolean asFolder)
      throws IOException, InterruptedException {
    PortableJava.Layout layout = portable.layOut(source);
    List<Source.Part> files = layout.files();
    // A renamed Java file goes into a folder of its old name, so that expected results match it.
    boolean single =
        !asFolder
            && files.size() == 1
            && (!source.language().equals(Language.JAVA)
                || FilenameUtils.getBaseName(name)
                    .equals(FilenameUtils.getBaseName(files.get(0).name())));
    for (Source.Part file : files) {
      archive.add(
          single ? name : name + "/" + file.name(),
          blobs.path(file.content()),
          !source.language().equals(Language.SCRIPT));
    }
    if (layout.entry() != null && files.size() > 1) {
      archive.note(ExportMessage.UNUSUAL_ENTRY.with(name, layout.entry()));
      return Optional.empty();
    }
    return Optional.ofNullable(layout.entry());
  }

  private static Optional<String> category(SampleSubmission sample) {
    for (ExpectedResult expectation : sample.expected()) {
      if (expectation.scope() == null
          && sample.claims().isEmpty()
          && !expectation.permitted().contains(Result.CE)) {
        if (expectation.permitsOnlyAccepted()) {
          return Optional.of("accepted");
        }
        if (expectation.requiresFailure()) {
          Set<Result> failures = EnumSet.copyOf(expectation.permitted());
          failures.removeAll(Set.of(Result.AC, Result.PA));
          return Optional.of(
              failures.equals(Set.of(Result.WA))
                  ? "wrong_answer"
                  : failures.equals(Set.of(Result.TLE)) ? "time_limit_exceeded" : "rejected");
        }
      }
    }
    return Optional.empty();
  }

  /** A name under submissions that no other program has. */
  private String unused(String folder, String name) {
    String plain = name.replaceAll("[^\\w.-]|^[.-]", "_");
    String path = "submissions/" + folder + plain;
    return archive.names().contains(path) || archive.hasUnder(path)
        ? unused(folder, "_" + plain)
        : folder + plain;
  }
}
