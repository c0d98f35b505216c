package campjudge.sandbox.kernel;

import campjudge.message.JudgeException;
import campjudge.sandbox.SandboxMessage;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The C library. But for {@code struct stat} and where noted, the constants and layouts in this
 * package are the same on arm64 and x86-64.
 */
public final class Libc {
  public static final int EPERM = 1;
  public static final int ENOENT = 2;
  static final int ESRCH = 3;
  public static final int EINTR = 4;
  static final int EBADF = 9;
  public static final int EAGAIN = 11;
  static final int EACCES = 13;
  static final int EFAULT = 14;
  public static final int EBUSY = 16;
  static final int EINVAL = 22;
  static final int ENOSYS = 38;

  public static final int O_RDONLY = 0;
  public static final int O_WRONLY = 1;
  public static final int O_RDWR = 2;
  public static final int O_CREAT = 0x40;
  public static final int O_TRUNC = 0x200;
  public static final int O_NONBLOCK = 0x800;
  public static final int O_CLOEXEC = 0x80000;
  static final int O_PATH = 0x200000;

  public static final int F_SETFL = 4;

  public static final int SIGKILL = 9;
  public static final int SIGSEGV = 11;
  public static final int WEXITED_WNOWAIT = 4 | 0x01000000;

  /** Before 2.33, glibc has no function for this call. */
  private static final long FSTATAT = Platform.isIntel() ? 262 : 79;

  static {
    bind(Libc.class, "libc.so.6");
  }

  private Libc() {}

  /** Binds all of a class's native methods now, so that a restricted thread never has to. */
  static void bind(Class<?> methods, String library) {
    Native.register(
        methods,
        NativeLibrary.getInstance(library, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8")));
  }

  public static int errno() {
    return Native.getLastError();
  }

  /** Passes on a call's result, or throws if it signals an error. */
  public static int check(long result, String call) throws IOException {
    if (result < 0) {
      throw failure(call, errno());
    }
    return (int) result;
  }

  public static IOException failure(String call, int errno) {
    return new JudgeException(SandboxMessage.CALL_FAILED.with(call, strerror(errno)));
  }

  public static native String strerror(int errno);

  public static native long syscall(long number, long first, long second, long third, long fourth);

  static native long syscall(long number, long[] first, long second, long third);

  static native long syscall(long number, long first, long second, long[] third, long fourth);

  private static native long syscall(
      long number, long first, String second, byte[] third, long fourth);

  private static native long syscall(
      long number, long first, String second, long[] third, long fourth);

  public static native int open(String path, int flags);

  public static native int open(String path, int flags, int mode);

  public static native int close(int descriptor);

  static native long read(int descriptor, byte[] buffer, long count);

  public static native long read(int descriptor, ByteBuffer buffer, long count);

  public static native long write(int descriptor, ByteBuffer buffer, long count);

  public static native int pipe2(int[] ends, int flags);

  static native int memfd_create(String name, int flags);

  static native long sendfile(int to, int from, long offsetAddress, long count);

  static native int fchmod(int descriptor, int mode);

  public static native int mkfifo(String path, int mode);

  public static native int fcntl(int descriptor, int command, long argument);

  public static native int ioctl(int descriptor, long request, long[] argument);

  public static native int ioctl(int descriptor, long request, long argument);

  static native long pread(int descriptor, byte[] buffer, long count, long offset);

  static native long pwrite(int descriptor, byte[] buffer, long count, long offset);

  static native long readlink(String path, byte[] target, long room);

  static int fstatat(int folder, String path, byte[] status, int flags) {
    return (int) syscall(FSTATAT, folder, path, status, flags);
  }

  static int fstatat(int folder, String path, long[] status, int flags) {
    return (int) syscall(FSTATAT, folder, path, status, flags);
  }

  static native long ptrace(int request, int thread, long address, long data);

  static native long ptrace(int request, int thread, long address, long[] data);

  public static native int poll(long[] descriptors, long count, int timeoutMs);

  public static native int eventfd(int initial, int flags);

  public static native int eventfd_read(int descriptor, long[] value);

  public static native int eventfd_write(int descriptor, long value);

  public static native int prctl(int option, long first, long second, long third, long fourth);

  public static native int capset(int[] header, int[] sets);

  public static native int prlimit(
      int pid, int resource, long @Nullable [] limit, long @Nullable [] oldLimit);

  public static native int gettid();

  public static native int getpgid(int pid);

  public static native int kill(int pid, int signal);

  public static native int waitid(int type, int pid, long[] info, int options);

  public static native int wait4(int pid, int[] status, int options, long[] usage);

  public static native int clock_getcpuclockid(int pid, int[] clock);

  public static native int clock_gettime(int clock, long[] time);

  public static native int posix_spawn(
      int[] pid, long path, long[] actions, long[] attributes, long[] argv, long[] envp);

  public static native int posix_spawn_file_actions_init(long[] actions);

  public static native int posix_spawn_file_actions_destroy(long[] actions);

  public static native int posix_spawn_file_actions_adddup2(long[] actions, int from, int to);

  public static native int posix_spawn_file_actions_addchdir_np(long[] actions, String path);

  static native int posix_spawn_file_actions_addclose(long[] actions, int descriptor);

  public static native int posix_spawnattr_init(long[] attributes);

  public static native int posix_spawnattr_setflags(long[] attributes, short flags);

  public static native int posix_spawnattr_setsigmask(long[] attributes, long[] signals);

  public static native int posix_spawnattr_setsigdefault(long[] attributes, long[] signals);
}
