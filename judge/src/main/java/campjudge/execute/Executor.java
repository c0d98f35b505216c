package campjudge.execute;

import java.io.IOException;
import java.util.concurrent.Future;

/** Carries out jobs, on this machine or elsewhere. */
public interface Executor extends AutoCloseable {
  /** Never fails: trouble is a {@link JobResult.Fault}. Cancelling the future stops the job. */
  Future<JobResult> submit(Job job);

  /** Jobs that belong together. They may wait until this is closed. */
  interface Batch extends AutoCloseable {
    Future<JobResult> submit(Job job);

    @Override
    default void close() {}
  }

  default Batch batch() {
    return this::submit;
  }

  /**
   * Whether a batch's runs need no compile job before them. If their source does not compile, each
   * reports that.
   */
  default boolean compilesAheadOfBatches() {
    return false;
  }

  /** Names everything beside the task itself that its report depends on. */
  String environment(Task task) throws IOException, InterruptedException;

  /** How many jobs can run at once. */
  int parallelism();

  @Override
  void close();
}
