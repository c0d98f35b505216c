package campjudge.problem.format;

import campjudge.problem.Problem;
import campjudge.problem.files.ProblemFolder;
import java.nio.file.Path;

/** A reader for one way of laying out a problem. */
public interface Format {
  /** Decides by the folder's content. */
  boolean recognises(ProblemFolder folder);

  /** Where the tests lie unless {@code judge.yaml} says otherwise. */
  Path data(ProblemFolder folder);

  /** Whether a test saved under this name, relative to the data folder, would be read. */
  boolean findsTest(String name);

  /** The caller lays the {@code io} of {@code judge.yaml} over the result. */
  Problem read(ProblemFolder folder, Path data, Settings settings);
}
