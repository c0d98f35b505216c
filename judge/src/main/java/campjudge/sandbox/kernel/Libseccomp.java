package campjudge.sandbox.kernel;

/** The system's libseccomp, which knows each architecture's call numbers and writes the BPF. */
public final class Libseccomp {
  static final int ALLOW = 0x7fff0000;
  static final int NOTIFY = 0x7fc00000;
  static final int TRACE = 0x7ff00000;
  static final int OPTIMIZE = 8;
  static final int AS_BINARY_TREE = 2;

  static final int NOT_EQUAL = 1;
  static final int AT_LEAST = 5;
  static final int MASKED_EQUAL = 7;

  static {
    Libc.bind(Libseccomp.class, "libseccomp.so.2");
  }

  private Libseccomp() {}

  static int failWith(int errno) {
    return 0x00050000 | errno;
  }

  static native long seccomp_init(int defaultAction);

  static native int seccomp_attr_set(long context, int attribute, int value);

  static native void seccomp_release(long context);

  /** Negative for a call that this architecture lacks. */
  public static native int seccomp_syscall_resolve_name(String name);

  static native int seccomp_rule_add_array(
      long context, int action, int call, int count, long[] comparisons);

  static native int seccomp_export_bpf(long context, int descriptor);
}
