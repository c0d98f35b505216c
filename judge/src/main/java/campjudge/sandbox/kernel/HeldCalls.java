package campjudge.sandbox.kernel;

import java.io.IOException;

/** Decides the system calls that a filter holds. */
public interface HeldCalls {
  int GO_ON = Integer.MIN_VALUE;

  /**
   * Returns {@link #GO_ON}, or what the call returns: minus its error, if it fails.
   *
   * @param caller the thread that makes the call
   * @param arguments the first four
   */
  int answer(int number, int caller, long[] arguments) throws IOException;
}
