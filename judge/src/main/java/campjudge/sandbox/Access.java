package campjudge.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a child may reach beyond the system's shared libraries.
 *
 * @param readable files and folders that it may read and execute; missing ones are passed over
 * @param writable existing files and folders that it may also change
 */
public record Access(Profile profile, List<Path> readable, List<Path> writable) {
  /** Which system calls a child may make. */
  public enum Profile {
    /** Threads, but no second process. */
    SINGLE_PROCESS,
    /** For compilers: a few processes, all in one group. */
    PROCESS_TREE,
    /** No confinement, for tools that see nothing but the judge's own files. */
    TRUSTED
  }

  /** The one part of {@link #SYSTEM} that is replaced on a running machine, by ldconfig. */
  public static final String LOADER_CACHE = "/etc/ld.so.cache";

  /** Not all of /usr: people keep projects, and so answers, in /usr/src and /usr/local/share. */
  public static final List<Path> SYSTEM =
      Stream.of(
              "/lib",
              "/lib64",
              "/usr/lib",
              "/usr/lib64",
              LOADER_CACHE,
              "/dev/random",
              "/dev/urandom",
              "/proc/cpuinfo",
              "/sys/devices/system/cpu",
              "/sys/kernel/mm/transparent_hugepage")
          .map(Path::of)
          .filter(Files::exists)
          .toList();

  /** Every child may write here. */
  public static final Path NULL_DEVICE = Path.of("/dev/null");

  public static final Access TRUSTED = new Access(Profile.TRUSTED, List.of(), List.of());
}
