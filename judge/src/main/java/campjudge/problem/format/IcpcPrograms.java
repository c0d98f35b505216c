package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Rules;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.Validator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Finds an ICPC package's validators and included files. */
record IcpcPrograms(ProblemFolder folder, IcpcMetadata metadata) {
  private static final int VALID = 42;
  private static final int MAX_FILES = 1000;
  private static final Pattern NO_PROGRAM =
      Pattern.compile(
          "(?i)-.*|readme.*|.*(\\.(h|hpp|md|yaml|json)|(?<!\\.(?:c|cc|cpp|java|py))\\.txt|~)");

  /** The programs in a folder, which need not exist. */
  List<Path> in(Path directory) {
    return Files.isDirectory(folder.inside(directory))
        ? folder.list(directory).stream()
            .filter(entry -> !NO_PROGRAM.matcher(entry.getFileName().toString()).matches())
            .toList()
        : List.of();
  }

  /** Empty where the default validator judges. */
  List<Tool> outputValidators() {
    Path single = folder.root().resolve("output_validator");
    Path several = folder.root().resolve("output_validators");
    List<Path> parts = in(single);
    boolean declared = metadata.customValidator() || metadata.interactive();
    if (metadata.legacy() && !declared) {
      if (!parts.isEmpty()) {
        throw new BadInputException(
            single,
            "would be ignored; add 'problem_format_version: 2025-09' or 'validation: custom' to problem.yaml");
      }
      return List.of();
    }
    List<Tool> tools = new ArrayList<>();
    if (parts.isEmpty()) {
      in(several).forEach(program -> tools.add(new Tool(program, List.of(several))));
    } else {
      // Drafts of the format kept the program one folder further down.
      tools.add(
          new Tool(parts.size() == 1 && Files.isDirectory(parts.get(0)) ? parts.get(0) : single));
    }
    if (declared && tools.isEmpty()) {
      throw new BadInputException(
          metadata.legacy() ? several : single,
          "problem.yaml declares an output validator, but there is none here");
    }
    if (metadata.interactive() && tools.size() > 1) {
      throw new BadInputException(several, "an interactive problem has one validator; keep one");
    }
    tools.forEach(tool -> refuseConstants(folder.inside(tool.path())));
    return tools;
  }

  List<Rules.Include> includes() {
    List<Rules.Include> includes = new ArrayList<>();
    for (Path entry : in(folder.root().resolve("include"))) {
      String code = entry.getFileName().toString();
      if (Files.isDirectory(folder.inside(entry))) {
        refuseConstants(entry);
        includes.add(
            new Rules.Include(code.equals("default") ? null : IcpcMetadata.language(code), entry));
      }
    }
    return includes;
  }

  List<Validator> inputValidators(List<IcpcNode> tests) {
    List<Validator> validators = new ArrayList<>();
    for (String name : List.of("input_validators", "input_format_validators")) {
      Path directory = folder.root().resolve(name);
      for (Path program : in(directory)) {
        validators.add(
            new Validator(
                new Tool(program, List.of(directory)),
                VALID,
                tests.stream().map(test -> call(test, program.getFileName().toString())).toList(),
                obstacle(program)));
      }
    }
    return validators;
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
      folder.inside(program);
      if (name.endsWith(".ctd") || name.endsWith(".viva")) {
        return "it needs the "
            + (name.endsWith(".ctd") ? "checktestdata" : "VIVA")
            + " interpreter";
      }
      if (name.endsWith(".py")
          && texts(program).anyMatch(text -> text.matches("(?s)#![^\\n]*python2.*"))) {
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
    try (Stream<Path> walk = Files.walk(Locations.real(folder.inside(program)))) {
      return walk
          .limit(MAX_FILES)
          .filter(file -> Files.isRegularFile(file) && file.toFile().length() < 1_000_000)
          .sorted()
          .toList()
          .stream()
          .map(file -> TextFiles.readSettings(folder.file(file)));
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(program, "cannot be read: " + e.getMessage());
    }
  }
}
