package campjudge.check;

/** The answer is not what the checker reads, which is the problem's fault. */
final class UnfitAnswerException extends Exception {
  private static final long serialVersionUID = 1L;

  final long offset;

  /** What should stand at the offset, such as a number. */
  final CheckMessage needed;

  UnfitAnswerException(long offset, CheckMessage needed) {
    this.needed = needed;
    this.offset = offset;
  }
}
