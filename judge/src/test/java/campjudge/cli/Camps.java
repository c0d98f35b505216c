package campjudge.cli;

import campjudge.cli.option.MachineOptions;
import campjudge.problem.Overrides;
import campjudge.problem.ProblemSource;
import campjudge.testing.Judge;
import campjudge.web.camp.Camp;
import campjudge.web.camp.Catalog;
import campjudge.web.data.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;

/** Lends a test an empty camp in its own process. */
public final class Camps {
  private Camps() {}

  public static <T> T with(Judge judge, Function<Camp, T> use) throws IOException {
    Path data = judge.path("data");
    try (Harness harness =
            Harness.open(
                new MachineOptions(), null, Overrides.NONE, judge.cache(), Console.ofProcess());
        Database database = Database.open(data);
        var camp =
            new Camp(
                database,
                new Catalog(data, data, harness.problems, harness.grader, harness.sources),
                harness.grader,
                harness.languages,
                harness.host,
                note -> {})) {
      return use.apply(camp);
    }
  }

  /** A catalog of the judge's folder {@code camp}, whose problems can be read but not graded. */
  public static Catalog catalog(Judge judge, ProblemSource loader) throws IOException {
    try (Harness harness =
        Harness.open(
            new MachineOptions(), null, Overrides.NONE, judge.cache(), Console.ofProcess())) {
      return new Catalog(
          judge.path("camp"), judge.path("data"), loader, harness.grader, harness.sources);
    }
  }
}
