package campjudge.contest;

import campjudge.problem.BadInputException;
import campjudge.problem.format.Locations;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a contest's journal and reports go. */
public final class ResultsFolder {
  private static final List<String> INPUTS = List.of("problems", "submissions", "data", "source");

  private ResultsFolder() {}

  /** The chosen folder, or else the usual one. */
  public static Path of(Path contest, @Nullable Path chosen) {
    Path results = chosen != null ? chosen : contest.resolve("results");
    for (String input : INPUTS) {
      if (Locations.real(results).startsWith(Locations.real(contest.resolve(input)))) {
        throw new BadInputException(
            results,
            "would be read as part of the contest next time: name another folder with --out");
      }
    }
    return results;
  }
}
