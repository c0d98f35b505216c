package campjudge.problem.format.icpc;

import campjudge.problem.BadInputException;
import campjudge.problem.Rules;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.Validator;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Finds an ICPC package's validators and included files. */
record IcpcPrograms(ProblemFolder folder, IcpcMetadata metadata, IcpcNames names) {
  private static final int VALID = 42;
  private static final int MAX_FILES = 1000;
  private static final Pattern NO_PROGRAM =
      Pattern.compile(
          "(?i)readme.*|.*(\\.(h|hpp|md|yaml|json)|(?<!\\.(?:c|cc|cpp|java|py))\\.txt|~)");
  private static final Pattern DATA =
      Pattern.compile("(?i)(?!readme|licen[cs]e).*\\.(txt|in|dat|data|csv|json|bin)");
  private static final Pattern TESTLIB_VALIDATOR =
      Pattern.compile("(?m)^[^/\\n]*\\bregisterValidation\\s*\\(");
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
            .filter(entry -> !NO_PROGRAM.matcher(entry.getFileName().toString()).matches())
            .toList()
        : List.of();
  }

  /** Notes the names to skip within a program that is a folder. */
  Path scanned(Path program) {
    if (Files.isDirectory(program)) {
      names.scan(program);
    }
    return program;
  }

  /** Empty where the default validator judges. */
  List<Tool> outputValidators() {
    Path single = folder.root().resolve("output_validator");
    Path several = folder.root().resolve("output_validators");
    boolean declared = metadata.customValidator() || metadata.interactive();
    if (metadata.legacy() && !declared) {
      return List.of();
    }
    List<Path> parts = in(single);
    List<Tool> tools = new ArrayList<>();
    if (parts.isEmpty()) {
      in(several).forEach(program -> tools.add(Tools.of(folder, scanned(program), several)));
    } else if (!in(several).isEmpty()) {
      throw new BadInputException(several, "would be ignored beside output_validator; keep one");
    } else {
      // Drafts of the format kept the program one folder further down.
      boolean nested = parts.size() == 1 && Files.isDirectory(parts.get(0));
      tools.add(Tools.of(folder, scanned(nested ? parts.get(0) : single)));
    }
    if (declared && tools.isEmpty()) {
      throw new BadInputException(
          metadata.legacy() ? several : single,
          "problem.yaml declares an output validator, but there is none here");
    }
    if (metadata.interactive() && tools.size() > 1) {
      throw new BadInputException(several, "an interactive problem has one validator; keep one");
    }
    for (Tool tool : tools) {
      refuseConstants(folder.inside(tool.path()));
      if (isPython2(tool.path())) {
        throw new BadInputException(
            tool.path(),
            "is in Python 2, which is not supported; port it, and its #! line, to Python 3");
      }
    }
    return tools;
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
        throw new BadInputException(
            entry, "would be ignored; move it into a language's folder, such as include/cpp");
      }
      refuseConstants(scanned(entry));
      refuseData(entry);
      Path other = byLanguage.put(IcpcMetadata.language(code), entry);
      if (other != null) {
        throw new BadInputException(
            entry, "is for the same language as " + other.getFileName() + "; keep one");
      }
    }
    List<Rules.Include> includes = new ArrayList<>();
    byLanguage.forEach(
        (language, entry) -> {
          var dialect = DIALECT.matcher(language);
          if (dialect.matches() && !byLanguage.containsKey(dialect.group("language"))) {
            throw new BadInputException(
                entry,
                "would be ignored, as the judge lacks this language; copy it to include/"
                    + dialect.group("language").replace("python", "python3")
                    + ", or remove it");
          }
          includes.add(new Rules.Include(language.equals("default") ? null : language, entry));
        });
    return includes;
  }

  /** Included files are compiled with a submission, but are not in its folder when it runs. */
  private void refuseData(Path include) {
    for (Path file : folder.list(include)) {
      if (!names.hides(file) && DATA.matcher(file.getFileName().toString()).matches()) {
        throw new BadInputException(
            file, "included data files are not supported; put it in each test's X.files folder");
      }
    }
  }

  List<Validator> inputValidators(List<IcpcNode> tests) {
    List<Validator> validators = new ArrayList<>();
    for (String name : List.of("input_validators", "input_format_validators", "input_validator")) {
      Path directory = folder.root().resolve(name);
      for (Path program : in(directory)) {
        String obstacle = obstacle(program);
        validators.add(
            new Validator(
                Tools.of(folder, program, directory),
                VALID,
                obstacle == null && endsAsTestlibDoes(program),
                tests.stream().map(test -> call(test, program.getFileName().toString())).toList(),
                obstacle));
      }
    }
    return validators;
  }

  /** One that exits with 42 itself may mean anything by 0. */
  private boolean endsAsTestlibDoes(Path program) {
    List<String> own =
        texts(program).filter(text -> !text.contains("#define _TESTLIB_H_")).toList();
    return own.stream().anyMatch(text -> text.contains("testlib.h"))
        && own.stream().anyMatch(TESTLIB_VALIDATOR.asPredicate())
        && own.stream().noneMatch(EXITS_VALID.asPredicate());
  }

  private boolean isPython2(Path program) {
    return (program.toString().endsWith(".py") || Files.isDirectory(program))
        && texts(program)
            .anyMatch(
                text ->
                    text.startsWith("#!")
                        && text.lines().findFirst().orElseThrow().contains("python2"));
  }

  private static Validator.Call call(IcpcNode test, String program) {
    List<String> names = List.of(program, FilenameUtils.removeExtension(program));
    List<String> own =
        test.inherited("input_validator_args", "input_validator_flags")
            .flatMap(node -> node.isMapping() ? argumentsFor(node, names) : Optional.of(node))
            .map(YamlNode::words)
            .orElse(List.of());
    return new Validator.Call(
        test.name, Stream.concat(own.stream(), test.words("args").stream()).toList());
  }

  private static Optional<YamlNode> argumentsFor(YamlNode map, List<String> names) {
    if (map.entries().keySet().equals(Set.of("name", "flags"))) {
      return map.get("name")
          .filter(name -> names.contains(name.text()))
          .flatMap(unused -> map.get("flags"));
    }
    return names.stream().flatMap(name -> map.get(name).stream()).findFirst();
  }

  /** Why a program that only verifying needs cannot be run, if so. */
  @Nullable String obstacle(Path program) {
    String name = program.getFileName().toString();
    try {
      scanned(folder.inside(program));
      if (name.endsWith(".ctd") || name.endsWith(".viva")) {
        return "it needs the "
            + (name.endsWith(".ctd") ? "checktestdata" : "VIVA")
            + " interpreter";
      }
      if (isPython2(program)) {
        return "it is in Python 2";
      }
      return constantIn(program)
          .map(use -> "it uses the constant " + use + ", and constants are not filled in")
          .orElse(null);
    } catch (BadInputException e) {
      return e.getMessage();
    }
  }

  private void refuseConstants(Path program) {
    constantIn(program)
        .ifPresent(
            use -> {
              throw constantRefusal(program, use);
            });
  }

  static BadInputException constantRefusal(Path path, String use) {
    return new BadInputException(
        path, "constants such as " + use + " are not supported; write the value in its place");
  }

  private Optional<String> constantIn(Path program) {
    return metadata
        .yaml()
        .get("constants")
        .flatMap(
            unused ->
                texts(program).flatMap(text -> metadata.constantIn(text).stream()).findFirst());
  }

  /** The contents of a program's files, but for those too large to be sources. */
  Stream<String> texts(Path program) {
    Path real = Locations.real(folder.inside(program));
    try (Stream<Path> walk = Files.walk(real)) {
      return walk
          .limit(MAX_FILES)
          .filter(file -> Files.isRegularFile(file) && file.toFile().length() < 1_000_000)
          .filter(file -> !names.hides(program.resolve(real.relativize(file))))
          .sorted()
          .toList()
          .stream()
          .map(file -> TextFiles.readSettings(folder.file(file)));
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(program, "cannot be read: " + e.getMessage());
    }
  }
}
