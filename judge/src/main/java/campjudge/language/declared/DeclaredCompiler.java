package campjudge.language.declared;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.Compilation;
import campjudge.language.CompileMessage;
import campjudge.language.EndingMessage;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Source;
import campjudge.language.ToolchainMessage;
import campjudge.message.CommonMessage;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.problem.ToolLimits;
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
import java.nio.file.StandardCopyOption;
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
  private static final long STACK_BYTES = 64L << 20;
  private static final long PRECOMPILE_MS = 120_000;
  private static final long PREPARE_MS = 600_000;
  private static final int MAX_MESSAGE = 8000;

  private static final Pattern VERSION = Pattern.compile("\\d+(\\.\\d+)+");
  private static final Pattern MISSING_RETURN =
      Pattern.compile("(?m)^(([^:\\n]{1,100}):\\d+):\\d+: warning: .*non-void.*\\[-Wreturn-type]$");
  private static final Pattern WINDOWS_ONLY =
      Pattern.compile(
          "(?i)error: .*?\\b((?:conio|windows|io|process|dos|direct|tchar|stdafx)\\.h|__int64|(?:scanf|printf|gets|strcpy)_s|_?getch|itoa|strrev|strlwr|strupr|stricmp)\\b");

  /**
   * One source to compile.
   *
   * @param text that of all its files
   * @param units the files that are handed to the compiler
   */
  private record Request(Source source, String text, List<String> units, String main) {}

  private final Host host;
  private final Declaration language;
  private final Toolchain toolchain;
  private final long timeLimitMs;
  private final PreparedFolder precompiled;
  private final PreparedFolder prepared;

  DeclaredCompiler(Host host, Declaration language, Toolchain toolchain, long timeLimitMs) {
    this.host = host;
    this.language = language;
    this.toolchain = toolchain;
    this.timeLimitMs = timeLimitMs;
    precompiled =
        new PreparedFolder(
            host.cache(), Hash.ofParts("header", toolchain.identity()), this::precompile);
    prepared =
        new PreparedFolder(
            host.cache(), Hash.ofParts("library", toolchain.identity()), this::prepare);
  }

  Compilation compile(Source given) throws IOException, InterruptedException, TimeoutException {
    Source source =
        language.literal().isEmpty()
            ? given
            : Comments.inAscii(given, language.literal(), host.blobs());
    List<Source.Part> units = new ArrayList<>();
    for (Source.Part file : source.files()) {
      if (Language.isAmong(language.extensions(), FilenameUtils.getExtension(file.name()))
          && (language.headers().isEmpty() || !source.includes(file.name(), host.blobs()))) {
        units.add(file);
      }
    }
    List<String> names = units.stream().map(Source.Part::name).toList();
    String main = source.entry().isEmpty() ? mainAmong(units) : source.entry();
    if (main.isEmpty() && language.uses("{main}")) {
      return new Compilation.Rejected(
          CompileMessage.WHICH_MAIN.with(Message.list(names), language.extensions().get(0)));
    }
    var request = new Request(source, source.text(host.blobs()), names, main);
    Compilation compilation = build(request);
    return compilation instanceof Compilation.Rejected
            && language.makesProgram()
            && !System.getProperty("os.arch").equals("amd64")
        ? unlessForX86(compilation, request)
        : compilation;
  }

  /** The name of the interpreter or else the compiler, and its version if it tells one. */
  String version() throws IOException, InterruptedException {
    List<String> tools = language.tools();
    if (tools.isEmpty()) {
      return language.name();
    }
    String tool = tools.get(tools.size() - 1);
    Path folder = host.workspace().newFolder();
    try {
      Outcome outcome =
          run(
              new Placeholders(List.of(), List.of(), "", folder)
                  .fill(List.of(tool, language.versionFlag()), language),
              folder,
              toolchain.readable(),
              limits(timeLimitMs, Compilation.MEMORY_BYTES));
      Matcher number = VERSION.matcher(outcome.succeeded() ? outcome.errors() : "");
      return FilenameUtils.getName(tool) + (number.find() ? " " + number.group() : "");
    } finally {
      Workspace.delete(folder);
    }
  }

  /** Empty if nothing tells. */
  private String mainAmong(List<Source.Part> units) throws IOException {
    List<Source.Part> programs = new ArrayList<>();
    for (Source.Part unit : units) {
      if (units.size() == 1 || !language.isLibrary(unit.text(host.blobs()))) {
        programs.add(unit);
      }
    }
    return programs.stream()
        .filter(unit -> programs.size() == 1 || unit.isCalledMain())
        .map(Source.Part::name)
        .findFirst()
        .orElse("");
  }

  private Compilation build(Request request)
      throws IOException, InterruptedException, TimeoutException {
    Compilation first = attempt(request, List.of());
    if (first instanceof Compilation.Rejected && request.source().flags() == null) {
      for (String flag : language.fallbackFlags()) {
        if (attempt(request, List.of(flag)) instanceof Compilation.Built built) {
          return built;
        }
      }
    }
    return first;
  }

  /** A source is not to blame if only its requests for x86-64 instructions stand in the way. */
  private Compilation unlessForX86(Compilation rejected, Request request)
      throws IOException, InterruptedException, TimeoutException {
    Source source = X86Code.removedFrom(request.source(), host.blobs());
    if (Set.copyOf(source.files()).equals(Set.copyOf(request.source().files()))) {
      return rejected;
    }
    var portable = new Request(source, source.text(host.blobs()), request.units(), request.main());
    Compilation without = build(portable);
    // Code that calls intrinsics can be checked here only as far as the preprocessor.
    if (without instanceof Compilation.Built
        || (X86Code.INTRINSIC.matcher(request.text()).find()
            && preprocesses(portable)
            && !preprocesses(request))) {
      throw new JudgeException(ToolchainMessage.NEEDS_X86.with());
    }
    return without;
  }

  private boolean preprocesses(Request request)
      throws IOException, InterruptedException, TimeoutException {
    for (String unit : request.units()) {
      var alone = new Request(request.source(), request.text(), List.of(unit), request.main());
      if (attempt(alone, List.of("-M")) instanceof Compilation.Rejected) {
        return false;
      }
    }
    return true;
  }

  private Compilation attempt(Request request, List<String> moreFlags)
      throws IOException, InterruptedException, TimeoutException {
    List<String> flags = new ArrayList<>(language.flagsFor(request.source()));
    flags.addAll(moreFlags);
    if (request.source().onlineJudge()) {
      flags.addAll(language.onlineJudge());
    }
    if (request.source().entry().equals(Source.GRADER_ALONE)) {
      flags.addAll(language.aloneFlags());
    }
    List<Path> readable = new ArrayList<>(toolchain.readable());
    Path header =
        moreFlags.isEmpty()
                && request.source().flags() == null
                && gainsFromPrecompiled(request.text())
            ? precompiled.get()
            : null;
    if (header != null) {
      flags.add("-I" + header);
      readable.add(header);
    }
    Path library = language.prepare().isEmpty() ? null : prepared.get();
    if (library != null) {
      readable.add(library);
    }
    Path folder = host.workspace().newFolder();
    try {
      request.source().copyInto(folder, host.blobs());
      if (language.compile().isEmpty()) {
        return collect(folder, request, "");
      }
      String main = renameMain(folder, request.main());
      List<String> command =
          new Placeholders(flags, request.units(), main, folder).fill(language.compile(), language);
      command.replaceAll(word -> word.equals("{prepared}") ? String.valueOf(library) : word);
      ToolLimits stated = request.source().compilation();
      KillLimits limits =
          limits(
              Objects.requireNonNullElse(stated.timeMs(), timeLimitMs),
              Objects.requireNonNullElse(stated.memoryBytes(), Compilation.MEMORY_BYTES));
      Outcome outcome = run(command, folder, readable, limits);
      if (!outcome.succeeded() && outcome.errors().contains(language.markers().killed())) {
        long kills = Kernel.memoryKills();
        outcome = run(command, folder, readable, limits);
        if (!outcome.succeeded() && Kernel.memoryKills() > kills) {
          throw new JudgeException(ToolchainMessage.MACHINE_OUT_OF_MEMORY.with());
        }
      }
      if (outcome.succeeded()) {
        return collect(folder, request, outcome.errors());
      }
      if ((header != null && !precompiled.isIntact())
          || (library != null && !prepared.isIntact())) {
        throw new JudgeException(ToolchainMessage.CACHE_CHANGED_FOR_COMPILER.with());
      }
      if (language.markers().outOfReach().stream().anyMatch(outcome.errors()::contains)) {
        // Linked in spite of the errors, and with its undefined symbols, so that it can be
        // measured.
        command.addAll(language.markers().linkAnyway());
        run(command, folder, readable, limits);
        Path program = folder.resolve(Placeholders.PROGRAM);
        if (Executable.read(program).staticBytes() >= LINKER_REACH
            && !Executable.hasUndefinedSymbol(program)) {
          return new Compilation.Built(request.main(), false, List.of(output(UNLINKED, program)));
        }
      }
      return rejection(outcome, folder, request);
    } finally {
      Workspace.delete(folder);
    }
  }

  /** Gives the name by which the compiler is to find it. A library has to keep its own. */
  private String renameMain(Path folder, String main) throws IOException {
    String name = language.compiledName(main);
    if (name.equals(main)
        || language.isLibrary(new String(Files.readAllBytes(folder.resolve(main)), UTF_8))) {
      return main;
    }
    Files.move(folder.resolve(main), folder.resolve(name), StandardCopyOption.REPLACE_EXISTING);
    return name;
  }

  private static KillLimits limits(long cpuMs, long memoryBytes) {
    return new KillLimits(cpuMs, 2 * cpuMs, memoryBytes, STACK_BYTES, 2 * MAX_PROGRAM_BYTES);
  }

  private Outcome run(List<String> arguments, Path folder, List<Path> readable, KillLimits limits)
      throws IOException, InterruptedException {
    List<String> environment =
        new ArrayList<>(
            Placeholders.withMemory(
                Placeholders.inEnvironment(language.environment(), folder), limits.memoryBytes()));
    environment.add("TMPDIR=" + folder);
    var access = new Access(Access.Profile.PROCESS_TREE, readable, List.of(folder));
    var output = new Endpoint.WithErrors();
    return host.sandbox()
        .run(new Command(arguments, environment, folder, Endpoint.NOTHING, output, access, limits));
  }

  private Compilation rejection(Outcome outcome, Path folder, Request request)
      throws IOException, TimeoutException {
    Host.requireSpace(folder);
    String source = request.text();
    String message =
        language.withOwnName(outcome.errors().replace(folder + "/", ""), request.main()).strip();
    if (outcome.ending() instanceof Outcome.Exceeded exceeded) {
      return switch (exceeded) {
        case CPU, WALL -> throw new TimeoutException();
        case STALLED -> throw new JudgeException(ToolchainMessage.MACHINE_TOO_BUSY.with());
        case MEMORY -> new Compilation.Rejected(CompileMessage.OUT_OF_MEMORY.with());
        case OUTPUT -> tooLarge();
      };
    }
    // The shell that starts the compiler exits with 126 or more if it could not, or on a signal.
    boolean compilerAnswered =
        outcome.ending() instanceof Outcome.Exited exited && exited.status() < 126;
    // A compiler that fills the disk deletes its files again, so some space is free afterwards.
    String diskFull = language.markers().diskFull();
    if (!compilerAnswered
        || (message.contains(diskFull)
            && !source.contains(diskFull)
            && folder.toFile().getUsableSpace() < MAX_PROGRAM_BYTES / 2)) {
      throw new JudgeException(
          ToolchainMessage.COMPILER_FAILED.with(
              language.name(), EndingMessage.of(outcome.ending()), message));
    }
    List<Message> lines = new ArrayList<>();
    lines.add(
        CompileMessage.OUTPUT.with(message.substring(0, Math.min(message.length(), MAX_MESSAGE))));
    if (source.contains("\ufffd")) {
      lines.add(CompileMessage.NOT_UTF8.with());
    }
    Matcher windows = WINDOWS_ONLY.matcher(message);
    if (language.makesProgram() && windows.find()) {
      String name = windows.group(1);
      lines.add(
          name.equals("__int64")
              ? CompileMessage.WINDOWS_INT64.with()
              : CompileMessage.WINDOWS_ONLY.with(name));
    }
    return new Compilation.Rejected(Message.joined(CommonMessage.LINES, lines));
  }

  private static Compilation tooLarge() {
    return new Compilation.Rejected(CompileMessage.TOO_LARGE.with(MAX_PROGRAM_BYTES >> 20));
  }

  private Compilation collect(Path folder, Request request, String warnings) throws IOException {
    List<Path> files = List.of(folder.resolve(Placeholders.PROGRAM));
    if (!language.makesProgram()) {
      try (Stream<Path> walk = Files.walk(folder)) {
        files = walk.filter(Files::isRegularFile).sorted().toList();
      }
    } else if (!Files.exists(files.get(0)) || Executable.isObjectFile(files.get(0))) {
      return new Compilation.Rejected(DeclaredMessage.NO_PROGRAM.with());
    }
    if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_PROGRAM_BYTES) {
      return tooLarge();
    }
    List<Compilation.Output> outputs = new ArrayList<>();
    for (Path file : files) {
      outputs.add(output(folder.relativize(file).toString(), file));
    }
    // A warning about the problem's own files is no hint to a student.
    MISSING_RETURN
        .matcher(language.makesProgram() ? warnings : "")
        .results()
        .filter(
            found ->
                request.source().secret().stream()
                    .noneMatch(name -> name.equals(FilenameUtils.normalize(found.group(2)))))
        .findFirst()
        .ifPresent(
            found ->
                outputs.add(new Compilation.Output(NO_RETURN, found.group(1).getBytes(UTF_8))));
    return new Compilation.Built(request.main(), false, outputs);
  }

  private Compilation.Output output(String name, Path file) throws IOException {
    return Files.size(file) > MAX_BYTES_IN_MEMORY
        ? new Compilation.Output(name, new byte[0], Files.move(file, host.workspace().newPath()))
        : new Compilation.Output(name, Files.readAllBytes(file));
  }

  /** No source takes part in this, and compilers can only read the result. */
  private void prepare(Path folder) throws IOException, InterruptedException {
    List<String> command =
        new Placeholders(List.of(), List.of(), "", folder).fill(language.prepare(), language);
    Outcome outcome =
        run(command, folder, toolchain.readable(), limits(PREPARE_MS, Compilation.MEMORY_BYTES));
    if (!outcome.succeeded()) {
      Host.requireSpace(folder);
      throw new JudgeException(
          ToolchainMessage.COMPILER_FAILED.with(
              language.name(), EndingMessage.of(outcome.ending()), outcome.errors()));
    }
  }

  /** A pragma above the header changes how it is compiled, which a precompiled one would miss. */
  private boolean gainsFromPrecompiled(String source) {
    return !language.precompiled().isEmpty()
        && source.contains(language.precompiled())
        && !source.contains("pragma GCC")
        && !source.contains("pragma pack");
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
    Path compiler = Toolchain.find(language.compile().get(0), language.packageName());
    List<String> arguments = new ArrayList<>(List.of(compiler.toString()));
    arguments.addAll(language.flags());
    arguments.addAll(List.of("-x", "c++-header", header.toString(), "-o", compiled.toString()));
    KillLimits limits = limits(PRECOMPILE_MS, Compilation.MEMORY_BYTES);
    if (!run(arguments, folder, toolchain.readable(), limits).succeeded()) {
      Host.requireSpace(folder);
      Files.deleteIfExists(compiled);
    }
  }
}
