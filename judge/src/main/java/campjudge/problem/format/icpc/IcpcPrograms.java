package campjudge.problem.format.icpc;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Rules;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Tools;
import campjudge.problem.setter.Validator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Finds an ICPC package's validators, custom grader and included files. */
record IcpcPrograms(ProblemFolder folder, IcpcMetadata metadata, IcpcNames names) {
  private static final int VALID = 42;
  private static final int MAX_FILES = 1000;
  private static final Pattern NO_PROGRAM =
      Pattern.compile("(?i)readme.*|.*(\\.(h|hpp|md|yaml|json|txt)|~)");
  private static final Pattern DATA =
      Pattern.compile("(?i)(?!readme|licen[cs]e).*\\.(txt|in|dat|data|csv|json|bin)");
  private static final Pattern TESTLIB_VALIDATOR =
      Pattern.compile("(?m)^[^/\\n]*\\bregisterValidation\\s*\\(");
  private static final Pattern PYTHON2_LINE = Pattern.compile("#![^\\r\\n]*python2");
  private static final Pattern EXITS_VALID =
      Pattern.compile("(?m)^[^/\\n]*(return|exit)[\\s(]*42\\b");

  /** A dialect or a version of a language, such as cppgmp or java17, is not that language. */
  private static final Pattern DIALECT =
      Pattern.compile("(?<language>cpp|c|java|python)(3numpy|gmp|algs4|\\d\\d|3\\.\\d+)");

  /** The programs in a folder, which need not exist. */
  List<Path> in(Path directory) {
    return Files.isDirectory(folder.inside(directory))
        ? folder.list(directory).stream()
            .filter(entry -> !names.ignores(entry))
            .filter(entry -> mayBeProgram(entry.getFileName().toString()))
            .toList()
        : List.of();
  }

  private boolean mayBeProgram(String name) {
    return !NO_PROGRAM.matcher(name).matches()
        || (folder.sources().isSource(name) && !name.matches("(?i)readme.*"));
  }

  /** Records the ignored names within a program that is a folder. */
  private Path scanned(Path program) {
    if (Files.isDirectory(program)) {
      names.scan(program);
    }
    return program;
  }

  /** Empty where the default validator judges. */
  List<Tool> outputValidators() {
    Path single = folder.root().resolve("output_validator");
    Path several = folder.root().resolve("output_validators");
    boolean declared = metadata.customValidator() || metadata.interactive() || metadata.multiPass();
    if (metadata.legacy() && !declared) {
      return List.of();
    }
    List<Path> parts = in(single);
    List<Tool> tools = new ArrayList<>();
    if (parts.isEmpty()) {
      in(several).forEach(program -> tools.add(Tools.of(folder, scanned(program), several)));
    } else if (!in(several).isEmpty()) {
      throw new BadInputException(several, IcpcMessage.TWO_VALIDATOR_FOLDERS.with());
    } else {
      // Drafts of the format kept the program one folder further down.
      boolean nested = parts.size() == 1 && Files.isDirectory(parts.get(0));
      tools.add(Tools.of(folder, scanned(nested ? parts.get(0) : single)));
    }
    if (declared && tools.isEmpty()) {
      throw new BadInputException(
          metadata.legacy() ? several : single, IcpcMessage.NO_VALIDATOR.with());
    }
    if ((metadata.interactive() || metadata.multiPass()) && tools.size() > 1) {
      throw new BadInputException(several, IcpcMessage.TWO_INTERACTORS.with());
    }
    tools.forEach(this::requireRunnable);
    return tools;
  }

  /** The custom grader, which the given setting calls for. */
  Tool grader(YamlNode grading) {
    Path directory = folder.root().resolve("graders");
    List<Path> found = in(directory);
    if (found.size() != 1) {
      throw grading.error(IcpcMessage.NOT_ONE_GRADER.with(found.size()));
    }
    Tool tool = Tools.of(folder, scanned(found.get(0)), directory);
    requireRunnable(tool);
    return tool;
  }

  private void requireRunnable(Tool tool) {
    metadata.refuseConstants(folder.inside(tool.path()), texts(tool.path()));
    if (isPython2(tool.path())) {
      throw new BadInputException(tool.path(), IcpcMessage.PYTHON2_VALIDATOR.with());
    }
  }

