package campjudge.report.terminal;

import java.io.PrintStream;
import java.util.Locale;

/** One line that counts finished steps, drawn only on an interactive terminal. Thread-safe. */
public final class ProgressBar implements AutoCloseable {
  /** As a total, leaves only the count. */
  public static final long UNKNOWN = Long.MAX_VALUE;

  private static final long REDRAW_NANOS = 50_000_000;
  private static final long ESTIMATE_AFTER_NANOS = 2_000_000_000;
  private static final int MAX_CELLS = 30;
  private static final String ERASE_REST = "\033[K";

  private final PrintStream err;
  private final Terminal terminal;
  private final String label;
  private final long total;
  private boolean visible;
  private long done;
  private long drawnAt;
  private long worked;
  private long workStartedAt = System.nanoTime();

  public ProgressBar(PrintStream err, Terminal terminal, String label, long total) {
    this.err = err;
    this.terminal = terminal;
    this.label = Text.safe(label);
    this.total = total;
    visible = terminal.interactive();
    if (visible) {
      draw();
    }
  }

  public void advance() {
    advance(true);
  }

  /** Steps that took no work, such as cached ones, are left out of the time remaining. */
  public synchronized void advance(boolean tookWork) {
    if (tookWork) {
      worked++;
    } else if (worked == 0) {
      workStartedAt = System.nanoTime();
    }
    done = Math.min(done + 1, total);
    if (visible && (done == total || System.nanoTime() - drawnAt >= REDRAW_NANOS)) {
      draw();
    }
  }

  /** Erases the bar for good. */
  @Override
  public synchronized void close() {
    if (visible) {
      visible = false;
      err.print("\r" + ERASE_REST);
      err.flush();
    }
  }

  private String remaining() {
    long elapsed = System.nanoTime() - workStartedAt;
    if (worked == 0 || elapsed < ESTIMATE_AFTER_NANOS) {
      return "";
    }
    long seconds = Math.round(elapsed / 1e9 / worked * (total - done));
    return terminal.line(
        TerminalMessage.TIME_LEFT.with(
            String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)));
  }

  private void draw() {
    int cells = Math.max(0, Math.min(MAX_CELLS, terminal.width() / 3));
    int filled = (int) (cells * done / Math.max(1, total));
    String bar =
        total == UNKNOWN
            ? " " + done
            : " ["
                + "#".repeat(filled)
                + "-".repeat(cells - filled)
                + "] "
                + done
                + "/"
                + total
                + remaining();
    // A line that wraps cannot be redrawn.
    int room = Math.max(1, terminal.width() - 1);
    String line = Text.truncate(label, Math.max(1, room - Text.width(bar))) + bar;
    err.print("\r" + Text.truncate(line, room) + ERASE_REST);
    err.flush();
    drawnAt = System.nanoTime();
  }
}
