package campjudge.web.board;

import campjudge.web.camp.Board;
import campjudge.web.camp.BoardStandings;
import campjudge.web.camp.Tally;
import campjudge.web.camp.Titles;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Account;
import campjudge.web.data.Round;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import campjudge.web.http.Role;
import campjudge.web.http.Route;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The scoreboards of practice and of rounds. */
public final class BoardPages {
  /**
   * One scoreboard, among the others that the viewer may switch to.
   *
   * @param round null for practice
   * @param table as HTML; null while it is hidden
   * @param own the viewer's problems whose scores come from several submissions
   */
  public record Page(
      Frame frame, Visibility to, @Nullable Round round, @Nullable String table, List<Tally> own) {}

  /** The part of a page that is the same for every student. */
  public record Table(
      BoardStandings standings, @Nullable Round round, boolean coach, Titles titles) {
    /** Only the coach is led to a student's work. */
    public Function<String, @Nullable String> links() {
      if (!coach) {
        return unused -> null;
      }
      Map<String, String> links = new HashMap<>();
      for (Board.Line line : standings.board().lines()) {
        links.put(
            line.student().name(),
            "/coach/submissions?account="
                + line.student().id()
                + (round == null ? "" : "&round=" + round.id()));
      }
      return links::get;
    }
  }

  private final TableCache tables = new TableCache();

  private BoardPages() {}

  public static List<Route> routes() {
    var pages = new BoardPages();
    return List.of(
        Route.get("/scoreboard", Role.SIGNED_IN, pages::practice),
        Route.get("/rounds/{id}", Role.SIGNED_IN, pages::round));
  }

  private void practice(Request request) {
    Visibility to = request.visibility();
    show(request, to, null, Optional.of(request.camp().practiceBoard(to)));
  }

  private void round(Request request) {
    Visibility to = request.visibility();
    if (request.query("as").equals("student")) {
      to = request.camp().visibilityFor(new Account(to.viewer().id(), to.viewer().name(), false));
    }
    Round round = to.round(request.id()).orElseThrow(Refusal::notFound);
    show(request, to, round, request.camp().scoreboards.of(to, round));
  }

  private void show(Request request, Visibility to, @Nullable Round round, Optional<Board> board) {
    String table =
        board
            .map(
                shown ->
                    new Table(
                        new BoardStandings(request.camp(), shown, round),
                        round,
                        to.viewer().coach(),
                        request.frame().titles()))
            .map(tables::html)
            .orElse(null);
    List<Tally> own =
        board.stream()
            .flatMap(shown -> shown.lines().stream())
            .filter(line -> line.student().id() == to.viewer().id())
            .flatMap(line -> line.tallies().stream())
            .filter(tally -> !tally.subtasks().isEmpty())
            .toList();
    request.render("board/page", new Page(request.frame(), to, round, table, own));
  }
}
