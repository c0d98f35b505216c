package campjudge.author.export;

import campjudge.problem.KindMessage;
import campjudge.problem.Problem;
import campjudge.problem.TaskKind;
import java.util.List;
import java.util.Optional;

/**
 * A kind of task in the standard's terms.
 *
 * @param types what it adds to the type in {@code problem.yaml}
 */
record ExportedKind(List<String> types, Optional<TaskKind.Interactive> interactive) {
  /** Refuses every kind that the standard lacks, or defines otherwise than the problem's format. */
  static ExportedKind of(Problem problem) {
    TaskKind kind = problem.kind();
    boolean standard = problem.materials().icpcFiles().isPresent();
    if (kind instanceof TaskKind.Batch) {
      return new ExportedKind(List.of(), Optional.empty());
    }
    if (kind instanceof TaskKind.Interactive interactive) {
      return new ExportedKind(List.of(kind.label()), Optional.of(interactive));
    }
    if (standard && kind.takesOutputs()) {
      return new ExportedKind(List.of("submit-answer"), Optional.empty());
    }
    if (standard && kind instanceof TaskKind.MultiPass passes) {
      return passes.pass() instanceof TaskKind.Interactive pass
          ? new ExportedKind(List.of(pass.label(), kind.label()), Optional.of(pass))
          : new ExportedKind(List.of(kind.label()), Optional.empty());
    }
    throw Export.refusal(problem, ExportMessage.KIND.with(KindMessage.of(kind)));
  }
}
