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

  /** The answer that it is judged against, if there is one. */
  default List<Hash> answers() {
    if (this instanceof Compare compare) {
      return List.of(compare.answer());
    }
    return this instanceof RunCheckers ask
        ? List.of(ask.answer())
        : this instanceof Interact talk ? List.of(talk.answer()) : List.of();
  }

  /** It goes into the store. */
  record KeepOutput() implements Check {}

  /** It is compared with the answer. */
  record Compare(Hash answer, Checker.BuiltIn rule) implements Check {}

  /** Checker programs judge it. */
  record RunCheckers(Hash answer, List<Source> programs, CheckerProtocol terms) implements Check {}

  /** It goes to an interactor, whose own output file may then be checked. */
  record Interact(Hash answer, Source interactor, CheckerProtocol terms, @Nullable Check afterwards)
      implements Check {
    @Override
    public List<Source> programs() {
      return Stream.concat(
              Stream.of(interactor),
              afterwards == null ? Stream.empty() : afterwards.programs().stream())
          .toList();
    }
  }
}
