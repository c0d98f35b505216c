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
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** What a repeated program gets in place of the JDK's members that last as long as a process. */
public final class StandIns {
  /** In place of an exit status. */
  public static final int CRASHED = -1;

  public static FileDescriptor in = new FileDescriptor();
  public static FileDescriptor out = new FileDescriptor();

  static volatile boolean ended;
  static int status;
  static long errorBytes;

  private static final OutputStream ERRORS = new CountedErrors();

  private static OutputStream output = OutputStream.nullOutputStream();
  private static HeldOutput standardOutput = new HeldOutput(output);
  private static Random random = new Random();

  private StandIns() {}

  static synchronized void begin(FileInputStream input, FileOutputStream to) throws IOException {
    in = input.getFD();
    out = to.getFD();
    output = to;
    ended = false;
    errorBytes = 0;
    random = new Random();
    System.setIn(new BufferedInputStream(input));
    standardOutput = new HeldOutput(to);
    System.setOut(new PrintStream(standardOutput, true, UTF_8));
    System.setErr(new PrintStream(new BufferedOutputStream(ERRORS, 128), true, UTF_8));
  }

  /** Closes the output first, so that a catch or finally block on the way out cannot add to it. */
  static synchronized void end(int withStatus) {
    if (!ended) {
      // How much of it a fresh JVM would lose depends on the JDK.
      status = standardOutput.holdsBytes() ? CRASHED : withStatus;
      try {
        output.close();
      } catch (IOException e) {
        status = CRASHED;
      }
      ended = true;
    }
  }

  public static void exit(int withStatus) {
    end(withStatus & 0xff);
    throw new Error("exit");
  }

  public static double random() {
    return random.nextDouble();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, random);
  }

  public static void shuffle(List<?> list, Random own) {
    Collections.shuffle(list, own);
  }

  /** The buffer behind {@code System.out}, as small as any JDK's. */
  private static final class HeldOutput extends BufferedOutputStream {
    HeldOutput(OutputStream to) {
      super(to, 128);
    }

    boolean holdsBytes() {
      return count > 0;
    }
  }

  /** Really written, so that it costs the time that it would in a fresh JVM. */
  private static final class CountedErrors extends FileOutputStream {
    CountedErrors() {
      super(FileDescriptor.err);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
      errorBytes += count;
      super.write(bytes, from, count);
    }

    @Override
    public void close() {}
  }
}
