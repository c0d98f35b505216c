package campjudge.check;

/** The byte offsets at which the output and the answer part. */
record Mismatch(long output, long answer) {
  static Mismatch at(Cursor output, Cursor answer) {
    return new Mismatch(output.offset(), answer.offset());
  }
}
