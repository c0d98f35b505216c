package campjudge.sandbox;

import campjudge.message.JudgeException;
import campjudge.sandbox.Outcome.Exceeded;
import campjudge.sandbox.kernel.Libc;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Watches one child from start to end: answers its requests, drains its output, enforces limits.
 */
final class Supervisor {
  private static final long POLLIN = 1L << 32;
  private static final long READABLE = 1L << 48;
  private static final long HUNG_UP = 0x10L << 48;

  /** A longer gap between turns means that the judge itself was suspended. */
  private static final long LONGEST_TURN_NANOS = 250_000_000;

  private static final int STALL_FACTOR = 10;

  /** From number 1, on arm64 and x86-64. */
  private static final List<String> SIGNALS =
      List.of(
          "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH POLL PWR SYS"
              .split(" ", -1));

  private final Command command;
  private final Starter starter;
  private final @Nullable SandboxKind sandbox;
  private final Streams streams;
  private final UsageMeter meter;
  private final SyscallHandler syscalls;
  private final FolderUsage written;
  private final InterruptiblePoll poll;
  private final int longestTickMs;

  private boolean listenerHungUp;
  private long wallNanos;
  private long nextCheckMs = 1;
  private Outcome.@Nullable Ending stoppedFor;
  private @Nullable IOException failure;

  Supervisor(
      Command command,
      Starter starter,
      Streams streams,
      ResourceLimits limits,
      @Nullable SandboxKind sandbox) {
    this.command = command;
    this.starter = starter;
    this.streams = streams;
    this.sandbox = sandbox;
    poll = new InterruptiblePoll(starter.wakeUp().number());
    boolean tree = command.access().profile() == Access.Profile.PROCESS_TREE;
    meter = new UsageMeter(tree);
    written = new FolderUsage(command.access().writable());
    syscalls = new SyscallHandler(starter, meter, limits, tree);
    // A long-lived child mostly waits, and a tree is costly to measure.
    longestTickMs =
        command.killLimits().wallMs() >= LongLivedChild.FOR_EVER_MS ? 200 : tree ? 20 : 10;
  }

  Outcome supervise(SpawnRequest request, BooleanSupplier dismissed, IntConsumer started)
      throws IOException, InterruptedException {
    long last = System.nanoTime();
    starter.start(request, syscalls);
    boolean interrupted = false;
    boolean announced = false;
    // Even a child that must die is served to its end, or the starter could wait on us for ever.
    while (!starter.finished()) {
      try {
        serve();
        if (!announced && starter.pid() != 0) {
          announced = true;
          started.accept(starter.pid());
        }
        long now = System.nanoTime();
        wallNanos += Math.min(now - last, LONGEST_TURN_NANOS);
        last = now;
        checkLimitsIfDue();
        // A child that hung up first caused its own dismissal, so how it ends still matters.
        if (stoppedFor == null && streams.outputClosedAt().isEmpty() && dismissed.getAsBoolean()) {
          stoppedFor = new Outcome.Dismissed();
        }
      } catch (IOException | RuntimeException e) {
        failure = e instanceof IOException io ? io : new IOException(e);
      }
      interrupted |= Thread.interrupted();
      if (interrupted || stoppedFor != null || failure != null) {
        killGroup();
      }
    }
    long endedAt = streams.outputClosedAt().orElse(System.nanoTime());
    killGroup();
    int[] status = new int[1];
    long cpuMs = starter.pid() == 0 ? 0 : reap(status);
    syscalls.close();
    interrupted |= Thread.interrupted();
    if (interrupted) {
      throw new InterruptedException();
    }
    return outcome(status[0], cpuMs, endedAt);
  }

  private void serve() throws IOException {
    List<PipeReader> readers = streams.readers();
    long[] polled = new long[2 + readers.size()];
    polled[0] = entry(starter.wakeUp().number());
    polled[1] = entry(listenerHungUp ? -1 : starter.listener());
    long timeoutMs = Math.max(1, nextCheckMs - wallMs());
    for (int i = 0; i < readers.size(); i++) {
      polled[2 + i] = entry(readers.get(i).descriptorToPoll());
      timeoutMs = readers.get(i).resting() ? 1 : timeoutMs;
    }
    poll.await(polled, (int) timeoutMs);
    if ((polled[0] & READABLE) != 0) {
      Libc.eventfd_read(starter.wakeUp().number(), new long[1]);
    }
    listenerHungUp |= (polled[1] & HUNG_UP) != 0;
    if ((polled[1] & READABLE) != 0) {
      starter.answerNext();
    }
    for (int i = 0; i < readers.size(); i++) {
      if ((polled[2 + i] & READABLE) != 0 || readers.get(i).resting()) {
        readers.get(i).pump();
      }
    }
  }

  private static long entry(int descriptor) {
    return Integer.toUnsignedLong(descriptor) | POLLIN;
  }

