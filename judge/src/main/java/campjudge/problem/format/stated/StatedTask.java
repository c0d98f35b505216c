package campjudge.problem.format.stated;

import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.TaskKind;
import campjudge.problem.TaskKind.Communication;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Checkers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code type} and {@code grader} of {@code judge.yaml}.
 *
 * @param yaml the whole file
 * @param kind null leaves the package its own
 */
public record StatedTask(YamlNode yaml, @Nullable TaskKind kind, @Nullable StatedGrader grader) {
  public static StatedTask read(YamlNode yaml, ProblemFolder folder) {
    String type =
        yaml.get("type")
            .map(node -> node.oneOf(List.of("batch", "output-only", "communication")))
            .orElse("batch");
    List<String> useless =
        switch (type) {
          case "communication" -> List.of("checker", "io");
          case "output-only" -> List.of("manager", "processes", "manager_io", "grader", "io");
          default -> List.of("manager", "processes", "manager_io");
        };
    useless.forEach(key -> yaml.forbid(key, StatedMessage.NOT_FOR_TYPE.with(key, type)));
    TaskKind kind =
        switch (type) {
          case "communication" -> communication(yaml, folder);
          case "output-only" -> new TaskKind.OutputOnly();
          default -> yaml.get("type").isPresent() ? new TaskKind.Batch() : null;
        };
    return new StatedTask(
        yaml, kind, yaml.get("grader").map(node -> StatedGrader.read(node, folder)).orElse(null));
  }

  private static TaskKind communication(YamlNode yaml, ProblemFolder folder) {
    YamlNode type = yaml.at("type");
    int processes = yaml.get("processes", Numbers::whole).orElse(1);
    if (processes < 1 || processes > Communication.MOST_PROCESSES) {
      throw yaml.at("processes")
          .error(StatedMessage.BAD_PROCESSES.with(Communication.MOST_PROCESSES));
    }
    // Graders are written both ways, and the wrong one would time every submission out.
    if (yaml.get("grader").isPresent() && yaml.get("manager_io").isEmpty()) {
      throw type.error(StatedMessage.NO_MANAGER_IO.with());
    }
    boolean fifos =
        yaml.get("manager_io")
            .filter(node -> node.oneOf(List.of("fifos", "streams")).equals("fifos"))
            .isPresent();
    return new Communication(
        yaml.get("manager", text -> Checkers.tool(text, folder))
            .orElseThrow(() -> type.error(StatedMessage.NO_MANAGER.with())),
        Protocol.CMS,
        processes,
        fifos ? Communication.Style.FIFOS : Communication.Style.STREAMS);
  }

  /** The grader's folder and the manager's source. */
  public List<Path> programs() {
    List<Path> paths = new ArrayList<>();
    if (grader != null) {
      paths.add(grader.directory());
    }
    if (kind instanceof Communication communication) {
      paths.add(communication.manager().path());
    }
    return paths;
  }

  public Problem over(Problem own) {
    Rules rules = own.rules();
    if (kind != null && !kind.equals(rules.kind())) {
      // Any other change would leave the package's checker or interactor without its part.
      if (!(kind.takesOutputs() && rules.kind() instanceof TaskKind.Batch)) {
        throw yaml.at("type")
            .error(StatedMessage.OWN_TYPE.with(rules.kind().label(), kind.label()));
      }
      rules = rules.withKind(kind).withFiles(null, null);
    }
    if (grader != null) {
      if (!rules.includes().isEmpty()) {
        throw yaml.at("grader").error(StatedMessage.OWN_GRADER.with());
      }
      List<Rules.Include> includes = grader.includes();
      rules = rules.with(changed -> changed.includes = includes);
    }
    return own.withRules(rules);
  }
}
