package campjudge.sandbox.kernel;

import campjudge.message.JudgeException;
import campjudge.sandbox.Access;
import campjudge.sandbox.Descriptor;
import campjudge.sandbox.Pipe;
import campjudge.sandbox.SandboxMessage;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.io.IOException;

/** A policy compiled to BPF, ready for any number of threads to install. */
public final class SeccompFilter {
  /** Who is given the calls that a filter holds. */
  public enum Holder {
    LISTENER,
    TRACER
  }

  private static final long SET_MODE_FILTER = 1;
  private static final long NEW_LISTENER = 1 << 3;

  /** Otherwise kernels before 5.16 slow the program down with speculation barriers. */
  private static final long SPEC_ALLOW = 1 << 2;

  /** From Linux 5.19: no signal ends a call that the supervisor has begun to answer. */
  private static final long WAIT_KILLABLE = 1 << 5;

  private static final int INSTRUCTION_BYTES = 8;
  private static final int MAX_INSTRUCTIONS = 4096;

  private final long seccompCall = Libseccomp.seccomp_syscall_resolve_name("seccomp");
  private final Memory instructions;

  public SeccompFilter(Access.Profile profile, Holder holder) throws IOException {
    long context = Libseccomp.seccomp_init(Libseccomp.failWith(Libc.ENOSYS));
    try (Pipe pipe = Pipe.open()) {
      // The kernel runs a new filter on every call number, so a long list slows each start.
      // Before version 2.5, libseccomp declines this and writes the list.
      Libseccomp.seccomp_attr_set(context, Libseccomp.OPTIMIZE, Libseccomp.AS_BINARY_TREE);
      int hold = holder == Holder.LISTENER ? Libseccomp.NOTIFY : Libseccomp.TRACE;
      for (SyscallPolicy.Rule rule : SyscallPolicy.rules(profile, hold)) {
        add(context, rule);
      }
      require(Libseccomp.seccomp_export_bpf(context, pipe.writeEnd().number()), "export");
      byte[] bpf = new byte[MAX_INSTRUCTIONS * INSTRUCTION_BYTES];
      int length = Libc.check(Libc.read(pipe.readEnd().number(), bpf, bpf.length), "read");
      instructions = new Memory(length);
      instructions.write(0, bpf, 0, length);
    } finally {
      Libseccomp.seccomp_release(context);
    }
  }

  private static void add(long context, SyscallPolicy.Rule rule) throws IOException {
    int call = Libseccomp.seccomp_syscall_resolve_name(rule.call());
    if (call >= 0) {
      SyscallPolicy.Condition when = rule.condition();
      long[] comparison =
          when == null
              ? new long[3]
              : new long[] {
                when.argument() | ((long) when.comparison() << 32), when.first(), when.second()
              };
      require(
          Libseccomp.seccomp_rule_add_array(
              context, rule.action(), call, when == null ? 0 : 1, comparison),
          rule.call());
    }
  }

  private static void require(int result, String step) throws IOException {
    if (result < 0) {
      throw new JudgeException(SandboxMessage.FILTER_FAILED.with(step, Libc.strerror(-result)));
    }
  }

  /** The instructions in a new file, for another program to install. */
  public Descriptor asFile() throws IOException {
    var file = InputCopy.emptyFile();
    int bytes = (int) instructions.size();
    if (Libc.pwrite(file.number(), instructions.getByteArray(0, bytes), bytes, 0) != bytes) {
      IOException failure = Libc.failure("pwrite", Libc.errno());
      file.close();
      throw failure;
    }
    return file;
  }

  /** The kernel's {@code struct sock_fprog}. */
  public long[] program() {
    return new long[] {instructions.size() / INSTRUCTION_BYTES, Pointer.nativeValue(instructions)};
  }

  /** Filters the calling thread and returns the listener, or -1. */
  public int install(long[] program) {
    long flags = NEW_LISTENER | SPEC_ALLOW;
    long listener = Libc.syscall(seccompCall, SET_MODE_FILTER, flags | WAIT_KILLABLE, program, 0);
    boolean tooOld = listener < 0 && Libc.errno() == Libc.EINVAL;
    return (int)
        (tooOld ? Libc.syscall(seccompCall, SET_MODE_FILTER, flags, program, 0) : listener);
  }
}
