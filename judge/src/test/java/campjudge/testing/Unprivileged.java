package campjudge.testing;

import campjudge.execute.Threads;
import campjudge.sandbox.kernel.Libc;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** Does work on a thread without root's powers, so that file permissions hold for any user. */
public final class Unprivileged {
  private static final int CAPABILITY_VERSION_3 = 0x20080522;

  private Unprivileged() {}

  public static <T> T call(Callable<T> work) throws IOException, InterruptedException {
    var task =
        new FutureTask<>(
            () -> {
              Libc.check(Libc.capset(new int[] {CAPABILITY_VERSION_3, 0}, new int[6]), "capset");
              return work.call();
            });
    new Thread(task).start();
    return Threads.await(task);
  }
}
