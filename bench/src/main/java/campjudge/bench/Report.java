package campjudge.bench;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** The parts of {@code judge grade --json} that benchmarks read. */
record Report(List<Submission> submissions) {
  record Submission(String source, String verdict, String message, List<Test> tests) {}

  record Test(
      String verdict, long cpuMs, long wallMs, long memoryKb, boolean cached, boolean shared) {
    boolean ran() {
      return !cached && !verdict.equals("SKIP");
    }
  }

  /** Fails the benchmark unless every submission got this verdict. */
  Report require(String verdict) {
    for (Submission submission : submissions) {
      if (!submission.verdict().equals(verdict)) {
        throw new BenchmarkFailure(
            "the judge gave %s %s instead of %s: %s"
                .formatted(
                    submission.source(), submission.verdict(), verdict, submission.message()));
      }
    }
    return this;
  }

  Stream<Test> tests() {
    return submissions.stream().flatMap(submission -> submission.tests().stream());
  }

  /** Each submission's verdict on each test. */
  List<List<String>> verdicts() {
    return submissions.stream()
        .map(each -> each.tests().stream().map(Test::verdict).toList())
        .toList();
  }

  long sharedTests() {
    return tests().filter(Test::shared).count();
  }

  Duration totalCpu() {
    return Duration.ofMillis(tests().mapToLong(Test::cpuMs).sum());
  }
}
