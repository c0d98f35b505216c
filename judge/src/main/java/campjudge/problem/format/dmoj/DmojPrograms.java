package campjudge.problem.format.dmoj;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.NamedFile;
import campjudge.problem.ProblemMessage;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.TaskKind;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Checkers;
import campjudge.problem.format.Tools;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The checkers, interactor and grader that an {@code init.yml} names. */
record DmojPrograms(ProblemFolder folder, Path data) {
  private static final List<String> BRIDGE_KEYS =
      List.of(
          "files",
          "lang",
          "type",
          "flags",
          "feedback",
          "time_limit",
          "memory_limit",
          "compiler_time_limit",
          "preprocessing_time",
          "cached",
          "unbuffered",
          "args_format_string");
  private static final Pattern FLUSHES =
      Pattern.compile("(?i)flush|endl|setv?buf|unitbuf|\\bcin\\b|println");

  TaskKind kind(DmojNode config) {
    YamlNode node = config.own().at("interactive");
    if (node.isEmpty()) {
      return new TaskKind.Batch();
    }
    if (config.get("signature_grader").isPresent()) {
      throw node.error(DmojMessage.UNSUPPORTED_KEY.with("interactive + signature_grader"));
    }
    Tool tool = tool(node);
    if (!FLUSHES.matcher(TextFiles.readSettings(tool.path())).find()) {
      throw new BadInputException(tool.path(), DmojMessage.NEVER_FLUSHES.with());
    }
    return new TaskKind.Interactive(tool, protocol(node), true);
  }

  Checker checker(DmojNode test) {
    YamlNode node = test.get("checker").orElse(YamlNode.empty(data));
    YamlNode name =
        node.isMapping()
            ? DmojNode.required(node.allowOnly(List.of("name", "args")), "name")
            : node;
    YamlNode args = node.isMapping() ? node.at("args") : YamlNode.empty(data);
    if (test.isTrue("binary_data")) {
      if (!name.text().equals("identical")) {
        throw test.own().error(DmojMessage.BINARY_DATA.with());
      }
      return new Checker.Exact();
    }
    return switch (name.text()) {
      case "", "standard" -> new Checker.WordLines(false);
      case "bridged" -> {
        DmojNode.required(node, "args");
        yield Checkers.program(tool(args), protocol(args));
      }
      case "floats" ->
          floats(
              args,
              switch (choice(args, "error_mode", "default", "absolute", "relative")) {
                case "absolute" -> Checker.Dmoj.Rule.FLOATS_ABSOLUTE;
                case "relative" -> Checker.Dmoj.Rule.FLOATS_RELATIVE;
                default -> Checker.Dmoj.Rule.FLOATS;
              });
      case "floatsabs" -> floats(args, Checker.Dmoj.Rule.FLOATS_ABSOLUTE);
      case "floatsrel" -> floats(args, Checker.Dmoj.Rule.FLOATS_RELATIVE);
      case "identical" -> new Checker.Dmoj(Checker.Dmoj.Rule.IDENTICAL, 0);
      case "easy" -> new Checker.Dmoj(Checker.Dmoj.Rule.EASY, 0);
      case "linecount" -> new Checker.Dmoj(Checker.Dmoj.Rule.LINE_COUNT, 0);
      case "unordered" -> new Checker.Dmoj(Checker.Dmoj.Rule.SORTED_WORDS, 0);
      case "sorted" ->
          new Checker.Dmoj(
              choice(args, "split_on", "lines", "whitespace").equals("lines")
                  ? Checker.Dmoj.Rule.SORTED_LINES
                  : Checker.Dmoj.Rule.SORTED_WORDS,
              0);
      case "rstripped" ->
          new Checker.Dmoj(
              args.get("filter_new_line").map(YamlNode::isTrue).orElse(false)
                  ? Checker.Dmoj.Rule.RSTRIPPED_FILTERED
                  : Checker.Dmoj.Rule.RSTRIPPED,
              0);
      default ->
          throw name.error(
              name.text().contains(".")
                  ? DmojMessage.PYTHON_CHECKER.with(name.text())
                  : DmojMessage.UNSUPPORTED_KEY.with("checker: " + name.text()));
    };
  }

