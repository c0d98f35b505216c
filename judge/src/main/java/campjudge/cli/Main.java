package campjudge.cli;

import campjudge.store.Cache;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The process: everything else returns an exit status. */
public final class Main {
  private static final int CLEAN_UP_SECONDS = 15;

  private Main() {}

  public static void main(String[] arguments) {
    Arguments given = Arguments.of(arguments);
    if (given.others().size() > 1 && !given.others().contains("--help")) {
      WarmUp.start(given.first().equals("grade") && given.others().contains("--json"));
    }
    Thread main = Thread.currentThread();
    var finished = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> unwind(main, finished)));
    int status = ExitStatus.JUDGE_FAULT;
    try {
      status = JudgeCommand.run(Console.ofProcess(), Cache.defaultRoot(), arguments);
    } catch (Error e) {
      // Left to the JVM, this would exit with 1, which blames the contestant.
      System.err.println("judge: " + e);
    } finally {
      finished.countDown();
    }
    System.exit(status);
  }

  /** On Ctrl-C, the command ends as on any failure: it closes what it opened. */
  private static void unwind(Thread main, CountDownLatch finished) {
    main.interrupt();
    try {
      finished.await(CLEAN_UP_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
