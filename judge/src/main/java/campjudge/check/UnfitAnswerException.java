package campjudge.check;

/** The answer is not what the checker reads, which is the problem's fault. */
final class UnfitAnswerException extends Exception {
  private static final long serialVersionUID = 1L;

  final long offset;

  /**
   * @param needed what should stand at the offset, such as "a number"
   */
  UnfitAnswerException(long offset, String needed) {
    super(needed);
    this.offset = offset;
  }
}
