package campjudge.sandbox;

import campjudge.message.JudgeException;
import campjudge.sandbox.kernel.Libc;
import campjudge.sandbox.kernel.Proc;
import campjudge.sandbox.kernel.Ptrace;
import campjudge.sandbox.kernel.SeccompFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The thread that starts one child through bubblewrap, and traces it. Tracing does the work of a
 * seccomp listener, and the kernel kills all that is traced when the judge ends.
 */
final class Tracer implements Starter {
  private static final int PR_SET_CHILD_SUBREAPER = 36;
  private static final int STANDARD_STREAMS = 3;

  /** Being a subreaper is a switch of the whole process. */
  private static final Object ADOPTING = new Object();

  private final List<String> bubblewrap;
  private final SeccompFilter filter;
  private final List<Path> readable;
  private final boolean ownPids;
  private final Descriptor wakeUp;

  /** Bubblewrap waits for the end of this pipe, so it does nothing before it is traced. */
  private final Pipe hold;

  private @Nullable Descriptor filterFile;
  private @Nullable Thread thread;
  private @Nullable IOException failure;
  private int wrapper;
  private volatile int pid;
  private volatile boolean finished;

  /**
   * @param bubblewrap the program and its options
   */
  Tracer(List<String> bubblewrap, SeccompFilter filter, List<Path> readable, boolean ownPids)
      throws IOException {
    this.bubblewrap = bubblewrap;
    this.filter = filter;
    this.readable = readable;
    this.ownPids = ownPids;
    wakeUp = Descriptor.event();
    try {
      hold = Pipe.open();
    } catch (IOException e) {
      wakeUp.close();
      throw e;
    }
  }

  @Override
  public SpawnRequest request(
      List<String> arguments, List<String> environment, Path directory, int[] streams)
      throws IOException {
    Descriptor file = filter.asFile();
    filterFile = file;
    List<String> line = new ArrayList<>(bubblewrap);
    line.addAll(List.of("--args", "3", "--seccomp", "4", "--"));
    line.addAll(arguments);
    int[] passed = {streams[0], streams[1], streams[2], hold.readEnd().number(), file.number()};
    return new SpawnRequest(line, environment, directory, passed);
  }

  @Override
  public void start(SpawnRequest request, SyscallHandler syscalls) {
    var tracing = new Thread(null, () -> run(request, syscalls), "sandbox-tracer", 1 << 19);
    tracing.setDaemon(true);
    thread = tracing;
    tracing.start();
  }

  private void run(SpawnRequest request, SyscallHandler syscalls) {
    try (var ptrace = new Ptrace()) {
      int[] spawned = new int[1];
      int error = request.spawn(spawned);
      if (error != 0) {
        throw new JudgeException(
            SandboxMessage.NOT_STARTED.with(bubblewrap.get(0), Libc.strerror(error)));
      }
      wrapper = spawned[0];
      if (!ptrace.seize(wrapper)) {
        throw new JudgeException(SandboxMessage.NOT_TRACED.with(Libc.strerror(Libc.errno())));
      }
      hold.close();
      follow(ptrace, syscalls);
    } catch (IOException e) {
      failure = e;
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      failure = new IOException(e);
    } finally {
      endWrapper();
      finished = true;
      Libc.eventfd_write(wakeUp.number(), 1);
    }
  }

  private void follow(Ptrace ptrace, SyscallHandler syscalls) throws IOException {
    while (true) {
      Ptrace.Event event = ptrace.await();
      if (event.kind() == Ptrace.Kind.ENDED && event.thread() == (pid == 0 ? wrapper : pid)) {
        return;
      }
      if (event.kind() == Ptrace.Kind.EXECUTED && pid == 0 && event.thread() != wrapper) {
        adopt(event.thread());
      }
      ptrace.resume(event, syscalls);
    }
  }

  /**
   * Takes the place of bubblewrap's own process. That one would blur a signal into an exit status,
   * and hold the child's streams open after the child has closed them.
   */
  private void adopt(int child) throws IOException {
    synchronized (ADOPTING) {
      Libc.check(Libc.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), "prctl");
      endWrapper();
      Libc.prctl(PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0);
    }
    try {
      if (Proc.descriptors(child).stream().anyMatch(number -> number >= STANDARD_STREAMS)) {
        throw new JudgeException(SandboxMessage.DESCRIPTOR_INHERITED.with());
      }
      Mounts.lockFolders(child);
    } finally {
      // Only now, since the supervisor may kill it at once; and always, since it must be reaped.
      pid = child;
      Libc.eventfd_write(wakeUp.number(), 1);
    }
  }

  private void endWrapper() {
    if (wrapper != 0) {
      Libc.kill(wrapper, Libc.SIGKILL);
      Ptrace.reap(wrapper);
      wrapper = 0;
    }
  }

  @Override
  public Descriptor wakeUp() {
    return wakeUp;
  }

  @Override
  public boolean confined() {
    return true;
  }

  @Override
  public boolean hasOwnPids() {
    return ownPids;
  }

  @Override
  public List<Path> readable() {
    return readable;
  }

  @Override
  public int pid() {
    return pid;
  }

  @Override
  public boolean finished() {
    return finished;
  }

  @Override
  public void check(String program, String errors) throws IOException {
    if (failure != null) {
      throw failure;
    }
    if (pid == 0) {
      throw new JudgeException(SandboxMessage.NOT_STARTED.with(program, errors));
    }
  }

  @Override
  public void close() {
    if (thread != null && Supervisor.joinFully(thread)) {
      Thread.currentThread().interrupt();
    }
    if (filterFile != null) {
      filterFile.close();
    }
    hold.close();
    wakeUp.close();
  }
}
