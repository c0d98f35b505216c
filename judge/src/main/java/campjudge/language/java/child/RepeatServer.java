package campjudge.language.java.child;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program many times in this JVM. Each run gets a fresh class loader, and so fresh static
 * state, and has its standard streams in two files. It avoids lambdas and string {@code +}, which
 * would slow its start.
 */
public final class RepeatServer {
  private final ThreadGroup threads =
      new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
          StandIns.end(StandIns.CRASHED);
        }
      };

  private final Map<String, byte[]> classFiles = new HashMap<>();
  private final String mainClass;

  private RepeatServer(DataInputStream program) throws IOException {
    mainClass = program.readUTF();
    for (int left = program.readInt(); left > 0; left--) {
      String file = program.readUTF();
      byte[] bytes = new byte[program.readInt()];
      program.readFully(bytes);
      String name = file.substring(0, file.length() - ".class".length()).replace('/', '.');
      // Such a class could pass for a stand-in.
      if (!name.startsWith("campjudge.")) {
        classFiles.put(name, Redirection.apply(bytes));
      }
    }
  }

  /** Takes the input and the output file. Reads the program, and then each run's arguments. */
  public static void main(String[] files) throws IOException, InterruptedException {
    var requests =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    var replies =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    var server = new RepeatServer(requests);
    replies.writeBoolean(true);
    while (true) {
      replies.flush();
      String[] arguments = new String[requests.readInt()];
      for (int i = 0; i < arguments.length; i++) {
        arguments[i] = requests.readUTF();
      }
      server.serve(files, arguments, replies);
    }
  }

  private void serve(String[] files, String[] arguments, DataOutputStream replies)
      throws IOException, InterruptedException {
    try (var in = new FileInputStream(files[0]);
        var out = new FileOutputStream(files[1])) {
      StandIns.begin(in, out);
      Locale.setDefault(Locale.US);
      Thread.setDefaultUncaughtExceptionHandler(null);
      new SmallStackThread(threads, new Loader(arguments), "main").start();
      // As a JVM does, go on until the program exits or its last ordinary thread ends.
      for (Thread busy; !StandIns.ended && (busy = anyThread(false)) != null; ) {
        busy.join(5);
      }
      StandIns.end(0);
    }
    Thread unwinding;
    for (int tries = 2; tries > 0 && (unwinding = anyThread(true)) != null; tries--) {
      unwinding.join(10);
    }
    replies.writeInt(StandIns.status);
    replies.writeBoolean(anyThread(true) == null);
    replies.writeLong(StandIns.errorBytes);
  }

  private @Nullable Thread anyThread(boolean daemonsToo) {
    Thread[] live = new Thread[threads.activeCount() + 8];
    for (int i = threads.enumerate(live) - 1; i >= 0; i--) {
      if (daemonsToo || !live[i].isDaemon()) {
        return live[i];
      }
    }
    return null;
  }

  /** Loads the program anew, and runs it. */
  private final class Loader extends ClassLoader implements Runnable {
    private final String[] arguments;

    Loader(String[] arguments) {
      this.arguments = arguments;
    }

    @Override
    public void run() {
      try {
        Launcher.callMain(Class.forName(mainClass, true, this), arguments);
      } catch (ReflectiveOperationException e) {
        StandIns.end(StandIns.CRASHED);
      }
    }

    /** Its own classes first, since asking the parent in vain is slow. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      byte[] bytes = classFiles.get(name);
      if (bytes == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }
}
