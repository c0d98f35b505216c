package campjudge.problem;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Gives the problem in a folder or a zip, ready to be graded on. */
public interface ProblemSource {
  Problem load(Path path) throws IOException, InterruptedException;

  /** Removes what earlier loads of the path unpacked, except for the problem in use, if any. */
  default void release(Path path, Optional<Problem> inUse) {}
}
