package campjudge.web.camp;

import campjudge.grade.Evidence;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.web.data.Account;
import campjudge.web.data.Attempt;
import campjudge.web.data.Attempts;
import campjudge.web.data.ProblemAccess;
import campjudge.web.data.ProblemSettings;
import campjudge.web.data.Round;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The one place that decides what a viewer may see, as of one moment. The coach sees everything.
 */
public record Visibility(
    Account viewer,
    List<Round> rounds,
    ProblemSettings settings,
    ProblemAccess access,
    Instant now) {
  /** A round's problems are hidden until it starts. */
  public boolean showsProblem(String problem) {
    return viewer.coach() || (!isPlanned(problem) && access.isOpen(problem, rounds, now));
  }

  /** Whether it is in a round that has yet to start. */
  public boolean isPlanned(String problem) {
    return rounds.stream()
        .anyMatch(round -> !round.hasStarted(now) && round.problems().contains(problem));
  }

  public boolean showsSubmission(Attempt attempt) {
    return viewer.coach() || attempt.author().id() == viewer.id();
  }

  /** The round that a submission to this problem would now belong to. */
  public Optional<Round> runningRound(String problem) {
    return rounds.stream()
        .filter(round -> round.isRunning(now) && round.problems().contains(problem))
        .findFirst();
  }

  /** The problem's running round or, if there is none, the one that ended last. */
  public Optional<Round> latestRound(String problem) {
    return runningRound(problem).or(() -> lastEnded(problem, now));
  }

  /** The round that had ended when this submission came, which therefore counts as practice. */
  public Optional<Round> missedRound(Attempt attempt) {
    return attempt.round() == null
        ? lastEnded(attempt.problem(), attempt.created())
        : Optional.empty();
  }

  private Optional<Round> lastEnded(String problem, Instant by) {
    return rounds.stream()
        .filter(round -> round.hasEnded(by) && round.problems().contains(problem))
        .max(Comparator.comparing(Round::ends));
  }

  public boolean showsSecretTests(String problem) {
    return viewer.coach() || (settings.of(problem).testsOpen() && isInPractice(problem));
  }

  public boolean allowsStress(String problem) {
    return viewer.coach() || (settings.of(problem).stressAllowed() && isInPractice(problem));
  }

  private boolean isInPractice(String problem) {
    return showsProblem(problem) && runningRound(problem).isEmpty();
  }

  public Optional<Round> round(long id) {
    return rounds.stream().filter(round -> round.id() == id).findFirst();
  }

  boolean hidesResultsOf(Round round) {
    return !viewer.coach() && round.hidesResults(now);
  }

  /** An adjustment would give a hidden result away. ICPC rules have no points to adjust. */
  boolean showsAdjustmentsOf(Round round) {
    return round.rule() != Round.Rule.ICPC
        && !hidesResultsOf(round)
        && (viewer.coach() || !round.isFrozen(now));
  }

  /** Even in an OI round, a student may learn that a source does not compile. */
  public boolean hidesResult(Attempt attempt) {
    return (attempt.mark() == null || attempt.mark().verdict() != Verdict.CE)
        && rounds.stream()
            .anyMatch(
                round -> Objects.equals(attempt.round(), round.id()) && hidesResultsOf(round));
  }

  public Attempt shown(Attempt attempt) {
    return hidesResult(attempt) ? attempt.withoutMark() : attempt;
  }

  /** Of a secret test, only its verdict, time, memory and kind of crash are left. */
  Optional<SubmissionResult> shown(Attempt attempt, Attempts.Graded graded) {
    SubmissionResult result = graded.result();
    if (hidesResult(attempt)) {
      return Optional.empty();
    }
    if (showsSecretTests(attempt.problem()) || result.verdict() == Verdict.CE) {
      return Optional.of(result);
    }
    // A hidden problem may have replaced the one that it was submitted to.
    Set<String> samples = showsProblem(attempt.problem()) ? Set.copyOf(graded.samples()) : Set.of();
    List<TestResult> tests =
        result.tests().stream()
            .map(
                test ->
                    samples.contains(test.name()) && test.verdict() != Verdict.JE
                        ? test
                        : secret(test, result.language()))
            .toList();
    return Optional.of(result.with(Message.none(), tests));
  }

  private static TestResult secret(TestResult test, String language) {
    Message kind =
        test.verdict() == Verdict.RE ? CrashKind.of(test.reason(), language) : Message.none();
    return new TestResult(
        test.name(), test.verdict(), 0, test.usage(), false, kind, Evidence.NONE, null);
  }
}
