package campjudge.report.terminal;

/**
 * Where text is going.
 *
 * @param interactive whether a person is watching, so that a line may be redrawn
 * @param width in columns
 */
public record Terminal(boolean interactive, boolean colour, int width) {
  /** A pipe or a file. */
  public static final Terminal PLAIN = new Terminal(false, false, 100);

  public String paint(Style style, String text) {
    return colour && !text.isEmpty() ? "\033[" + style.code + "m" + text + "\033[0m" : text;
  }
}
