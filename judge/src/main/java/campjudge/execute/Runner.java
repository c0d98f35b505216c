package campjudge.execute;

import campjudge.check.Comparison;
import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.Program;
import campjudge.sandbox.Access;
import campjudge.sandbox.Command;
import campjudge.sandbox.Endpoint;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Carries out one {@link Task.Run}. */
final class Runner {
  private final Host host;
  private final Programs programs;

  Runner(Host host, Programs programs) {
    this.host = host;
    this.programs = programs;
  }

  Report run(Task.Run task) throws IOException, InterruptedException {
    Program program = programs.get(task.source());
    Path folder = host.workspace().newFolder();
    Path output = host.workspace().newPath();
    try {
      Execution execution =
          program.run(
              task.allowance(),
              launch -> {
                List<String> arguments = new ArrayList<>(launch.arguments());
                arguments.addAll(task.arguments());
                return host.sandbox()
                    .run(
                        new Command(
                            arguments,
                            launch.environment(),
                            folder,
                            new Endpoint.File(host.blobs().path(task.input())),
                            new Endpoint.File(output),
                            new Access(Access.Profile.SINGLE_PROCESS, launch.readable(), List.of()),
                            launch.budget()));
              });
      if (execution.status() != Execution.Status.FINISHED) {
        return new Report.Ran(execution, null, null);
      }
      if (task.check() instanceof Check.Compare compare) {
        return new Report.Ran(
            execution,
            Comparison.compare(compare.rule(), output, host.blobs().path(compare.answer())),
            null);
      }
      return new Report.Ran(execution, null, host.blobs().adopt(output));
    } finally {
      Files.deleteIfExists(output);
      Workspace.delete(folder);
    }
  }
}
