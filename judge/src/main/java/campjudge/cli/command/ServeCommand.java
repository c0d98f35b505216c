package campjudge.cli.command;

import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.cli.option.Destination;
import campjudge.practice.watch.CompilerWarmUp;
import campjudge.problem.BadInputException;
import campjudge.web.Routes;
import campjudge.web.camp.Camp;
import campjudge.web.camp.Catalog;
import campjudge.web.data.Database;
import campjudge.web.http.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Let a room of students practise in the browser.",
    footer = {"", "Example:", "  judge serve problems --host 0.0.0.0"})
public final class ServeCommand extends DistributableCommand {
  @Parameters(paramLabel = "DIR", description = "A folder of problems, in any formats.")
  Path folder;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port (default: 8080; 0 takes a free one).")
  int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Where to listen (default: this machine only; 0.0.0.0 for the whole room).")
  String host = "127.0.0.1";

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Where accounts and submissions are kept (default: DIR/.camp-data).")
  @Nullable Path data;

  @Option(names = "--reset-coach-password", description = "Print a new password for the coach.")
  boolean resetCoach;

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(folder, CliMessage.NO_PROBLEMS_FOLDER.with());
    }
    if (port < 0 || port > 65535) {
      throw new BadInputException(CliMessage.BAD_PORT.with());
    }
    if (!harness.host.confined()) {
      throw new BadInputException(CliMessage.SERVER_NEEDS_SANDBOX.with());
    }

    Path dataFolder =
        Destination.writable(data != null ? data : folder.resolve(".camp-data"), "--data");
    // SQLite unpacks its native library there, where it goes with the rest even after a kill.
    System.setProperty("org.sqlite.tmpdir", harness.host.workspace().root().toString());
    var catalog =
        new Catalog(folder, dataFolder, harness.problems, harness.grader, harness.sources);
    catalog.refresh();
    for (Catalog.Item item : catalog.items()) {
      if (item instanceof Catalog.Broken broken) {
        console.note(CliMessage.PROBLEM_LEFT_OUT.with(broken.reason()));
      }
    }
    if (catalog.items().stream().noneMatch(Catalog.Ready.class::isInstance)) {
      throw new BadInputException(folder, CliMessage.NO_PROBLEMS.with());
    }
    if (!broker.isSet()) {
      CompilerWarmUp.warmUp(harness.grader, harness.languages);
    }
    try (Database database = Database.open(dataFolder);
        var camp =
            new Camp(
                database, catalog, harness.grader, harness.languages, harness.host, console::note);
        var server = new Server(camp, Routes.all(camp), host, port, console::note)) {
      camp.accounts
          .newCoachPassword(resetCoach)
          .ifPresent(
              coach -> console.say(CliMessage.COACH_PASSWORD.with(coach.name(), coach.password())));
      console.say(CliMessage.DATA_FOLDER.with(dataFolder));
      console.say(
          CliMessage.SERVING.with(host.contains(":") ? "[" + host + "]" : host, server.port()));
      awaitCtrlC();
      return ExitStatus.OK;
    }
  }
}
