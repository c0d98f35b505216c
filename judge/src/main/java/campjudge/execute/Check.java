package campjudge.execute;

import campjudge.check.CheckerProtocol;
import campjudge.language.Source;
import campjudge.problem.Checker;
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
      return Stream.concat(
              Stream.of(interactor),
              afterwards == null ? Stream.empty() : afterwards.programs().stream())
          .toList();
    }
  }
}
