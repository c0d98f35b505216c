package campjudge.sandbox.kernel;

/** Keeps the judge's descriptors from a child. Java opens its files without O_CLOEXEC. */
public final class CloseFrom {
  /** From glibc 2.34. */
  public static final boolean AVAILABLE = bind();

  private CloseFrom() {}

  private static boolean bind() {
    try {
      Libc.bind(CloseFrom.class, "libc.so.6");
      return true;
    } catch (UnsatisfiedLinkError missing) {
      return false;
    }
  }

  /**
   * Without {@link #AVAILABLE}, this misses a descriptor if the judge's table more than doubles
   * before the spawn, so a sandbox must look at what the child has. Returns 0 or the error.
   */
  public static int addTo(long[] actions, int first) {
    if (AVAILABLE) {
      return posix_spawn_file_actions_addclosefrom_np(actions, first);
    }
    long end = 2 * Proc.statusField(Libc.gettid(), "FDSize:");
    int error = 0;
    for (int descriptor = first; descriptor < end && error == 0; descriptor++) {
      error = Libc.posix_spawn_file_actions_addclose(actions, descriptor);
    }
    // EBADF: the limit on descriptors lies below the end.
    return error == Libc.EBADF ? 0 : error;
  }

  private static native int posix_spawn_file_actions_addclosefrom_np(long[] actions, int first);
}
