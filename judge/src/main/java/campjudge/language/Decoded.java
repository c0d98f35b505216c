package campjudge.language;

/** One file of a submission as its compiler reads it, to be shown. */
public record Decoded(String name, String text, Fault fault) {
  /** Why the text is garbled. */
  public enum Fault {
    NONE,
    /** It is valid UTF-8, and was read as something else. */
    WAS_UTF8,
    /** It is not valid in the encoding that it was read in. */
    OTHER_ENCODING
  }

  /** If so, the encoding makes no difference to it. */
  public boolean isAscii() {
    return text.chars().allMatch(letter -> letter < 0x80);
  }
}
