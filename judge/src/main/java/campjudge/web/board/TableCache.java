package campjudge.web.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.report.contest.Pages;
import campjudge.web.camp.Board;
import campjudge.web.data.Round;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Draws a scoreboard once for a whole room that is watching it. */
final class TableCache {
  private static final int MAX_KEPT = 16;

  /** A table with more cells than this is slow to draw, so it may lag a little. */
  private static final int LARGE = 1000;

  private static final long LAG_NANOS = TimeUnit.SECONDS.toNanos(2);

  /** Viewers share a table only if they may see the same. */
  private record Audience(@Nullable Round round, boolean coach, List<String> problems) {}

  private record Drawn(String html, long atNanos) {}

  private final Map<Audience, Drawn> kept = new HashMap<>();

  String html(BoardPages.Table table) {
    Board board = table.standings().board();
    return board.lines().size() * board.problems().size() <= LARGE
        ? draw(table)
        : recent(new Audience(table.round(), table.coach(), board.problems()), table);
  }

  private synchronized String recent(Audience audience, BoardPages.Table table) {
    Drawn drawn = kept.get(audience);
    if (drawn == null || System.nanoTime() - drawn.atNanos() > LAG_NANOS) {
      if (kept.size() >= MAX_KEPT) {
        kept.clear();
      }
      drawn = new Drawn(draw(table), System.nanoTime());
      kept.put(audience, drawn);
    }
    return drawn.html();
  }

  private static String draw(BoardPages.Table table) {
    return new String(Pages.render("web/board/table.jte", table), UTF_8);
  }
}
