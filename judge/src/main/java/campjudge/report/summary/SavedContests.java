package campjudge.report.summary;

import campjudge.contest.summary.GradedContest;
import campjudge.contest.summary.SummaryMessage;
import campjudge.problem.BadInputException;
import campjudge.problem.ProblemMessage;
import campjudge.problem.files.Locations;
import campjudge.report.contest.ContestFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the rankings of the contests that a coach names. */
public final class SavedContests {
  private SavedContests() {}

  /** Each path is a contest's folder, its report's folder, or the ranking in that. */
  public static List<GradedContest> read(List<Path> paths) {
    Map<Path, SavedRanking> read = new LinkedHashMap<>();
    Map<Path, Path> givenAs = new LinkedHashMap<>();
    for (Path path : paths) {
      Path file = rankingOf(path);
      Path earlier = givenAs.putIfAbsent(Locations.real(file), path);
      if (earlier != null) {
        throw new BadInputException(path, SummaryMessage.GIVEN_TWICE.with(earlier));
      }
      SavedRanking ranking = SavedRanking.read(file);
      read.forEach(
          (otherPath, other) -> {
            if (ranking.repeats(other)) {
              throw new BadInputException(path, SummaryMessage.GRADED_TWICE.with(otherPath));
            }
          });
      read.put(path, ranking);
    }
    return read.values().stream().map(SavedRanking::contest).toList();
  }

  private static Path rankingOf(Path path) {
    if (!Files.exists(path)) {
      throw new BadInputException(path, SummaryMessage.MISSING.with());
    }
    if (!Files.isDirectory(path)) {
      if (Files.isRegularFile(path) && path.toString().endsWith(".json")) {
        return path;
      }
      throw new BadInputException(path, SummaryMessage.NOT_A_FOLDER.with());
    }
    List<Path> found =
        Stream.of(path, path.resolve("results"))
            .map(folder -> folder.resolve(ContestFiles.RANKING))
            .filter(Files::isRegularFile)
            .toList();
    if (found.size() > 1) {
      throw new BadInputException(
          path, SummaryMessage.TWO_RANKINGS.with(found.get(0), found.get(1)));
    }
    if (found.isEmpty()) {
      throw new BadInputException(
          path,
          !Files.isExecutable(path)
              ? ProblemMessage.NO_PERMISSION.with()
              : Files.exists(path.resolve(SummaryFiles.JSON))
                  ? SummaryMessage.IS_A_SUMMARY.with()
                  : SummaryMessage.NOT_GRADED.with());
    }
    return found.get(0);
  }
}
