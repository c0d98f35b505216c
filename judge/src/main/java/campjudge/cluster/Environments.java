package campjudge.cluster;

import campjudge.execute.Executor;
import campjudge.execute.Task;
import campjudge.language.Source;
import campjudge.message.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a coordinator and a worker must have in common. */
final class Environments {
  private Environments() {}

  /** The submission's language, then those of the problem's own programs. */
  static List<String> languagesOf(Task task) {
    return task.programs().stream().map(Source::language).distinct().toList();
  }

  /** For each language, a line for the judge's build and some for the toolchain. */
  static String of(Executor local, List<String> languages)
      throws IOException, InterruptedException {
    List<String> parts = new ArrayList<>();
    for (String language : languages) {
      parts.add(local.environment(new Task.Compile(new Source(language, List.of()))));
    }
    return String.join("\n", parts);
  }

  static String firstToolchain(String environment) {
    return environment.lines().skip(1).findFirst().orElse("");
  }

  /** Why a worker's environment is not the coordinator's. */
  static Message difference(String worker, String coordinator) {
    List<String> ours = worker.lines().toList();
    List<String> theirs = coordinator.lines().toList();
    int at =
        IntStream.range(0, Math.min(ours.size(), theirs.size()))
            .filter(i -> !ours.get(i).equals(theirs.get(i)))
            .findFirst()
            .orElse(0);
    return at == 0
        ? ClusterMessage.OTHER_BUILD.with()
        : ClusterMessage.OTHER_TOOLCHAIN.with(ours.get(at), theirs.get(at));
  }
}
