package campjudge.language.java.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Calls a submission's {@code main}, and ends the process if any thread dies of an exception, which
 * the JVM alone would not. It runs before every test, so it avoids lambdas and string {@code +},
 * and is itself the stream behind {@code System.err} rather than load a second class.
 */
public final class Launcher extends FileOutputStream implements Thread.UncaughtExceptionHandler {
  /** On standard error, shows that the JVM came up: any failure before it is the judge's. */
  public static final String STARTED = "\u0001\u0002";

  /** On standard error, comes before the stack trace. */
  public static final String CRASHED = "\u0001\u0003";

  private static final int MAX_FRAMES = 12;
  private static final int MAX_TEXT = 300;

  private Launcher() {
    super(FileDescriptor.err);
  }

  public static void main(String[] arguments) throws IOException {
    var launcher = new Launcher();
    Thread.setDefaultUncaughtExceptionHandler(launcher);
    System.setErr(new PrintStream(new BufferedOutputStream(launcher, 128), true, UTF_8));
    launcher.write(STARTED.getBytes(UTF_8));
    try {
      callMain(Class.forName(arguments[0]), Arrays.copyOfRange(arguments, 1, arguments.length));
    } catch (ReflectiveOperationException e) {
      launcher.uncaughtException(Thread.currentThread(), e);
    }
  }

  /** Also calls the forms that Java 25 added: without parameters, and on an instance. */
  static void callMain(Class<?> type, String[] arguments) throws ReflectiveOperationException {
    Method main;
    try {
      main = findMain(type, String[].class);
    } catch (NoSuchMethodException e) {
      main = findMain(type);
    }
    main.setAccessible(true);
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
  }

  private static Method findMain(Class<?> type, Class<?>... parameters)
      throws NoSuchMethodException {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      try {
        return owner.getDeclaredMethod("main", parameters);
      } catch (NoSuchMethodException notHere) {
        // It may be inherited.
      }
    }
    // An interface's default method.
    return type.getMethod("main", parameters);
  }

  @Override
  public synchronized void uncaughtException(Thread thread, Throwable thrown) {
    try {
      write(CRASHED.concat(describe(thrown)).getBytes(UTF_8));
    } catch (IOException closedByTheProgram) {
      // The exit status still tells of the crash.
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  /** Standard error stays open, since only it tells an exhausted heap from any other crash. */
  @Override
  public void close() {}

  /** A short stack trace of the first cause. */
  static String describe(Throwable thrown) {
    Throwable cause = thrown;
    for (int depth = 0;
        depth < MAX_FRAMES && cause.getCause() != null && isWrapper(cause);
        depth++) {
      cause = cause.getCause();
    }
    var trace = new StringBuilder(shorten(cause.toString().replace('\n', ' '))).append('\n');
    StackTraceElement[] frames = cause.getStackTrace();
    int end = frames.length;
    while (end > 0
        && (frames[end - 1].getModuleName() != null
            || frames[end - 1].getClassName().startsWith("campjudge."))) {
      end--;
    }
    boolean reachedOwnCode = false;
    for (int i = 0; i < end && (i < MAX_FRAMES || !reachedOwnCode); i++) {
      reachedOwnCode |= frames[i].getModuleName() == null;
      if (i < MAX_FRAMES || reachedOwnCode) {
        trace.append("\tat ").append(shorten(frames[i].toString())).append('\n');
      }
    }
    return trace.toString();
  }

  private static boolean isWrapper(Throwable thrown) {
    return thrown instanceof InvocationTargetException
        || thrown.getMessage() == null
        || thrown.getMessage().equals(String.valueOf(thrown.getCause()));
  }

  private static String shorten(String text) {
    return text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) : text;
  }
}
