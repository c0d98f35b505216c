package campjudge.contest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a submission's points differ from those of the last finished run.
 *
 * @param before null if there were none: nothing was handed in, or the judge failed
 * @param after likewise
 */
public record ScoreChange(
    String contestant, String problem, @Nullable Double before, @Nullable Double after) {
  /** The points of one submission, as the journal keeps them. */
  record Points(String contestant, String problem, double points) {}

  /** All the points of one run. */
  record Snapshot(List<Points> points) {
    static Snapshot of(Standings standings) {
      List<Points> points = new ArrayList<>();
      for (Standings.Row row : standings.ranking()) {
        for (int column = 0; column < row.entries().size(); column++) {
          String problem = standings.problems().get(column).name();
          row.points(column)
              .ifPresent(got -> points.add(new Points(row.contestant(), problem, got)));
        }
      }
      return new Snapshot(points);
    }
  }

  static List<ScoreChange> between(Snapshot before, Snapshot after) {
    record Cell(String contestant, String problem) {}
    Map<Cell, Double> old = new LinkedHashMap<>();
    before
        .points()
        .forEach(
            points -> old.put(new Cell(points.contestant(), points.problem()), points.points()));
    List<ScoreChange> changes = new ArrayList<>();
    for (Points now : after.points()) {
      Double was = old.remove(new Cell(now.contestant(), now.problem()));
      if (was == null || was != now.points()) {
        changes.add(new ScoreChange(now.contestant(), now.problem(), was, now.points()));
      }
    }
    old.forEach(
        (cell, was) -> changes.add(new ScoreChange(cell.contestant(), cell.problem(), was, null)));
    return changes;
  }
}
