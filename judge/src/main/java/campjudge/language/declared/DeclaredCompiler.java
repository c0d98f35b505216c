package campjudge.language.declared;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Source;
import campjudge.sandbox.Access;
import campjudge.sandbox.Command;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.KillLimits;
import campjudge.sandbox.Outcome;
import campjudge.store.Hash;
import campjudge.store.PreparedFolder;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Runs a declared language's compiler in the sandbox, in a folder that holds only the source. */
final class DeclaredCompiler {
  /** Stands for the program when its static data is beyond the reach of its instructions. */
  static final String UNLINKED = ".unlinked";

  /** Holds the place where, by the compiler's warnings, a function may lack a return. */
  static final String NO_RETURN = ".hint";

  private static final long MAX_PROGRAM_BYTES = 1L << 30;
  private static final long MAX_BYTES_IN_MEMORY = 16L << 20;
  private static final long LINKER_REACH = 1L << 31;
  private static final int MAX_MESSAGE = 8000;

  private static final Pattern MISSING_RETURN =
      Pattern.compile("(?m)^([^:\\n]{1,100}:\\d+):\\d+: warning: .*non-void.*\\[-Wreturn-type]$");
  private static final Pattern WINDOWS_ONLY =
      Pattern.compile(
          "(?i)error: .*?\\b((?:conio|windows|io|process|dos|direct|tchar|stdafx)\\.h|__int64|(?:scanf|printf|gets|strcpy)_s|_?getch|itoa|strrev|strlwr|strupr|stricmp)\\b");

  private final Host host;
  private final Declaration language;
  private final Toolchain toolchain;
  private final KillLimits killLimits;
  private final PreparedFolder precompiled;

  DeclaredCompiler(Host host, Declaration language, Toolchain toolchain, long timeLimitMs) {
    this.host = host;
    this.language = language;
    this.toolchain = toolchain;
    killLimits =
        new KillLimits(timeLimitMs, 2 * timeLimitMs, 2L << 30, 64L << 20, 2 * MAX_PROGRAM_BYTES);
    precompiled =
        new PreparedFolder(
            host.cache(), Hash.ofParts("header", toolchain.identity()), this::precompile);
  }

  Compilation compile(Source source) throws IOException, InterruptedException, TimeoutException {
    List<String> units = new ArrayList<>();
    for (Source.Part file : source.files()) {
      if (Language.isAmong(language.extensions(), FilenameUtils.getExtension(file.name()))
          && (language.headers().isEmpty() || !source.includes(file.name(), host.blobs()))) {
        units.add(file.name());
      }
    }
    List<String> mains =
        !source.entry().isEmpty()
            ? List.of(source.entry())
            : units.size() == 1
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
    Compilation compilation = build(source, units, main);
    return compilation instanceof Compilation.Rejected
            && language.makesProgram()
            && !System.getProperty("os.arch").equals("amd64")
        ? unlessForX86(compilation, source, units, main)
        : compilation;
  }

  private Compilation build(Source source, List<String> units, String main)
      throws IOException, InterruptedException, TimeoutException {
    Compilation first = attempt(source, units, main, 0, List.of());
    for (int flagSet = 1;
        flagSet < language.flagSets().size() && first instanceof Compilation.Rejected;
        flagSet++) {
      if (attempt(source, units, main, flagSet, List.of()) instanceof Compilation.Built built) {
        return built;
      }
    }
    return first;
  }

  /** A source is not to blame if only its requests for x86-64 instructions stand in the way. */
  private Compilation unlessForX86(
      Compilation rejected, Source source, List<String> units, String main)
      throws IOException, InterruptedException, TimeoutException {
    Source portable = X86Code.removedFrom(source, host.blobs());
    if (Set.copyOf(portable.files()).equals(Set.copyOf(source.files()))) {
      return rejected;
    }
    Compilation without = build(portable, units, main);
    // Code that calls intrinsics can be checked here only as far as the preprocessor.
    if (without instanceof Compilation.Built
        || (mentions(source, X86Code.INTRINSIC)
            && preprocesses(portable, units, main)
            && !preprocesses(source, units, main))) {
      throw new IOException(
          "the program asks for x86-64 instructions, which this machine lacks: grade it on an x86-64 machine");
    }
    return without;
  }

  private boolean preprocesses(Source source, List<String> units, String main)
      throws IOException, InterruptedException, TimeoutException {
    for (String unit : units) {
      if (attempt(source, List.of(unit), main, 0, List.of("-M")) instanceof Compilation.Rejected) {
        return false;
      }
    }
    return true;
  }

