package campjudge.sandbox;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The C library. But for {@code struct stat}, every constant and structure layout used in this
 * package is the same on arm64 and x86-64.
 */
final class Libc {
  static final int EPERM = 1;
  static final int ENOENT = 2;
  static final int EINTR = 4;
  static final int EBADF = 9;
  static final int EAGAIN = 11;
  static final int EACCES = 13;
  static final int EFAULT = 14;
  static final int EBUSY = 16;
  static final int EINVAL = 22;
  static final int ENOSYS = 38;

  static final int O_RDONLY = 0;
  static final int O_WRONLY = 1;
  static final int O_RDWR = 2;
  static final int O_TRUNC = 0x200;
  static final int O_NONBLOCK = 0x800;
  static final int O_CLOEXEC = 0x80000;
  static final int O_PATH = 0x200000;

  static final int SIGKILL = 9;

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

  static int errno() {
    return Native.getLastError();
  }

  /** Passes on a call's result, or throws if it signals an error. */
  static int check(long result, String action) throws IOException {
    if (result < 0) {
      throw failure(action, errno());
    }
    return (int) result;
  }

  static IOException failure(String action, int errno) {
    return new IOException("cannot " + action + ": " + strerror(errno));
  }

  static native String strerror(int errno);

  static native @Nullable String sigabbrev_np(int signal);

  static native long syscall(long number, long first, long second, long third, long fourth);

  static native long syscall(long number, long[] first, long second, long third);

  static native long syscall(long number, long first, long second, long[] third, long fourth);

  static native int open(String path, int flags);

  static native int close(int descriptor);

  static native long read(int descriptor, byte[] buffer, long count);

  static native long read(int descriptor, ByteBuffer buffer, long count);

  static native int pipe2(int[] ends, int flags);

  static native int fcntl(int descriptor, int command, long argument);

  static native int ioctl(int descriptor, long request, long[] argument);

  static native int ioctl(int descriptor, long request, long argument);

  static native long pread(int descriptor, byte[] buffer, long count, long offset);

  static native long pwrite(int descriptor, byte[] buffer, long count, long offset);

  static native long readlink(String path, byte[] target, long room);

  static native int fstatat(int folder, String path, byte[] status, int flags);

  static native int poll(long[] descriptors, long count, int timeoutMs);

  static native int eventfd(int initial, int flags);

  static native int eventfd_read(int descriptor, long[] value);

  static native int eventfd_write(int descriptor, long value);

  static native int prctl(int option, long first, long second, long third, long fourth);

  static native int capset(int[] header, int[] sets);

  static native int prlimit(
      int pid, int resource, long @Nullable [] limit, long @Nullable [] oldLimit);

  static native int gettid();

  static native int getpgid(int pid);

  static native int kill(int pid, int signal);

  static native int waitid(int type, int pid, long[] info, int options);

  static native int wait4(int pid, int[] status, int options, long[] usage);

  static native int clock_getcpuclockid(int pid, int[] clock);

  static native int clock_gettime(int clock, long[] time);

  static native int posix_spawn(
      int[] pid, byte[] path, long[] actions, long[] attributes, Pointer argv, Pointer envp);

  static native int posix_spawn_file_actions_init(long[] actions);

  static native int posix_spawn_file_actions_destroy(long[] actions);

  static native int posix_spawn_file_actions_adddup2(long[] actions, int from, int to);

  static native int posix_spawn_file_actions_addchdir_np(long[] actions, String path);

  static native int posix_spawn_file_actions_addclosefrom_np(long[] actions, int first);

  static native int posix_spawnattr_init(long[] attributes);

  static native int posix_spawnattr_setflags(long[] attributes, short flags);

  static native int posix_spawnattr_setsigmask(long[] attributes, long[] signals);

  static native int posix_spawnattr_setsigdefault(long[] attributes, long[] signals);
}
