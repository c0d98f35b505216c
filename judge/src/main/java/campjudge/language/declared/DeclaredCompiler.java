package campjudge.language.declared;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Source;
import campjudge.sandbox.Access;
import campjudge.sandbox.Budget;
import campjudge.sandbox.Command;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.Outcome;
import campjudge.store.Hash;
import campjudge.store.PreparedFolder;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Runs a declared language's compiler in the sandbox, in a folder that holds only the source. */
final class DeclaredCompiler {
  private static final long MAX_PROGRAM_BYTES = 128L << 20;
  private static final int MAX_MESSAGE = 8000;

  private static final Pattern NEEDS_X86 =
      Pattern.compile(
          "error: pragma or attribute .target\\(|error: (?:[a-z]mm|x86)intrin\\.h: No such file");

  private final Host host;
  private final Declaration language;
  private final Toolchain toolchain;
  private final Budget budget;
  private final PreparedFolder precompiled;

  DeclaredCompiler(Host host, Declaration language, Toolchain toolchain, long timeLimitMs) {
    this.host = host;
    this.language = language;
    this.toolchain = toolchain;
    budget = new Budget(timeLimitMs, 2 * timeLimitMs, 2L << 30, 64L << 20, 4 * MAX_PROGRAM_BYTES);
    precompiled =
        new PreparedFolder(
            host.cache(), Hash.ofParts("header", toolchain.identity()), this::precompile);
  }

  Compilation compile(Source source) throws IOException, InterruptedException, TimeoutException {
    List<String> names = source.files().stream().map(Source.Part::name).toList();
    List<String> units =
        names.stream()
            .filter(
                name -> Language.isAmong(language.extensions(), FilenameUtils.getExtension(name)))
            .toList();
    List<String> mains =
        units.size() == 1
            ? units
            : units.stream().filter(name -> name.matches("(?i)(__)?main(__)?\\.\\w+")).toList();
    if (mains.isEmpty()
        && (language.run().contains("{main}") || language.compile().contains("{main}"))) {
      return new Compilation.Rejected(
          "which of "
              + String.join(", ", units)
              + " starts the program? Call it main."
              + language.extensions().get(0));
    }
    String main = mains.isEmpty() ? "" : mains.get(0);
    Compilation first = attempt(source, units, main, 0);
    for (int flagSet = 1;
        flagSet < language.flagSets().size() && first instanceof Compilation.Rejected;
        flagSet++) {
      if (attempt(source, units, main, flagSet) instanceof Compilation.Built built) {
        return built;
      }
    }
    return first;
  }

  private Compilation attempt(Source source, List<String> units, String main, int flagSet)
      throws IOException, InterruptedException, TimeoutException {
    List<String> flags = new ArrayList<>(Declaration.split(language.flagSets().get(flagSet)));
    if (source.onlineJudge() && !language.onlineJudge().isEmpty()) {
      flags.add(language.onlineJudge());
    }
    List<Path> readable = new ArrayList<>(toolchain.readable());
    Path header = flagSet == 0 && gainsFromPrecompiled(source) ? precompiled.get() : null;
    if (header != null) {
      flags.add("-I" + header);
      readable.add(header);
    }
    Path folder = host.workspace().newFolder();
    try {
      source.copyInto(folder, host.blobs());
      if (!language.compile().isEmpty()) {
        Outcome outcome =
            run(
                new Placeholders(flags, units, main, folder).fill(language.compile(), language),
                folder,
                readable,
                budget);
        if (!outcome.succeeded()) {
          if (header != null && !precompiled.isIntact()) {
            throw new IOException(
                "the cache was deleted or changed while the compiler was reading it: run the command again");
          }
          return rejection(outcome, folder, source);
        }
      }
      return collect(folder, main);
    } finally {
      Workspace.delete(folder);
    }
  }

  private Outcome run(List<String> arguments, Path folder, List<Path> readable, Budget limits)
      throws IOException, InterruptedException {
    List<String> environment = new ArrayList<>(language.environment());
    environment.add("TMPDIR=" + folder);
    var access = new Access(Access.Profile.PROCESS_TREE, readable, List.of(folder));
    return host.sandbox()
        .run(
            new Command(
                arguments,
                environment,
                folder,
                Endpoint.NOTHING,
                new Endpoint.WithErrors(),
                access,
                limits));
  }

