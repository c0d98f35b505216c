package campjudge.language.java.child;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs one program many times in this JVM. Each run gets a fresh class loader, and so fresh static
 * state, and has its standard streams in two files of the working folder.
 */
public final class RepeatServer {
  public static final String INPUT = "input";
  public static final String OUTPUT = "output";

  private final ThreadGroup threads =
      new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
          StandIns.end(true, 1);
        }
      };

  private final Map<String, byte[]> classFiles = new HashMap<>();
  private final Path classes;
  private final String mainClass;

  private RepeatServer(Path classes, String mainClass) {
    this.classes = classes;
    this.mainClass = mainClass;
  }

  /** Takes the folder of classes and the main class. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    var requests =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    var replies =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    var server = new RepeatServer(Path.of(arguments[0]), arguments[1]);
    while (true) {
      String[] programArguments = new String[requests.readInt()];
      for (int i = 0; i < programArguments.length; i++) {
        programArguments[i] = requests.readUTF();
      }
      server.serve(programArguments, replies);
      replies.flush();
    }
  }

  /** Emptying a file instead would make ext4 write it to disk when it is closed. */
  public static FileOutputStream replace(File file) throws IOException {
    Files.deleteIfExists(file.toPath());
    return new FileOutputStream(file, true);
  }

  private void serve(String[] arguments, DataOutputStream replies)
      throws IOException, InterruptedException {
    try (var in = new FileInputStream(INPUT);
        var out = replace(new File(OUTPUT))) {
      StandIns.begin(in, out);
      Locale.setDefault(Locale.US);
      Thread.setDefaultUncaughtExceptionHandler(null);
      new Thread(threads, () -> callMain(arguments), "main").start();
      // As a JVM does, go on until the program exits or its last ordinary thread ends.
      for (Thread busy; !StandIns.ended && (busy = anyThread(false)) != null; ) {
        busy.join(5);
      }
      StandIns.end(false, 0);
    }
    Thread unwinding = anyThread(true);
    if (unwinding != null) {
      unwinding.join(20);
    }
    replies.writeBoolean(StandIns.crashed);
    replies.writeInt(StandIns.status);
    replies.writeBoolean(anyThread(true) == null);
  }

  private void callMain(String[] arguments) {
    try {
      Launcher.callMain(Class.forName(mainClass, true, new Loader()), arguments);
    } catch (ReflectiveOperationException e) {
      StandIns.end(true, 1);
    }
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

  private synchronized byte[] classFile(String name) throws IOException {
    byte[] bytes = classFiles.get(name);
    if (bytes == null) {
      bytes =
          Redirection.apply(
              Files.readAllBytes(classes.resolve(name.replace('.', '/').concat(".class"))));
      classFiles.put(name, bytes);
    }
    return bytes;
  }

  private final class Loader extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        byte[] bytes = classFile(name);
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }
}
