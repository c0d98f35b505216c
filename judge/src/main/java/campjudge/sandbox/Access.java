package campjudge.sandbox;

import java.nio.file.Path;
import java.util.List;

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

  public static final Access TRUSTED = new Access(Profile.TRUSTED, List.of(), List.of());
}
