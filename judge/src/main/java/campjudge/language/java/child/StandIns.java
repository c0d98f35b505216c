package campjudge.language.java.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * What a repeated program gets in place of {@code System.exit} and {@code FileDescriptor}'s fields.
 */
public final class StandIns {
  public static FileDescriptor in = new FileDescriptor();
  public static FileDescriptor out = new FileDescriptor();

  static volatile boolean ended;
  static boolean crashed;
  static int status;

  private static OutputStream output = OutputStream.nullOutputStream();

  private StandIns() {}

  static synchronized void begin(FileInputStream input, FileOutputStream to) throws IOException {
    in = input.getFD();
    out = to.getFD();
    output = to;
    ended = false;
    System.setIn(new BufferedInputStream(input));
    // Buffered as the JVM's own is, so that the same bytes are lost when a program forgets to
    // flush.
    System.setOut(new PrintStream(new BufferedOutputStream(to, 8192), true, UTF_8));
    System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
  }

  /** Closes the output first, so that a catch or finally block on the way out cannot add to it. */
  static synchronized void end(boolean byCrash, int withStatus) {
    if (!ended) {
      crashed = byCrash;
      status = withStatus & 0xff;
      try {
        output.close();
      } catch (IOException e) {
        crashed = true;
      }
      ended = true;
    }
  }

  public static void exit(int withStatus) {
    end(false, withStatus);
    throw new Error("exit");
  }
}