  private static Checker floats(YamlNode args, Checker.Dmoj.Rule rule) {
    args.allowOnly(List.of("precision", "error_mode"));
    return new Checker.Dmoj(rule, args.get("precision", Numbers::whole).orElse(6));
  }

  /** The first choice is the default. */
  private static String choice(YamlNode node, String key, String... choices) {
    return node.get(key).map(value -> value.oneOf(List.of(choices))).orElse(choices[0]);
  }

  private static Protocol protocol(YamlNode bridge) {
    return switch (bridge.at("type").text()) {
      case "", "default" -> Protocol.DMOJ;
      // As on Polygon, its points are the test's score.
      case "testlib" -> Protocol.POLYGON;
      case "coci" -> Protocol.DMOJ_COCI;
      default ->
          throw bridge.error(DmojMessage.UNSUPPORTED_KEY.with("type: " + bridge.at("type").text()));
    };
  }

  private Tool tool(YamlNode bridge) {
    bridge.allowOnly(BRIDGE_KEYS);
    bridge.forbid("args_format_string", DmojMessage.UNSUPPORTED_KEY.with("args_format_string"));
    for (YamlNode flag : bridge.items("flags")) {
      if (!flag.text().matches("-(O|W|std=).*")) {
        throw flag.error(DmojMessage.UNSUPPORTED_KEY.with("flags: " + flag.text()));
      }
    }
    List<Path> sources = new ArrayList<>();
    Set<Path> headerFolders = new LinkedHashSet<>();
    for (YamlNode name : DmojNode.required(bridge, "files").items()) {
      Path file = name.as(typed -> folder.declared(data, typed));
      if (folder.sources().isHeader(FilenameUtils.getExtension(name.text()))) {
        headerFolders.add(file.resolveSibling(""));
      } else {
        sources.add(file);
      }
    }
    if (sources.size() != 1 || !folder.sources().isSource(sources.get(0).toString())) {
      throw bridge.error(DmojMessage.ONE_SOURCE.with());
    }
    return Tools.of(folder, sources.get(0), headerFolders.toArray(Path[]::new));
  }

  /** DMOJ compiles the entry as the submission's language, and includes the header for it. */
  List<Rules.Include> graders(DmojNode config, Function<YamlNode, Path> files) {
    YamlNode node = config.own().at("signature_grader");
    if (node.isEmpty()) {
      return List.of();
    }
    node.allowOnly(List.of("entry", "header", "allow_main"));
    YamlNode header = DmojNode.required(node, "header");
    if (!header.text().matches("\\w[\\w.-]*")) {
      throw header.error(ProblemMessage.NOT_A_FILE_NAME.with(header.text()));
    }
    Path entry = files.apply(DmojNode.required(node, "entry"));
    boolean ownMain = node.get("allow_main").map(YamlNode::isTrue).orElse(false);
    String define = "#define SIGNATURE_GRADER 1\n";
    String prefix =
        define
            + "#include \""
            + header.text()
            + "\"\n"
            + (ownMain ? "" : "#define main submission_main\n");
    return (entry.toString().endsWith(".c") ? Stream.of("c", "cpp") : Stream.of("cpp"))
        .map(
            language -> {
              String start = "start." + language;
              String grader = "grader." + language;
              List<NamedFile> all =
                  List.of(
                      NamedFile.of(folder.made(start, define + "#include \"" + grader + "\"\n")),
                      NamedFile.of(
                          folder.made(
                              "unit." + language,
                              prefix + "#include \"submission." + language + "\"\n")),
                      new NamedFile(grader, entry),
                      new NamedFile(header.text(), files.apply(header)));
              return new Rules.Include(language, all, start, "submission", List.of(header.text()));
            })
        .toList();
  }
}
