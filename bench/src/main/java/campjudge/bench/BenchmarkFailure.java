package campjudge.bench;

/** A run went wrong, so its figures would mean nothing. */
final class BenchmarkFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  BenchmarkFailure(String message) {
    super(message);
  }
}