  private void checkLimitsIfDue() {
    if (stoppedFor != null
        || (wallMs() < nextCheckMs && bytesPrinted() <= command.killLimits().outputBytes())) {
      return;
    }
    // Early checks come sooner, so that a program that crashes at once still shows its memory.
    nextCheckMs = wallMs() + Math.min(3 * wallMs() + 1, longestTickMs);
    if (!starter.confined()) {
      meter.watch(starter.pid());
    }
    meter.sampleMemory();
    streams.passOnClosedOutput(starter.pid());
    stoppedFor = overMemory() && !mayStillOverflow() ? Exceeded.MEMORY : overBudget(meter.cpuMs());
    if (stoppedFor == null && meter.threads() > SyscallHandler.MAX_THREADS) {
      syscalls.refuse(Outcome.Refusal.THREAD, 0);
      stoppedFor = signalled(Libc.SIGKILL);
    }
    long wallLimit = command.killLimits().wallMs() + extraMs();
    if (stoppedFor == null && wallMs() > wallLimit) {
      if (wallMs() - meter.waitedMs() > wallLimit) {
        stoppedFor = Exceeded.WALL;
      } else if (wallMs() / STALL_FACTOR > wallLimit) {
        stoppedFor = Exceeded.STALLED;
      }
    }
  }

  private long peakBytes() {
    return Objects.requireNonNullElse(meter.peakKb(), 0L) * 1024;
  }

  private boolean overMemory() {
    return peakBytes() > command.killLimits().memoryBytes();
  }

  /**
   * Endless recursion passes the memory limit just before its stack overflows. It is left to end by
   * itself, or its ending would depend on whether a sample fell between the two.
   */
  private boolean mayStillOverflow() {
    long stackBytes = meter.stackKb() * 1024;
    return stackBytes <= command.killLimits().stackBytes()
        && peakBytes() - stackBytes <= command.killLimits().memoryBytes();
  }

  private @Nullable Exceeded overBudget(long cpuMs) {
    KillLimits killLimits = command.killLimits();
    if (bytesPrinted() > killLimits.outputBytes()
        || written.addedBytes() > killLimits.outputBytes()) {
      return Exceeded.OUTPUT;
    }
    return cpuMs > killLimits.cpuMs() + extraMs() ? Exceeded.CPU : null;
  }

  private long extraMs() {
    KillLimits.ExtraTime extra = command.killLimits().extra();
    return peakBytes() >= extra.fromBytes() ? extra.ms() : 0;
  }

  private long bytesPrinted() {
    return streams.outputBytes() + (command.errorsAreOutput() ? streams.errorBytes() : 0);
  }

  private void killGroup() {
    // A pid of 0 would mean our own group.
    if (starter.pid() > 0) {
      Libc.kill(-starter.pid(), Libc.SIGKILL);
    }
  }

  private long reap(int[] status) {
    long[] usage = new long[18];
    while (Libc.wait4(starter.pid(), status, 0, usage) < 0) {
      if (Libc.errno() != Libc.EINTR) {
        failure = Libc.failure("wait4", Libc.errno());
        break;
      }
    }
    return ((usage[0] + usage[2]) * 1_000_000 + usage[1] + usage[3] - meter.setUpMicros() + 500)
        / 1000;
  }

  /** Returns whether an interrupt came meanwhile. */
  static boolean joinFully(Thread thread) {
    try {
      thread.join();
      return false;
    } catch (InterruptedException e) {
      joinFully(thread);
      return true;
    }
  }

  private Outcome outcome(int status, long cpuMs, long endedAt) throws IOException {
    if (failure != null) {
      throw failure;
    }
    for (PipeReader reader : streams.readers()) {
      reader.pump();
    }
    starter.check(command.arguments().get(0), streams.errors().strip());
    if (starter.confined() && stoppedFor == null && !syscalls.programRan()) {
      throw new JudgeException(
          SandboxMessage.NOT_STARTED.with(command.arguments().get(0), streams.errors().strip()));
    }
    Outcome.Ending ending = stoppedFor != null ? stoppedFor : overBudget(cpuMs);
    int signal = status & 0x7f;
    if (overMemory() && !(signal == Libc.SIGSEGV && mayStillOverflow())) {
      ending = Exceeded.MEMORY;
    } else if (ending == null) {
      if (signal == Libc.SIGKILL && starter.confined() && !syscalls.mayHaveSignalledItself()) {
        throw new JudgeException(SandboxMessage.KILLED_FROM_OUTSIDE.with());
      }
      ending = signal == 0 ? new Outcome.Exited(status >> 8) : signalled(signal);
    }
    return new Outcome(
        ending,
        new Usage(cpuMs, wallMs(), meter.peakKb(), false, sandbox),
        streams.errors(),
        syscalls.refusal(),
        syscalls.opened(),
        endedAt);
  }

  private static Outcome.Ending signalled(int signal) {
    return new Outcome.Signalled(
        "SIG" + (signal <= SIGNALS.size() ? SIGNALS.get(signal - 1) : signal));
  }

  private long wallMs() {
    return wallNanos / 1_000_000;
  }
}
