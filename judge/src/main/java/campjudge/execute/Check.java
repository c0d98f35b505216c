package campjudge.execute;

import campjudge.check.CheckerProtocol;
import campjudge.language.Source;
import campjudge.problem.Checker;
import campjudge.problem.TaskKind;
import campjudge.store.Hash;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What becomes of a run's output. */
public sealed interface Check {
  /** The problem's programs that take part. */
  default List<Source> programs() {
    return List.of();
  }

  /** It goes into the store. */
  record KeepOutput() implements Check {}

  /** It goes into the store, even if the program failed. */
  record KeepAnyOutput() implements Check {}

  /** It is judged against an answer. */
  sealed interface Judged extends Check {
    Hash answer();
  }

  /** It is compared with the answer. */
  record Compare(Hash answer, Checker.BuiltIn rule) implements Judged {}

  /** Checker programs judge it. */
  record RunCheckers(Hash answer, List<Source> programs, CheckerProtocol protocol)
      implements Judged {}

  /** It goes to an interactor, whose own output file may then be checked. */
  record Interact(
      Hash answer, Source interactor, CheckerProtocol protocol, @Nullable Judged afterwards)
      implements Judged {
    @Override
    public List<Source> programs() {
      return programsOf(interactor, afterwards);
    }
  }

  /** Copies of the program talk with a manager, whose standard output may then be checked. */
  record Communicate(
      Hash answer,
      Source manager,
      CheckerProtocol protocol,
      int processes,
      TaskKind.Communication.Style style,
      @Nullable Judged afterwards)
      implements Judged {
    @Override
    public List<Source> programs() {
      return programsOf(manager, afterwards);
    }
  }

  /** Each of several runs is judged, and gives the input of the next. */
  record Passes(Hash answer, Judged each, int passes, TaskKind.MultiPass.Style style)
      implements Judged {
    @Override
    public List<Source> programs() {
      return each.programs();
    }
  }

  private static List<Source> programsOf(Source first, @Nullable Judged afterwards) {
    return Stream.concat(
            Stream.of(first), afterwards == null ? Stream.empty() : afterwards.programs().stream())
        .toList();
  }
}
