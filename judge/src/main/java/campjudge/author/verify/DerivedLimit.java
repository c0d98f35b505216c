package campjudge.author.verify;

import campjudge.author.verify.TimeMargin.Timed;
import campjudge.author.verify.Verified.Status;
import campjudge.author.verify.Verified.Trial;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.language.Source;
import campjudge.message.CommonMessage;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.setter.SampleSubmission;
import campjudge.problem.setter.SetterFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A time limit for a package that states none. The runs that it rests on are cached like any
 * others, so it stays the same from one command to the next.
 *
 * @param slowest the run that decided it
 * @param leftOut those that should have bounded it, but do not run here as expected, the most
 *     surprising first
 */
public record DerivedLimit(long timeMs, Timed slowest, List<Trial> leftOut) {
  private static final int MAX_NAMED = 3;
  private static final Set<Verdict> PASSED = Set.of(Verdict.AC, Verdict.PA, Verdict.SKIP);

  /** Times the sample submissions that bound the limit, and that behave as expected. */
  public static DerivedLimit of(Grader grader, OpenProblem open, SetterFiles.Timing timing)
      throws IOException, InterruptedException {
    Problem problem = open.problem();
    List<SampleSubmission> samples =
        problem.setterFiles().submissions().stream()
            .filter(sample -> !sample.timedOn().isEmpty())
            .toList();
    List<Trial> trials = new Verification(grader).tryAll(open, samples, () -> {});
    List<Trial> leftOut =
        trials.stream()
            .filter(t -> t.status() != Status.AS_EXPECTED)
            .sorted(Comparator.comparing(Trial::status).reversed())
            .toList();
    for (Trial trial : leftOut) {
      if (trial.status() == Status.JUDGE_ERROR && !failsToBuildOnly(grader, open, trial.sample())) {
        // Leaving it out would give a tighter limit than a sound machine does.
        throw new JudgeException(
            VerifyMessage.CANNOT_DERIVE_LIMIT.with(problem.name(), findings(trial)));
      }
    }
    Optional<Timed> slowest =
        trials.stream()
            .flatMap(trial -> trial.timesOn(trial.sample().timedOn()::contains))
            .max(Comparator.comparingLong(Timed::cpuMs));
    if (slowest.isEmpty()
        || (!leftOut.isEmpty() && trials.stream().noneMatch(DerivedLimit::passes))) {
      throw new BadInputException(
          problem.root(),
          leftOut.isEmpty()
              ? VerifyMessage.NO_LIMIT.with()
              : VerifyMessage.NO_LIMIT_BECAUSE.with(findings(leftOut.get(0))));
    }
    return new DerivedLimit(timing.limitFor(slowest.get().cpuMs()), slowest.get(), leftOut);
  }

  /** Whether the judge fails at building this program, while its language's compiler answers. */
  private static boolean failsToBuildOnly(Grader grader, OpenProblem open, SampleSubmission sample)
      throws IOException, InterruptedException {
    Source source = open.adapt(Verification.read(open, sample));
    return grader.compile(source).verdict() == Verdict.JE
        && grader.compile(new Source(source.language(), List.of())).verdict() != Verdict.JE;
  }

  private static boolean passes(Trial trial) {
    SubmissionResult result = trial.result();
    return result != null
        && trial.status() == Status.AS_EXPECTED
        && result.tests().stream()
            .filter(test -> trial.sample().timedOn().contains(test.name()))
            .allMatch(test -> PASSED.contains(test.verdict()));
  }

  /** For the problem's guesses. */
  public Message guess() {
    if (leftOut.isEmpty()) {
      return VerifyMessage.LIMIT_GUESSED.with(timeMs, slowest.submission());
    }
    Message names =
        Message.list(
            leftOut.stream().limit(MAX_NAMED).map(trial -> trial.sample().name()).toList());
    int more = leftOut.size() - MAX_NAMED;
    return more > 0
        ? VerifyMessage.LIMIT_GUESSED_WITHOUT_MORE.with(timeMs, slowest.submission(), names, more)
        : VerifyMessage.LIMIT_GUESSED_WITHOUT.with(timeMs, slowest.submission(), names);
  }

  /** How it was derived, then why the first few submissions were left out. */
  public List<Message> notes(Problem problem) {
    List<Message> notes = new ArrayList<>();
    notes.add(
        VerifyMessage.LIMIT_DERIVED.with(
            problem.name(), timeMs, slowest.submission(), slowest.cpuMs()));
    for (Trial trial : leftOut.subList(0, Math.min(MAX_NAMED, leftOut.size()))) {
      Message firstLine = findings(trial).mapText(text -> text.lines().findFirst().orElse(""));
      notes.add(VerifyMessage.LEFT_OUT_OF_LIMIT.with(firstLine));
    }
    return notes;
  }

  private static Message findings(Trial trial) {
    return CommonMessage.ABOUT.with(trial.sample().name(), Message.clauses(trial.findings()));
  }
}