  List<Rules.Include> includes() {
    Path root = folder.root().resolve("include");
    Map<String, Path> byLanguage = new TreeMap<>();
    for (Path entry : Files.isDirectory(root) ? folder.list(root) : List.<Path>of()) {
      String code = entry.getFileName().toString();
      if (names.ignores(entry) || code.matches("(?i)readme.*|.*~")) {
        continue;
      }
      if (!Files.isDirectory(folder.inside(entry))) {
        throw new BadInputException(entry, IcpcMessage.INCLUDE_MISPLACED.with());
      }
      metadata.refuseConstants(scanned(entry), texts(entry));
      refuseData(entry);
      Path other = byLanguage.put(metadata.language(code), entry);
      if (other != null) {
        throw new BadInputException(entry, IcpcMessage.INCLUDE_TWICE.with(other.getFileName()));
      }
    }
    List<Rules.Include> includes = new ArrayList<>();
    byLanguage.forEach(
        (language, entry) -> {
          var dialect = DIALECT.matcher(language);
          if (dialect.matches() && !byLanguage.containsKey(dialect.group("language"))) {
            String code = dialect.group("language").replace("python", "python3");
            throw new BadInputException(entry, IcpcMessage.INCLUDE_DIALECT.with(code));
          }
          includes.add(new Rules.Include(language.equals("default") ? null : language, entry));
        });
    return includes;
  }

  /** Included files are compiled with a submission, but are not in its folder when it runs. */
  private void refuseData(Path include) {
    for (Path file : folder.list(include)) {
      if (!names.hides(file) && DATA.matcher(file.getFileName().toString()).matches()) {
        throw new BadInputException(file, IcpcMessage.INCLUDE_DATA.with());
      }
    }
  }

  List<Validator> inputValidators(List<IcpcNode> tests) {
    List<Validator> validators = new ArrayList<>();
    for (String name : List.of("input_validators", "input_format_validators", "input_validator")) {
      Path directory = folder.root().resolve(name);
      for (Path program : in(directory)) {
        Message obstacle = obstacle(program);
        validators.add(
            new Validator(
                Tools.of(folder, program, directory),
                VALID,
                obstacle == null && usesTestlibStatus(program),
                tests.stream().map(test -> call(test, program.getFileName().toString())).toList(),
                obstacle));
      }
    }
    return validators;
  }

  /** One that exits with 42 itself may mean anything by 0. */
  private boolean usesTestlibStatus(Path program) {
    List<String> own =
        texts(program).filter(text -> !text.contains("#define _TESTLIB_H_")).toList();
    return own.stream().anyMatch(text -> text.contains("testlib.h"))
        && own.stream().anyMatch(TESTLIB_VALIDATOR.asPredicate())
        && own.stream().noneMatch(EXITS_VALID.asPredicate());
  }

  private boolean isPython2(Path program) {
    return (program.toString().endsWith(".py") || Files.isDirectory(program))
        && texts(program).anyMatch(text -> PYTHON2_LINE.matcher(text).lookingAt());
  }

  private static Validator.Call call(IcpcNode test, String program) {

    YamlNode stated = test.inherited("input_validator_args", "input_validator_flags");
    List<String> arguments =
        new ArrayList<>(stated.isMapping() ? argumentsFor(stated, program) : stated.words());
    arguments.addAll(test.inherited("args").words());
    return new Validator.Call(test.name, List.copyOf(arguments));
  }

  private static List<String> argumentsFor(YamlNode map, String program) {
    String stem = FilenameUtils.removeExtension(program);
    if (map.entries().keySet().equals(Set.of("name", "flags"))) {
      String name = map.at("name").text();
      return name.equals(program) || name.equals(stem) ? map.at("flags").words() : List.of();
    }
    return map.get(program).orElse(map.at(stem)).words();
  }

  /** Why a program that only verifying needs cannot be run, if so. */
  @Nullable Message obstacle(Path program) {
    String name = program.getFileName().toString();
    try {
      scanned(folder.inside(program));
      if (name.endsWith(".ctd") || name.endsWith(".viva")) {
        return IcpcMessage.NEEDS_INTERPRETER.with(name.endsWith(".ctd") ? "checktestdata" : "VIVA");
      }
      if (isPython2(program)) {
        return IcpcMessage.IN_PYTHON2.with();
      }
      return metadata
          .constantIn(texts(program))
          .map(use -> IcpcMessage.USES_CONSTANT.with(use))
          .orElse(null);
    } catch (BadInputException e) {
      return e.reason();
    }
  }

  /**
   * The contents of a program's files, but for those too large to be sources. Read only on demand.
   */
  Stream<String> texts(Path program) {
    return Stream.of(program)
        .flatMap(path -> sources(path).stream())
        .map(file -> TextFiles.readSettings(folder.file(file)));
  }

  private List<Path> sources(Path program) {
    Path real = Locations.real(folder.inside(program));
    try (Stream<Path> walk = Files.walk(real)) {
      return walk.limit(MAX_FILES)
          .filter(file -> Files.isRegularFile(file) && file.toFile().length() < 1_000_000)
          .filter(file -> !names.hides(program.resolve(real.relativize(file))))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw BadInputException.unreadable(program, e);
    } catch (UncheckedIOException e) {
      throw BadInputException.unreadable(program, Objects.requireNonNull(e.getCause()));
    }
  }
}
