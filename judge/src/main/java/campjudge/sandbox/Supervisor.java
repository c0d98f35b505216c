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

  private final Command command;
  private final Spawner spawner;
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

  Supervisor(Command command, Spawner spawner, Streams streams, ResourceLimits limits) {
    this.command = command;
    this.spawner = spawner;
    this.streams = streams;
    poll = new InterruptiblePoll(spawner.wakeUp().number());
    boolean tree = command.access().profile() == Access.Profile.PROCESS_TREE;
    meter = new UsageMeter(tree);
    written = new FolderUsage(command.access().writable());
    syscalls = new SyscallHandler(spawner, meter, limits, tree, spawner.readable());
    // A long-lived child mostly waits, and a tree is costly to measure.
    longestTickMs =
        command.killLimits().wallMs() >= LongLivedChild.FOR_EVER_MS ? 200 : tree ? 20 : 10;
  }

  Outcome supervise(SpawnRequest request, BooleanSupplier dismissed, IntConsumer started)
      throws IOException, InterruptedException {
    long last = System.nanoTime();
    spawner.start(request);
    boolean interrupted = false;
    boolean announced = false;
    // Even a child that must die is served to its end, or the spawner could wait on us for ever.
    while (!spawner.finished()) {
      try {
        serve();
        if (!announced && spawner.pid() != 0) {
          announced = true;
          started.accept(spawner.pid());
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
    long cpuMs = spawner.pid() == 0 ? 0 : reap(status);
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
    polled[0] = entry(spawner.wakeUp().number());
    polled[1] = entry(listenerHungUp ? -1 : spawner.listener());
    long timeoutMs = Math.max(1, nextCheckMs - wallMs());
    for (int i = 0; i < readers.size(); i++) {
      polled[2 + i] = entry(readers.get(i).descriptorToPoll());
      timeoutMs = readers.get(i).resting() ? 1 : timeoutMs;
    }
    poll.await(polled, (int) timeoutMs);
    if ((polled[0] & READABLE) != 0) {
      Libc.eventfd_read(spawner.wakeUp().number(), new long[1]);
    }
    listenerHungUp |= (polled[1] & HUNG_UP) != 0;
    if ((polled[1] & READABLE) != 0) {
      syscalls.answerNext();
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
    if (!spawner.confined()) {
      meter.watch(spawner.pid());
    }
    meter.sampleMemory();
    streams.passOnClosedOutput(spawner.pid());
    stoppedFor = overBudget(meter.cpuMs());
    if (stoppedFor == null && meter.threads() > SyscallHandler.MAX_THREADS) {
      syscalls.refuse(Outcome.Refusal.THREAD, 0);
      stoppedFor = signalled(Libc.SIGKILL);
    }
    long wallLimit = command.killLimits().wallMs();
    if (stoppedFor == null && wallMs() > wallLimit) {
      if (wallMs() - meter.waitedMs() > wallLimit) {
        stoppedFor = Exceeded.WALL;
      } else if (wallMs() / STALL_FACTOR > wallLimit) {
        stoppedFor = Exceeded.STALLED;
      }
    }
  }

  private @Nullable Exceeded overBudget(long cpuMs) {
    KillLimits killLimits = command.killLimits();
    Long peakKb = meter.peakKb();
    if (peakKb != null && peakKb * 1024 > killLimits.memoryBytes()) {
      return Exceeded.MEMORY;
    }
    if (bytesPrinted() > killLimits.outputBytes()
        || written.addedBytes() > killLimits.outputBytes()) {
      return Exceeded.OUTPUT;
    }
    return cpuMs > killLimits.cpuMs() ? Exceeded.CPU : null;
  }

  private long bytesPrinted() {
    return streams.outputBytes() + (command.errorsAreOutput() ? streams.errorBytes() : 0);
  }

  private void killGroup() {
    // A pid of 0 would mean our own group.
    if (spawner.pid() > 0) {
      Libc.kill(-spawner.pid(), Libc.SIGKILL);
    }
  }

  private long reap(int[] status) {
    long[] usage = new long[18];
    while (Libc.wait4(spawner.pid(), status, 0, usage) < 0) {
      if (Libc.errno() != Libc.EINTR) {
        failure = Libc.failure("wait4", Libc.errno());
        break;
      }
    }
    return ((usage[0] + usage[2]) * 1_000_000 + usage[1] + usage[3] + 500) / 1000;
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
    if (spawner.pid() == 0) {
      throw spawner.failure(command.arguments().get(0));
    }
    for (PipeReader reader : streams.readers()) {
      reader.pump();
    }
    if (spawner.confined() && stoppedFor == null && !syscalls.programRan()) {
      throw new JudgeException(
          SandboxMessage.NOT_STARTED.with(command.arguments().get(0), streams.errors().strip()));
    }
    Outcome.Ending ending = stoppedFor != null ? stoppedFor : overBudget(cpuMs);
    if (ending == null) {
      int signal = status & 0x7f;
      if (signal == Libc.SIGKILL && spawner.confined() && !syscalls.mayHaveSignalledItself()) {
        throw new JudgeException(SandboxMessage.KILLED_FROM_OUTSIDE.with());
      }
      ending = signal == 0 ? new Outcome.Exited(status >> 8) : signalled(signal);
    }
    return new Outcome(
        ending,
        new Usage(cpuMs, wallMs(), meter.peakKb()),
        streams.errors(),
        syscalls.refusal(),
        syscalls.opened(),
        endedAt);
  }

  private static Outcome.Ending signalled(int signal) {
    return new Outcome.Signalled(
        "SIG" + Objects.requireNonNullElse(Libc.sigabbrev_np(signal), String.valueOf(signal)));
  }

  private long wallMs() {
    return wallNanos / 1_000_000;
  }
}
