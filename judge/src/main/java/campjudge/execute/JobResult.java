package campjudge.execute;

import campjudge.check.Judgement;
import campjudge.language.Execution;
import campjudge.message.Message;
import campjudge.store.Hash;
import org.jspecify.annotations.Nullable;

/** What happened to a job. */
public sealed interface JobResult {
  /** The source compiles. */
  record Compiled() implements JobResult {}

  /** The source does not compile. */
  record NotCompiled(Message reason) implements JobResult {}

  /** The compiler used up its time, which on a faster machine it might not have. */
  record CompilerTimedOut() implements JobResult {}

  /**
   * The program ran.
   *
   * @param judgement null unless the output was checked
   * @param output null unless the output was kept
   * @param origin null if it ran on this machine
   */
  record Ran(
      Execution execution,
      @Nullable Judgement judgement,
      @Nullable Hash output,
      @Nullable Origin origin)
      implements JobResult {
    public Ran(Execution execution, @Nullable Judgement judgement, @Nullable Hash output) {
      this(execution, judgement, output, null);
    }
  }

  /** The worker that ran a program, and with what. */
  record Origin(String worker, String toolchain) {
    public Origin {
      // Every result of a contest holds one.
      worker = worker.intern();
      toolchain = toolchain.intern();
    }
  }

  /** The judge or its machine failed. */
  record Fault(Message reason) implements JobResult {}
}
