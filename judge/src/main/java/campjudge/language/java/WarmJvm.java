package campjudge.language.java;

import campjudge.language.Host;
import campjudge.language.Program;
import campjudge.language.WarmProcess;
import campjudge.language.java.child.RepeatServer;
import campjudge.sandbox.LongLivedChild;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * The judge's side of a {@link RepeatServer}, which it replaces whenever a run leaves it unclean.
 */
final class WarmJvm implements WarmProcess {
  /** For the JVM to start, on top of the program's own time. */
  private static final long START_MS = 2000;

  private final Host host;
  private final Program.Launch launch;
  private final long timeMs;
  private final Path folder;
  private @Nullable LongLivedChild server;

  WarmJvm(Host host, Program.Launch launch, long timeMs) throws IOException {
    this.host = host;
    this.launch = launch;
    this.timeMs = timeMs;
    folder = host.workspace().newFolder();
  }

  @Override
  public Optional<Result> run(List<String> arguments, byte[] input)
      throws IOException, InterruptedException {
    try (var file = RepeatServer.replace(folder.resolve(RepeatServer.INPUT).toFile())) {
      file.write(input);
    }
    long patienceMs = timeMs + (server == null ? START_MS : 0);
    if (server == null) {
      server =
          new LongLivedChild(
              host.sandbox(),
              (in, out) -> launch.command(List.of(), folder, in, out, List.of(), List.of(folder)));
    }
    record Reply(boolean crashed, int status, boolean clean) {}
    try {
      Reply reply =
          server.exchange(
              patienceMs,
              (requests, replies) -> {
                requests.writeInt(arguments.size());
                for (String argument : arguments) {
                  requests.writeUTF(argument);
                }
                requests.flush();
                return new Reply(replies.readBoolean(), replies.readInt(), replies.readBoolean());
              });
      if (!reply.clean()) {
        stop();
      }
      Path output = folder.resolve(RepeatServer.OUTPUT);
      return Files.isRegularFile(output)
          ? Optional.of(new Result(reply.crashed() ? null : reply.status(), output))
          : Optional.empty();
    } catch (LongLivedChild.Died | TimeoutException e) {
      stop();
      return Optional.empty();
    }
  }

  private void stop() {
    if (server != null) {
      server.close();
      server = null;
    }
  }

  @Override
  public void close() throws IOException {
    stop();
    Workspace.delete(folder);
  }
}
