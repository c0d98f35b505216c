package campjudge.problem;

import java.nio.file.Path;
import java.util.List;

/**
 * A submission that comes with a package.
 *
 * @param name its path in the package, as shown to the user
 * @param promises what must hold of its results
 */
public record SampleSubmission(String name, Path path, List<Promise> promises) {}
