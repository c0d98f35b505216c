package campjudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.sandbox.kernel.CloseFrom;
import campjudge.sandbox.kernel.Libc;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The arguments of one {@code posix_spawn}, made ready for a thread that is restricted. */
final class SpawnRequest implements AutoCloseable {
  private static final short SETSIGDEF_SETSIGMASK_SETSID = 0x04 | 0x08 | 0x80;
  private static final long[] ATTRIBUTES = new long[64];

  static {
    // These fail only for unknown flags.
    long[] allSignals = new long[16];
    Arrays.fill(allSignals, -1);
    Libc.posix_spawnattr_init(ATTRIBUTES);
    Libc.posix_spawnattr_setflags(ATTRIBUTES, SETSIGDEF_SETSIGMASK_SETSID);
    Libc.posix_spawnattr_setsigmask(ATTRIBUTES, new long[16]);
    Libc.posix_spawnattr_setsigdefault(ATTRIBUTES, allSignals);
  }

  private final long[] actions = new long[16];
  private final Memory strings;
  private final long[] argv;
  private final long[] envp;

  /**
   * @param streams the descriptors that become the child's 0, 1, 2 and so on
   */
  SpawnRequest(List<String> arguments, List<String> environment, Path directory, int[] streams)
      throws IOException {
    int error = Libc.posix_spawn_file_actions_init(actions);
    // A source may have the number of an earlier target, so all are first moved out of the way.
    int[] sources = streams.clone();
    int spare = Math.max(Arrays.stream(streams).max().orElseThrow(), streams.length) + 1;
    for (int i = 0; i < sources.length; i++) {
      if (sources[i] < sources.length) {
        error |= Libc.posix_spawn_file_actions_adddup2(actions, sources[i], spare);
        sources[i] = spare++;
      }
    }
    for (int target = 0; target < sources.length; target++) {
      error |= Libc.posix_spawn_file_actions_adddup2(actions, sources[target], target);
    }
    error |= Libc.posix_spawn_file_actions_addchdir_np(actions, directory.toString());
    error |= CloseFrom.addTo(actions, streams.length);
    if (error != 0) {
      Libc.posix_spawn_file_actions_destroy(actions);
      throw Libc.failure("posix_spawn", error);
    }
    var text = new ByteArrayOutputStream();
    argv = append(arguments, text);
    envp = append(environment, text);
    strings = new Memory(text.size());
    strings.write(0, text.toByteArray(), 0, text.size());
    for (long[] pointers : List.of(argv, envp)) {
      for (int i = 0; i < pointers.length - 1; i++) {
        pointers[i] += Pointer.nativeValue(strings);
      }
    }
  }

  /** Returns where each string starts, and then a null pointer. */
  private static long[] append(List<String> words, ByteArrayOutputStream text) {
    long[] offsets = new long[words.size() + 1];
    for (int i = 0; i < words.size(); i++) {
      offsets[i] = text.size();
      text.writeBytes(words.get(i).getBytes(UTF_8));
      text.write(0);
    }
    return offsets;
  }

  /** Returns 0 or the error. */
  int spawn(int[] pid) {
    return Libc.posix_spawn(pid, argv[0], actions, ATTRIBUTES, argv, envp);
  }

  @Override
  public void close() {
    Libc.posix_spawn_file_actions_destroy(actions);
    strings.close();
  }
}
