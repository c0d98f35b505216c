package campjudge.execute;

import campjudge.problem.Checker;
import campjudge.store.Hash;

/** What becomes of a run's output. */
public sealed interface Check {
  /** It goes into the store. */
  record Keep() implements Check {}

  /** It is compared with the answer. */
  record Compare(Hash answer, Checker.BuiltIn rule) implements Check {}
}
