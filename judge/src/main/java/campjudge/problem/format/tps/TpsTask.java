package campjudge.problem.format.tps;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.NamedFile;
import campjudge.problem.Rules;
import campjudge.problem.TaskKind;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Graders;
import campjudge.problem.format.Settings;
import campjudge.problem.format.cms.CmsMessage;
import campjudge.problem.format.cms.CmsPrograms;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What {@code problem.json} says, in a setter's folder or in the export that TPS makes for CMS. The
 * two use different keys, units and folders.
 */
record TpsTask(ProblemFolder folder, YamlNode json) {
  static final String FILE = "problem.json";

  static TpsTask read(ProblemFolder folder) {
    return new TpsTask(folder, Json.read(folder.declared(folder.root(), FILE)));
  }

  boolean isExport() {
    return json.get("task_type").isPresent();
  }

  String type() {
    YamlNode node = Json.required(json, isExport() ? "task_type" : "type");
    return Stream.of("Batch", "Communication", "OutputOnly")
        .filter(node.text()::equalsIgnoreCase)
        .findFirst()
        .orElseThrow(() -> node.error(CmsMessage.UNSUPPORTED.with(node.text())));
  }

  Limits limits() {
    return new Limits(
        Json.required(json, "time_limit").as(text -> Numbers.millis(text, "s")),
        Json.required(json, "memory_limit").as(text -> Numbers.bytes(text, isExport() ? "b" : "m")),
        null);
  }

  Checker checker() {
    boolean managed = type().equals("Communication");
    Optional<Tool> program =
        isExport()
            ? CmsPrograms.find(folder, "checker/checker")
            : flag("has_checker", !managed || folder.has("checker/checker.cpp"))
                ? Optional.of(program("checker/checker"))
                : Optional.empty();
    return managed && program.isEmpty() ? new Checker.None() : CmsPrograms.checker(program);
  }

  Rules rules() {
    boolean managed = type().equals("Communication");
    if (flag("has_manager", managed) != managed) {
      throw json.at("has_manager").error(CmsMessage.UNSUPPORTED.with("has_manager"));
    }
    if (type().equals("OutputOnly")) {
      if (flag("has_grader", false)) {
        throw json.at("has_grader").error(CmsMessage.UNSUPPORTED.with("has_grader"));
      }
      return Rules.PLAIN.withKind(new TaskKind.OutputOnly());
    }
    YamlNode compilation = parameter("compilation", managed ? 1 : 0);
    boolean alone =
        compilation.isEmpty()
            ? !flag("has_grader", !isExport() || folder.has("graders"))
            : compilation.text().equals("alone");
    List<Rules.Include> graders = alone ? List.of() : graders(managed);
    Rules rules = Rules.PLAIN.with(own -> own.includes = graders);
    if (managed) {
      YamlNode processes = parameter("num_processes", 0);
      YamlNode io = parameter("user_io", 2);
      return rules.withKind(
          CmsPrograms.communication(
              program(graderFolder() + "/manager"), processes, io, usesFifos()));
    }
    List<YamlNode> files =
        parameters().isList()
            ? parameter("io", 1).items()
            : List.of(parameter("io_0_inputfile", 0), parameter("io_1_outputfile", 0));
    Rules io = Settings.files(textAt(files, 0), textAt(files, 1));
    return rules.withFiles(io.inputFile(), io.outputFile());
  }

  /**
   * Whether a stub is given the names of the FIFOs. The scripts of TPS have done it both ways, and
   * so have the loaders of CMS, so where the package does not say, the stubs' text decides.
   */
  private boolean usesFifos() {
    return graderFiles().stream()
        .filter(file -> CmsPrograms.isSource(folder, file.path()))
        .anyMatch(file -> readsSecondArgument(file.path()));
  }

  /** Over the standard streams, a stub gets one argument at most: the number of its process. */
  private static boolean readsSecondArgument(Path stub) {
    String second = stub.toString().endsWith(".java") ? "1" : "2";
    return Pattern.compile("(?i)(arg[vs]\\s*\\[|paramstr\\s*\\()\\s*" + second)
        .matcher(TextFiles.readSettings(stub))
        .find();
  }

  /** That the stubs' text decided how they talk to the manager, if it did. */
  List<Message> guesses() {
    if (!type().equals("Communication") || !parameter("user_io", 2).isEmpty()) {
      return List.of();
    }
    return List.of((usesFifos() ? TpsMessage.FIFOS : TpsMessage.STREAMS).with());
  }

  private static String textAt(List<YamlNode> nodes, int index) {
    return index < nodes.size() ? nodes.get(index).text() : "";
  }

  private List<Rules.Include> graders(boolean managed) {
    String task = json.get(isExport() ? "code" : "name", text -> text).orElse(folder.name());
    List<Rules.Include> graders = Graders.of(folder, graderFiles(), task);
    if (graders.isEmpty() && !(managed && isExport())) {
      throw new BadInputException(
          folder.root().resolve(graderFolder()), TpsMessage.PROGRAM_MISSING.with());
    }
    return graders;
  }

  /** A setter's folder has a folder for each language. An export has them beside the manager. */
  private List<NamedFile> graderFiles() {
    String entry = json.get("grader_name", text -> text).orElse(isExport() ? "stub" : "grader");
    List<NamedFile> files = new ArrayList<>();
    for (NamedFile file : Graders.under(folder, folder.root().resolve(graderFolder()))) {
      String stem = CmsPrograms.stemOf(file.path());
      boolean compiled =
          stem.equals(entry) || stem.endsWith("lib") || (isExport() && stem.equals("grader"));
      if (file.name().contains("/") != isExport()
          && (compiled || !CmsPrograms.isSource(folder, file.path()))) {
        files.add(NamedFile.of(file.path()));
      }
    }
    return files;
  }

  private String graderFolder() {
    return isExport() ? "graders" : "grader";
  }

  private Tool program(String name) {
    return CmsPrograms.find(folder, name)
        .orElseThrow(
            () ->
                new BadInputException(
                    folder.root().resolve(name + ".cpp"), TpsMessage.PROGRAM_MISSING.with()));
  }

  private boolean flag(String key, boolean usual) {
    return json.get(key).map(YamlNode::isTrue).orElse(usual);
  }

  /** A parameter of the CMS task type, which goes by name or by its place in a list. */
  private YamlNode parameter(String name, int index) {
    YamlNode all = parameters();
    if (all.isList() && index < all.items().size()) {
      return all.items().get(index);
    }
    return all.isList()
        ? json.at(name)
        : all.get("task_type_parameters_" + type() + "_" + name).orElse(json.at(name));
  }

  private YamlNode parameters() {
    YamlNode node =
        json.get("task_type_params")
            .or(() -> json.get("task_type_parameters"))
            .orElse(json.at("type_params"));
    return node.isList() || node.isMapping()
        ? node
        : Json.parse(folder.root().resolve(FILE), node.text());
  }
}
