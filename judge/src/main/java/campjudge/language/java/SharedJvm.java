package campjudge.language.java;

import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.Program;
import campjudge.language.java.child.CompilerServer;
import campjudge.language.java.child.RepeatServer;
import campjudge.sandbox.Access;
import campjudge.sandbox.KillLimits;
import campjudge.sandbox.LongLivedChild;
import campjudge.sandbox.Sandbox;
import campjudge.sandbox.Usage;
import campjudge.store.Workspace;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;

/** The judge's side of one {@link RepeatServer}. For one thread at a time. */
final class SharedJvm implements Closeable {
  /** Tests with a higher limit get the room of this one, so that a JVM started ahead fits them. */
  static final long USUAL_MEMORY_BYTES = 256 << 20;

  /** For the JVM to start, on top of the program's own time. */
  private static final long START_MS = 2000;

  /** More than a short run prints. */
  private static final long OUTPUT_BYTES = 64 << 20;

  /**
   * How one run ended.
   *
   * @param status the exit status, or {@code StandIns.CRASHED}
   * @param clean whether it left no thread behind
   */
  record Ending(int status, boolean clean, long errorBytes, Usage usage) {}

  private final Path folder;
  private final Path input;
  private final Path output;
  private final Sandbox sandbox;
  private final LongLivedChild server;
  private boolean loaded;
  private long startCpuMs;
  private long totalCpuMs;

  /** How to start one for programs with these flags and this limit. */
  static Program.Launch launch(JavaRuntime.Jvm jvm, List<String> flags, long memoryBytes) {
    List<String> arguments = new ArrayList<>(jvm.arguments());
    arguments.addAll(JvmOptions.shared(memoryBytes));
    arguments.addAll(flags);
    arguments.addAll(JvmOptions.LEAN);
    arguments.addAll(List.of("-cp", jvm.classPath().toString(), RepeatServer.class.getName()));
    var killLimits =
        new KillLimits(
            LongLivedChild.FOR_EVER_MS,
            LongLivedChild.FOR_EVER_MS,
            JvmOptions.residentBytes(memoryBytes),
            JvmOptions.NATIVE_STACK_BYTES,
            OUTPUT_BYTES);
    var access = new Access(Access.Profile.SINGLE_PROCESS, jvm.readable(), List.of());
    return new Program.Launch(arguments, List.of(), access, killLimits);
  }

  /** Starts a JVM that has no program yet. */
  SharedJvm(Host host, Program.Launch launch) throws IOException, InterruptedException {
    folder = host.workspace().newFolder();
    input = folder.resolve("input");
    Path writable = Files.createDirectory(folder.resolve("written"));
    output = writable.resolve("output");
    List<String> files = List.of(input.toString(), output.toString());
    sandbox = host.sandbox();
    server =
        new LongLivedChild(
            sandbox,
            (in, out) ->
                launch.command(files, writable, in, out, List.of(folder), List.of(writable)));
  }

  /**
   * Every call must give the same program.
   *
   * @return empty if the run passed {@code cpuMs}, hung, or took the JVM down with it
   */
  Optional<Ending> run(Compilation.Built classes, Program.Case given, long cpuMs)
      throws IOException, InterruptedException {
    Files.createLink(input, given.input());
    try {
      if (!loaded) {
        load(classes);
      }
      long cpuBefore = server.cpuMs();
      long wallBefore = System.nanoTime();
      Ending ending =
          server.exchange(
              given.limits().timeMs(),
              cpuMs,
              (requests, replies) -> {
                requests.writeInt(given.arguments().size());
                for (String argument : given.arguments()) {
                  requests.writeUTF(argument);
                }
                requests.flush();
                return new Ending(
                    replies.readInt(),
                    replies.readBoolean(),
                    replies.readLong(),
                    new Usage(
                        server.cpuMs() - cpuBefore,
                        (System.nanoTime() - wallBefore) / 1_000_000,
                        server.peakKb(),
                        true,
                        sandbox.kind()));
              });
      totalCpuMs = cpuBefore + ending.usage().cpuMs();
      if (!ending.clean()) {
        server.close();
      }
      if (!Files.isRegularFile(output, LinkOption.NOFOLLOW_LINKS)) {
        return Optional.empty();
      }
      Files.move(output, given.output());
      return Optional.of(ending);
    } catch (LongLivedChild.Died | TimeoutException e) {
      return Optional.empty();
    } finally {
      Files.delete(input);
    }
  }

  private void load(Compilation.Built classes)
      throws IOException, InterruptedException, TimeoutException {
    server.exchange(
        START_MS,
        (requests, replies) -> {
          write(classes, requests);
          return replies.readBoolean();
        });
    loaded = true;
    startCpuMs = server.cpuMs();
  }

  private static void write(Compilation.Built classes, DataOutputStream requests)
      throws IOException {
    requests.writeUTF(classes.entry());
    requests.writeInt(classes.files().size());
    for (var file : classes.files()) {
      requests.writeUTF(file.name());
      CompilerServer.writeBytes(requests, file.content());
    }
    requests.flush();
  }

  /** What the JVM used before its first run. */
  long startCpuMs() {
    return startCpuMs;
  }

  long totalCpuMs() {
    return totalCpuMs;
  }

  /** Whether the last run was stopped for its CPU time. */
  boolean ranOutOfCpu() {
    return server.ranOutOfCpu();
  }

  /** Ends it without waiting. */
  void stop() {
    server.stop();
  }

  @Override
  public void close() throws IOException {
    server.close();
    Workspace.delete(folder);
  }
}
