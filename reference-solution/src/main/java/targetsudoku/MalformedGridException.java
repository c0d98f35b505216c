package targetsudoku;

/** The input is not nine rows of nine digits. The message says where, in one line. */
final class MalformedGridException extends Exception {
  private static final long serialVersionUID = 1;

  MalformedGridException(String message) {
    super(message);
  }
}