  private Compilation attempt(
      Source source, List<String> units, String main, int flagSet, List<String> moreFlags)
      throws IOException, InterruptedException, TimeoutException {
    List<String> flags = new ArrayList<>(Declaration.split(language.flagSets().get(flagSet)));
    flags.addAll(moreFlags);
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
      if (language.compile().isEmpty()) {
        return collect(folder, main, "");
      }
      List<String> command =
          new Placeholders(flags, units, main, folder).fill(language.compile(), language);
      KillLimits limits = budgetFor(source);
      Outcome outcome = run(command, folder, readable, limits);
      // A source can make the compiler say anything, so its words only choose what is tried next.
      if (!outcome.succeeded() && outcome.errors().contains("Killed signal terminated program")) {
        long kills = Kernel.memoryKills();
        outcome = run(command, folder, readable, limits);
        if (!outcome.succeeded() && Kernel.memoryKills() > kills) {
          throw new IOException("the machine ran out of memory while compiling: lower --jobs");
        }
      }
      if (outcome.succeeded()) {
        return collect(folder, main, outcome.errors());
      }
      if (header != null && !precompiled.isIntact()) {
        throw new IOException(
            "the cache was deleted or changed while the compiler was reading it: run the command again");
      }
      if (outcome.errors().contains("relocation truncated to fit")
          && !outcome.errors().contains("undefined reference")) {
        run(
            Stream.concat(command.stream(), Stream.of("-Wl,--noinhibit-exec")).toList(),
            folder,
            readable,
            limits);
        Path program = folder.resolve(Placeholders.PROGRAM);
        if (Executable.read(program).staticBytes() >= LINKER_REACH) {
          return new Compilation.Built(main, false, List.of(output(UNLINKED, program)));
        }
      }
      return rejection(outcome, folder, source);
    } finally {
      Workspace.delete(folder);
    }
  }

  private KillLimits budgetFor(Source source) {
    long timeMs = Objects.requireNonNullElse(source.compilation().timeMs(), killLimits.cpuMs());
    return new KillLimits(
        timeMs,
        2 * timeMs,
        Objects.requireNonNullElse(source.compilation().memoryBytes(), killLimits.memoryBytes()),
        killLimits.stackBytes(),
        killLimits.outputBytes());
  }

  private Outcome run(List<String> arguments, Path folder, List<Path> readable, KillLimits limits)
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
    // A compiler that fills the disk deletes its files again, so some space is free afterwards.
    if (!compilerSpoke
        || (message.contains("No space left on device")
            && folder.toFile().getUsableSpace() < MAX_PROGRAM_BYTES / 2
            && !mentions(source, "No space"))) {
      throw new IOException(
          "the " + language.name() + " compiler failed (" + outcome.ending() + "): " + message);
    }
    String hint =
        mentions(source, "\ufffd")
            ? "\nThe source is not valid UTF-8: save it as UTF-8, or name its encoding, as in --encoding GBK"
            : "";
    Matcher windows = WINDOWS_ONLY.matcher(message);
    if (language.makesProgram() && windows.find()) {
      hint +=
          "\n"
              + windows.group(1)
              + " exists only on Windows, and programs are compiled on Linux: "
              + (windows.group(1).equals("__int64")
                  ? "write long long"
                  : "use the standard library alone");
    }
    return new Compilation.Rejected(
        message.substring(0, Math.min(message.length(), MAX_MESSAGE)) + hint);
  }

  private static Compilation tooLarge() {
    return new Compilation.Rejected(
        "the compiled program is over "
            + (MAX_PROGRAM_BYTES >> 20)
            + " MiB; a large array with an initialiser does that");
  }

  private Compilation collect(Path folder, String main, String warnings) throws IOException {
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
      outputs.add(output(folder.relativize(file).toString(), file));
    }
    Matcher missing = MISSING_RETURN.matcher(warnings);
    if (language.makesProgram() && missing.find()) {
      outputs.add(new Compilation.Output(NO_RETURN, missing.group(1).getBytes(UTF_8)));
    }
    return new Compilation.Built(main, false, outputs);
  }

  private Compilation.Output output(String name, Path file) throws IOException {
    return Files.size(file) > MAX_BYTES_IN_MEMORY
        ? new Compilation.Output(name, new byte[0], Files.move(file, host.workspace().newPath()))
        : new Compilation.Output(name, Files.readAllBytes(file));
  }

  /** A pragma above the header changes how it is compiled, which a precompiled one would miss. */
  private boolean gainsFromPrecompiled(Source source) throws IOException {
    return !language.precompiled().isEmpty()
        && mentions(source, language.precompiled())
        && !mentions(source, "pragma GCC")
        && !mentions(source, "pragma pack");
  }

  private boolean mentions(Source source, String text) throws IOException {
    return mentions(source, Pattern.compile(text, Pattern.LITERAL));
  }

  private boolean mentions(Source source, Pattern pattern) throws IOException {
    for (Source.Part file : source.files()) {
      if (pattern.matcher(new String(host.blobs().read(file.content()), UTF_8)).find()) {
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
            new KillLimits(
                120_000,
                240_000,
                killLimits.memoryBytes(),
                killLimits.stackBytes(),
                killLimits.outputBytes()))
        .succeeded()) {
      Host.requireSpace(folder);
      Files.deleteIfExists(compiled);
    }
  }
}
