package campjudge.report.terminal;

import campjudge.message.Catalogue;
import campjudge.message.Message;

/**
 * Where text is going.
 *
 * @param interactive whether a person is watching, so that a line may be redrawn
 * @param width in columns
 * @param catalogue the language of its reader
 */
public record Terminal(boolean interactive, boolean colour, int width, Catalogue catalogue) {
  /** A pipe or a file. */
  public static final Terminal PLAIN = new Terminal(false, false, 100, Catalogue.ENGLISH);

  public Terminal in(Catalogue language) {
    return new Terminal(interactive, colour, width, language);
  }

  /** The arguments are left as they are, so they may be painted, and users' text must be safe. */
  public String words(Message message) {
    return catalogue.words(message);
  }

  /** The words as one {@linkplain Text#safe safe} line. */
  public String line(Message message) {
    return Text.safe(words(message));
  }

  public String paint(Style style, Message message) {
    return paint(style, line(message));
  }

  public String paint(Style style, String text) {
    return colour && !text.isEmpty() ? "\033[" + style.code + "m" + text + "\033[0m" : text;
  }
}
