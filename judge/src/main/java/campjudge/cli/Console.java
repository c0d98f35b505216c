package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.Catalogue;
import campjudge.message.Message;
import campjudge.report.terminal.ProgressBar;
import campjudge.report.terminal.Terminal;
import campjudge.report.terminal.Text;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.util.Objects;

/** The process's output streams, and what kind of place each leads to. */
public record Console(
    PrintStream out, Terminal outTerminal, PrintStream err, Terminal errTerminal) {
  /** In the language that the launcher has read from the locale, before it replaced that. */
  static Console ofProcess() {
    return new Console(
            stream(FileDescriptor.out), terminal(1), stream(FileDescriptor.err), terminal(2))
        .in(Lang.named(System.getProperty("campjudge.lang", "")).orElse(Lang.EN));
  }

  Console in(Lang lang) {
    return new Console(out, outTerminal.in(lang.catalogue), err, errTerminal.in(lang.catalogue));
  }

  private static PrintStream stream(FileDescriptor descriptor) {
    return new PrintStream(
        new BufferedOutputStream(new FileOutputStream(descriptor)), false, UTF_8);
  }

  public boolean speaksChinese() {
    return outTerminal.catalogue().equals(Catalogue.CHINESE);
  }

  /** Java cannot ask a single stream whether it is a terminal, so the launcher does. */
  private static Terminal terminal(int descriptor) {
    Integer columns = Integer.getInteger("campjudge.columns." + descriptor);
    if (columns == null || "dumb".equals(System.getenv("TERM"))) {
      return Terminal.PLAIN;
    }
    return new Terminal(
        true,
        Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty(),
        columns > 0 ? columns : 80,
        Catalogue.ENGLISH);
  }

  public ProgressBar progress(String label, long total) {
    return new ProgressBar(err, errTerminal, label, total);
  }

  /** One line on standard output, shown at once. */
  public void say(Message message) {
    out.println(outTerminal.line(message));
    out.flush();
  }

  /** One line on standard error. A mistyped option may quote a broker's password, which is cut. */
  public void note(Message message) {
    String words = errTerminal.words(message);
    err.println("judge: " + Text.safe(words.replaceAll("(?i)(amqps?:/*)\\S*@", "$1")));
    err.flush();
  }
}
