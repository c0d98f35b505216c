package campjudge.grade;

import static campjudge.grade.SubmissionResult.rounded;

import campjudge.check.Judgement;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.language.Execution;
import campjudge.language.JudgedLimits;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.Group.CheckerPoints;
import campjudge.sandbox.Usage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The step from what the process did and what the checker said to a test's result. */
final class Verdicts {
  private Verdicts() {}

  /** The verdict and its reason, before the test's worth is taken into account. */
  static TestResult of(Task task, JobResult result) {
    if (result instanceof JobResult.Ran ran && task instanceof Task.Run run) {
      return ran.judgement() != null
          ? of(ran.judgement())
          : of(ran.execution(), run.judgedLimits());
    }
    if (result instanceof JobResult.NotCompiled rejected) {
      return TestResult.of(Verdict.CE, rejected.reason());
    }
    if (result instanceof JobResult.CompilerTimedOut) {
      return TestResult.of(Verdict.CE, VerdictMessage.COMPILER_TIMED_OUT.with());
    }
    return result instanceof JobResult.Fault fault ? fault(fault.reason()) : accepted();
  }

  private static TestResult of(Judgement judgement) {
    if (judgement instanceof Judgement.Wrong wrong) {
      return TestResult.of(Verdict.WA, wrong.reason());
    }
    if (judgement instanceof Judgement.Points points) {
      return TestResult.of(Verdict.PA, points.reason());
    }
    return judgement instanceof Judgement.Failed failed ? fault(failed.reason()) : accepted();
  }

  private static TestResult of(Execution execution, JudgedLimits limits) {
    Usage usage = execution.usage();
    Message cause = execution.cause();
    return switch (execution.status()) {
      case FINISHED -> accepted();
      case CRASHED -> TestResult.of(Verdict.RE, cause);
      case OUT_OF_TIME -> {
        VerdictMessage code =
            usage.cpuMs() > limits.nearMissMs()
                ? VerdictMessage.STOPPED_OVER_TIME
                : VerdictMessage.OVER_TIME;
        yield TestResult.of(Verdict.TLE, code.with(usage.cpuMs(), limits.timeMs()));
      }
      case IDLE -> {
        Message why = cause.isEmpty() ? VerdictMessage.MAYBE_ASLEEP.with() : cause;
        yield TestResult.of(
            Verdict.TLE, VerdictMessage.IDLE.with(usage.wallMs(), usage.cpuMs(), why));
      }
      case STALLED -> fault(VerdictMessage.MACHINE_BUSY.with());
      case OUT_OF_MEMORY -> {
        Message over = VerdictMessage.OVER_MEMORY.with(size(limits.memoryBytes()));
        yield TestResult.of(Verdict.MLE, Message.joined(CommonMessage.ABOUT, List.of(over, cause)));
      }
      case TOO_MUCH_OUTPUT ->
          TestResult.of(Verdict.OLE, VerdictMessage.OVER_OUTPUT.with(size(limits.outputBytes())));
    };
  }

  /** Adds the score, which may change the verdict. */
  static TestResult scored(
      TestResult unscored, @Nullable Judgement judgement, double worth, CheckerPoints rule) {
    if (judgement instanceof Judgement.Points points) {
      return scored(points, worth, rule);
    }
    if (unscored.verdict() != Verdict.AC) {
      return unscored;
    }
    return Double.isFinite(worth) ? unscored.scoring(worth) : fault(VerdictMessage.NO_SCORE.with());
  }

  static TestResult scored(Judgement.Points points, double worth, CheckerPoints rule) {
    double amount = points.amount();
    if (rule == CheckerPoints.FORBIDDEN) {
      return fault(VerdictMessage.SCORE_FORBIDDEN.with());
    }
    if (rule == CheckerPoints.IGNORED) {
      return accepted().scoring(worth);
    }
    if (rule == CheckerPoints.BOUNDED && amount < 0) {
      return fault(VerdictMessage.NEGATIVE_SCORE.with(Double.toString(amount)));
    }
    if (!Double.isFinite(worth)) {
      return points.absolute()
          ? accepted().scoring(amount)
          : fault(VerdictMessage.SHARE_OF_NO_MAXIMUM.with());
    }
    double full = rounded(points.absolute() ? worth : 1);
    if (rule == CheckerPoints.BOUNDED && rounded(amount) > full) {
      return fault(
          VerdictMessage.SCORE_OUT_OF_RANGE.with(Double.toString(amount), Double.toString(full)));
    }
    double score = points.absolute() ? amount : amount * worth;
    if (points.accepted() != null) {
      return (points.accepted() ? accepted() : TestResult.of(Verdict.PA, points.reason()))
          .scoring(score);
    }
    if (rounded(amount) >= full) {
      return accepted().scoring(worth);
    }
    if (rule == CheckerPoints.LEMON || (rule == CheckerPoints.HYDRO && !points.absolute())) {
      score = Math.floor(rounded(score));
    }
    Verdict verdict = rule == CheckerPoints.LEMON && score <= 0 ? Verdict.WA : Verdict.PA;
    Message share = VerdictMessage.PART_MARKS.with(Math.round(100 * amount / full));
    return TestResult.of(verdict, points.reason().isEmpty() ? share : points.reason())
        .scoring(Math.max(0, score));
  }

  private static TestResult accepted() {
    return TestResult.of(Verdict.AC, Message.none());
  }

  private static TestResult fault(Message reason) {
    return TestResult.of(Verdict.JE, reason);
  }

  private static Message size(long bytes) {
    return bytes >= 1 << 20
        ? VerdictMessage.MEBIBYTES.with(bytes >> 20)
        : VerdictMessage.BYTES.with(bytes);
  }
}
