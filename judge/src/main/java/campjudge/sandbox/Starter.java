package campjudge.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Starts a child inside its confinement, and brings the system calls that its filter holds to a
 * {@link SyscallHandler}. This is all that differs between the sandboxes.
 */
sealed interface Starter extends AutoCloseable permits Spawner, Tracer {
  /** What to spawn, so that the arguments are run with these standard streams. */
  SpawnRequest request(
      List<String> arguments, List<String> environment, Path directory, int[] streams)
      throws IOException;

  /** The caller must then answer the listener until {@link #finished}. */
  void start(SpawnRequest request, SyscallHandler syscalls);

  /** Readable whenever there is news: a listener, a pid, or the child's end. */
  Descriptor wakeUp();

  /** Readable when a call awaits {@link #answerNext}; -1 if there is no such descriptor. */
  default int listener() {
    return -1;
  }

  default void answerNext() throws IOException {}

  /** Told as the last trusted code in the child ends. */
  default void launching(int child, boolean tree) throws IOException {}

  boolean confined();

  /** Whether the child can name no process but its own. */
  default boolean hasOwnPids() {
    return false;
  }

  /** What the child may read. */
  List<Path> readable();

  /** 0 until the child has started. It is then our own child, and leads its process group. */
  int pid();

  /** Whether the child has ended, or will never start. The caller reaps it. */
  boolean finished();

  /**
   * Throws if the child could not be started or followed. Call only once it has finished.
   *
   * @param errors what was written to its standard error
   */
  void check(String program, String errors) throws IOException;

  @Override
  void close();
}