  private Compilation rejection(Outcome outcome, Path folder, Source source)
      throws IOException, TimeoutException {
    Host.requireSpace(folder);
    String message = outcome.errors().replace(folder + "/", "").strip();
    if (outcome.ending() instanceof Outcome.Exceeded exceeded) {
      return switch (exceeded) {
        case CPU, WALL -> throw new TimeoutException();
        case STALLED ->
            throw new IOException(
                "the machine was too busy to run the compiler: stop other work, or lower --jobs");
        case MEMORY -> new Compilation.Rejected("the compiler ran out of memory");
        case OUTPUT -> tooLarge();
      };
    }
    // The shell that starts the compiler answers 126 or more if it could not, or if a signal ended
    // it.
    boolean compilerSpoke =
        outcome.ending() instanceof Outcome.Exited exited && exited.status() < 126;
    if (!compilerSpoke
        || message.contains(": No space left on device")
        || message.contains("Killed signal terminated program")) {
      throw new IOException(
          "the " + language.name() + " compiler failed (" + outcome.ending() + "): " + message);
    }
    if (!System.getProperty("os.arch").equals("amd64") && NEEDS_X86.matcher(message).find()) {
      throw new IOException(
          "the program asks for x86-64 instructions, which this machine lacks: grade it on an x86-64 machine");
    }
    String hint =
        mentions(source, "\ufffd")
            ? "\nThe source is not valid UTF-8: save it as UTF-8, or name its encoding, as in --encoding GBK"
            : "";
    return new Compilation.Rejected(
        message.substring(0, Math.min(message.length(), MAX_MESSAGE)) + hint);
  }

  private static Compilation tooLarge() {
    return new Compilation.Rejected(
        "the compiled program is over "
            + (MAX_PROGRAM_BYTES >> 20)
            + " MiB; a large array with an initialiser does that");
  }

  private Compilation collect(Path folder, String main) throws IOException {
    List<Path> files = List.of(folder.resolve(Placeholders.PROGRAM));
    if (!language.makesProgram()) {
      try (Stream<Path> walk = Files.walk(folder)) {
        files = walk.filter(Files::isRegularFile).sorted().toList();
      }
    }
    if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_PROGRAM_BYTES) {
      return tooLarge();
    }
    List<Compilation.Output> outputs = new ArrayList<>();
    for (Path file : files) {
      outputs.add(
          new Compilation.Output(folder.relativize(file).toString(), Files.readAllBytes(file)));
    }
    return new Compilation.Built(main, false, outputs);
  }

  /** A pragma above the header changes how it is compiled, which a precompiled one would miss. */
  private boolean gainsFromPrecompiled(Source source) throws IOException {
    return !language.precompiled().isEmpty()
        && mentions(source, language.precompiled())
        && !mentions(source, "pragma GCC")
        && !mentions(source, "pragma pack");
  }

  private boolean mentions(Source source, String text) throws IOException {
    for (Source.Part file : source.files()) {
      if (new String(host.blobs().read(file.content()), UTF_8).contains(text)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Where the compiler cannot use the precompiled header, the plain one beside it leads to the real
   * one.
   */
  private void precompile(Path folder) throws IOException, InterruptedException {
    Path header = folder.resolve(language.precompiled());
    Path compiled = Path.of(header + ".gch");
    Files.createDirectories(header.getParent());
    Files.writeString(header, "#include_next <" + language.precompiled() + ">\n");
    List<String> arguments =
        new ArrayList<>(List.of(Toolchain.find(language.compile().get(0), language).toString()));
    arguments.addAll(Declaration.split(language.flagSets().get(0)));
    arguments.addAll(List.of("-x", "c++-header", header.toString(), "-o", compiled.toString()));
    if (!run(
            arguments,
            folder,
            toolchain.readable(),
            new Budget(
                120_000, 240_000, budget.memoryBytes(), budget.stackBytes(), budget.outputBytes()))
        .succeeded()) {
      Host.requireSpace(folder);
      Files.deleteIfExists(compiled);
    }
  }
}
