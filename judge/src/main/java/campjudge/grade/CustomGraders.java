package campjudge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.execute.Check;
import campjudge.execute.Task;
import campjudge.execute.WorkingFolder;
import campjudge.language.JudgedLimits;
import campjudge.message.Message;
import campjudge.problem.Group;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Runs the custom graders of the legacy ICPC format. One reads a line such as {@code AC 30} for
 * each of a group's children, and prints such a line for the group.
 */
record CustomGraders(StagedProblem staged, Dispatcher dispatcher) {
  private static final JudgedLimits LIMITS =
      new JudgedLimits(JudgedLimits.TOOL.timeMs(), JudgedLimits.TOOL.memoryBytes(), 1 << 20);
  private static final int QUOTED_CHARS = 60;
  private static final Map<String, Verdict> VERDICTS =
      Map.of(
          "AC",
          Verdict.AC,
          "WA",
          Verdict.WA,
          "RTE",
          Verdict.RE,
          "TLE",
          Verdict.TLE,
          "MLE",
          Verdict.MLE,
          "OLE",
          Verdict.OLE,
          "JE",
          Verdict.JE);
  private static final Pattern REPLY =
      Pattern.compile("([A-Z]+)\\s+(-?(?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d+)?)");

  Subtotal grade(Group group, List<Subtotal> children) throws IOException, InterruptedException {
    Group.CustomGrader grader = Objects.requireNonNull(group.policy().grader());
    Blobs blobs = staged.blobs();
    String lines = children.stream().map(CustomGraders::line).collect(Collectors.joining());
    var task =
        new Task.Run(
            staged.sourceOf(grader.program()),
            grader.arguments(),
            blobs.add(lines.getBytes(UTF_8)),
            LIMITS,
            new Check.KeepOutput(),
            WorkingFolder.EMPTY);
    ProgramRun run = ProgramRun.of(task, dispatcher.perform(task).report());
    if (run.output() != null && !blobs.contains(run.output())) {
      // A journal keeps a result without its output.
      run = ProgramRun.of(task, dispatcher.performAnew(task).report());
    }
    Hash output = run.output();
    String name = group.name().isEmpty() ? "data" : group.name();
    return run.verdict() != Verdict.AC || output == null
        ? Subtotal.fault(
            VerdictMessage.CUSTOM_GRADER_FAILED.with(name, run.verdict().name(), run.reason()))
        : read(new String(blobs.read(output), UTF_8).strip(), name, group, children);
  }

  private static Subtotal read(String reply, String name, Group group, List<Subtotal> children) {
    Matcher parts = REPLY.matcher(reply);
    Verdict verdict = parts.matches() ? VERDICTS.get(parts.group(1)) : null;
    if (verdict == null || !Double.isFinite(Double.parseDouble(parts.group(2)))) {
      String start = reply.substring(0, Math.min(reply.length(), QUOTED_CHARS));
      return Subtotal.fault(
          VerdictMessage.CUSTOM_GRADER_REPLY.with(name, start.replaceAll("\\p{Cc}", " ")));
    }
    if (verdict == Verdict.JE) {
      return Subtotal.fault(VerdictMessage.CUSTOM_GRADER_GAVE_UP.with(name));
    }
    if (verdict == Verdict.AC) {
      return Subtotal.graded(
          group, verdict, Message.none(), Double.parseDouble(parts.group(2)), children);
    }
    // The format ignores the score that comes with a rejection.
    return children.stream()
        .filter(child -> code(child).equals(parts.group(1)))
        .findFirst()
        .map(cause -> Subtotal.graded(group, cause.verdict(), cause.reason(), 0, children))
        .orElse(
            Subtotal.graded(
                group, verdict, VerdictMessage.CUSTOM_GRADER_REJECTED.with(name), 0, children));
  }

  private static String line(Subtotal child) {
    return code(child)
        + " "
        + BigDecimal.valueOf(child.score()).stripTrailingZeros().toPlainString()
        + "\n";
  }

  /** The format has only these four. */
  private static String code(Subtotal child) {
    return switch (child.verdict()) {
      case AC, PA -> "AC";
      case RE, MLE -> "RTE";
      case TLE -> "TLE";
      default -> "WA";
    };
  }
}
