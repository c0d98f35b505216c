package campjudge.execute;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.Host;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.sandbox.Access;
import campjudge.sandbox.Command;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.Outcome;
import campjudge.store.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of one program's run: its folder and its standard output. All go when it closes. */
final class RunFiles implements AutoCloseable {
  private final Host host;
  private final Task.Run task;
  private final Path inputFile;
  private final List<Path> fifos;
  private final Path folder;
  private final Path standardOutput;

  /** False for a run that has no files and can make none, which shares an empty folder. */
  private final boolean ownFolder;

  private boolean opensAreNoted;
  private List<String> opened = List.of();

  /**
   * @param fifos those that the program may open
   */
  RunFiles(Host host, Task.Run task, Path inputFile, List<Path> fifos) {
    this.inputFile = inputFile;
    this.fifos = fifos;
    this.host = host;
    this.task = task;
    ownFolder = !host.confined() || !task.workingFolder().equals(WorkingFolder.EMPTY);
    folder = ownFolder ? host.workspace().newPath() : host.workspace().emptyFolder();
    standardOutput = host.workspace().newPath();
  }

  /** Runs with the input on standard input, unless it is in a file. */
  Outcome perform(Program.Launch launch) throws IOException, InterruptedException {
    return perform(
        launch,
        task.workingFolder().inputFile() == null ? new Endpoint.File(inputFile) : Endpoint.NOTHING,
        new Endpoint.File(standardOutput),
        () -> false);
  }

  Outcome perform(Program.Launch launch, Endpoint input, Endpoint output, BooleanSupplier dismissed)
      throws IOException, InterruptedException {
    WorkingFolder workingFolder = task.workingFolder();
    if (ownFolder) {
      Workspace.delete(folder);
      Files.createDirectory(folder);
    }
    for (Source.Part file : workingFolder.files()) {
      lay(file);
    }
    if (workingFolder.inputFile() != null) {
      Files.copy(inputFile, Workspace.placeIn(folder, workingFolder.inputFile()));
    }
    List<Path> writable =
        isWritable() ? Stream.concat(Stream.of(folder), fifos.stream()).toList() : fifos;
    Command command =
        launch.command(task.arguments(), folder, input, output, List.of(folder), writable);
    Outcome outcome =
        host.sandbox()
            .run(command.countingErrors(task.judgedLimits().counting().standardError()), dismissed);
    opened = outcome.opened();
    opensAreNoted = notesOpens(host, launch);
    if (isWritable()) {
      Host.requireSpace(folder);
    }
    return outcome;
  }

  /** A program may open its input for writing too, or insist on creating its output. */
  private boolean isWritable() {
    WorkingFolder workingFolder = task.workingFolder();
    return workingFolder.writable()
        || workingFolder.inputFile() != null
        || workingFolder.outputFile() != null;
  }

  /** Whether {@link Outcome#opened} tells anything of such a run. */
  static boolean notesOpens(Host host, Program.Launch launch) {
    return host.confined() && launch.access().profile() != Access.Profile.PROCESS_TREE;
  }

  boolean opensAreNoted() {
    return opensAreNoted;
  }

  boolean openedAny() {
    return !opened.isEmpty();
  }

  /** A mistake with files that may have made the last run fail; or an empty message. */
  Message fileMistake() {
    return FileMistakes.find(task.workingFolder(), opened).orElse(Message.none());
  }

  /** A link costs nothing, but only a copy keeps the store safe from a program that may write. */
  private void lay(Source.Part file) throws IOException {
    Path stored = host.blobs().path(file.content());
    if (isWritable() || !host.confined()) {
      Files.copy(stored, file.placeIn(folder));
    } else {
      Files.createLink(file.placeIn(folder), stored);
    }
  }

  /** The file that counts as the program's output. */
  Path output() {
    String named = task.workingFolder().outputFile();
    return named == null ? standardOutput : folder.resolve(named);
  }

  /** Why there is no output to judge, or null if there is. */
  @Nullable Message missingOutput() throws IOException {
    String named = task.workingFolder().outputFile();
    if (named == null || Files.isRegularFile(output())) {
      return null;
    }
    return Files.size(standardOutput) > 0
        ? RunMessage.WROTE_STANDARD_OUTPUT.with(named)
        : RunMessage.NO_OUTPUT_FILE.with(named);
  }

  /** Removes the token's line from the output. False if the output does not start with it. */
  boolean takeToken() throws IOException {
    String token = task.workingFolder().outputToken();
    if (token == null) {
      return true;
    }
    byte[] line = (token + "\n").getBytes(UTF_8);
    Path rest = host.workspace().newPath();
    try (InputStream written = Files.newInputStream(output())) {
      if (!Arrays.equals(line, written.readNBytes(line.length))) {
        return false;
      }
      Files.copy(written, rest);
    }
    Files.move(rest, output(), StandardCopyOption.REPLACE_EXISTING);
    return true;
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(standardOutput);
    if (ownFolder) {
      Workspace.delete(folder);
    }
  }
}
