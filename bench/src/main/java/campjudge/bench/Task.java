package campjudge.bench;

import java.nio.file.Path;
import java.util.Optional;

/**
 * A problem and a right submission to it: a source, or a folder of outputs.
 *
 * @param plain the same grading without the judge, where a program is run
 */
record Task(String description, BareFolder problem, Path submission, Optional<Timing.Work> plain) {
  /** Twenty tests of up to 100 numbers, or four of 500,000. */
  enum Size {
    SMALL(20, "20 small tests"),
    LARGE(4, "4 large tests");

    final int tests;
    final String description;

    Size(int tests, String description) {
      this.tests = tests;
      this.description = description;
    }

    /** The problem of {@code class}. */
    Workspace.TestWriter distinct() {
      return (number, input, answer) ->
          ClassBenchmark.writeTest(number, this == SMALL ? number : 100_000, input, answer);
    }
  }
}
