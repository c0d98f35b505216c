package campjudge.execute;

import campjudge.check.CheckerProtocol;
import campjudge.language.JudgedLimits;
import campjudge.language.Source;
import campjudge.store.Hash;
import java.util.List;
import java.util.stream.Stream;

/** Work, as plain data that names every file by its content. Equal tasks give equal reports. */
public sealed interface Task {
  Source source();

  /** The programs that the task runs. */
  default List<Source> programs() {
    return List.of(source());
  }

  /** Every file that it needs. */
  default List<Hash> files() {
    return programs().stream()
        .flatMap(program -> program.files().stream())
        .map(Source.Part::content)
        .toList();
  }

  /** Only compiles. */
  record Compile(Source source) implements Task {}

  /**
   * Gives a checker or an interactor an output that no program wrote.
   *
   * @param judged the test's limits, from which the program's own follow
   */
  record Probe(
      Source source,
      boolean interactive,
      CheckerProtocol protocol,
      Hash input,
      Hash answer,
      Hash output,
      JudgedLimits judged)
      implements Task {
    @Override
    public List<Hash> files() {
      return Stream.concat(Task.super.files().stream(), Stream.of(input, answer, output)).toList();
    }
  }

  /**
   * Compiles if need be, runs, and deals with the output.
   *
   * @param mayShare whether an accepted run may come from a process that runs other tests too
   */
  record Run(
      Source source,
      List<String> arguments,
      Hash input,
      JudgedLimits judgedLimits,
      Check check,
      WorkingFolder workingFolder,
      boolean mayShare)
      implements Task {
    /** In a fresh process. */
    public Run(
        Source source,
        List<String> arguments,
        Hash input,
        JudgedLimits judgedLimits,
        Check check,
        WorkingFolder workingFolder) {
      this(source, arguments, input, judgedLimits, check, workingFolder, false);
    }

    @Override
    public List<Hash> files() {
      return Stream.of(
              Task.super.files(),
              List.of(input),
              check instanceof Check.Judged judged ? List.of(judged.answer()) : List.<Hash>of(),
              workingFolder.files().stream().map(Source.Part::content).toList())
          .flatMap(List::stream)
          .toList();
    }

    @Override
    public List<Source> programs() {
      return Stream.concat(Stream.of(source), check.programs().stream()).toList();
    }
  }
}
