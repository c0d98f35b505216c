package campjudge.web.board;

import campjudge.contest.summary.GradedContest;
import campjudge.contest.summary.Summary;
import campjudge.report.summary.SummaryFiles;
import campjudge.report.summary.SummarySheets;
import campjudge.report.summary.SummaryView;
import campjudge.web.camp.Camp;
import campjudge.web.camp.RoundResults;
import campjudge.web.camp.Visibility;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import campjudge.web.http.Role;
import campjudge.web.http.Route;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The totals over the rounds that have ended. */
public final class SummaryPages {
  /**
   * The summary as one viewer sees it.
   *
   * @param view null until a round counts
   * @param student whose progress is drawn: the viewer's, or the one that the coach chose
   */
  public record Page(
      Frame frame, Visibility to, @Nullable SummaryView view, Optional<Summary.Row> student) {
    /** Only the coach is led to another's progress. */
    public Function<String, @Nullable String> links() {
      return name -> to.viewer().coach() ? "/summary?student=" + Request.segment(name) : null;
    }
  }

  private SummaryPages() {}

  public static List<Route> routes() {
    return List.of(
        Route.get("/summary", Role.SIGNED_IN, SummaryPages::show),
        Route.get("/coach/" + SummaryFiles.XLSX, Role.COACH, SummaryPages::download));
  }

  private static void show(Request request) {
    Visibility to = request.visibility();
    String name = to.viewer().coach() ? request.query("student") : to.viewer().name();
    Optional<SummaryView> view = view(request.camp(), to);
    Optional<Summary.Row> student =
        view.stream()
            .flatMap(shown -> shown.summary().ranking().stream())
            .filter(row -> row.contestant().equals(name))
            .findFirst();
    request.render("board/summary", new Page(request.frame(), to, view.orElse(null), student));
  }

  private static void download(Request request) throws IOException {
    SummaryView view =
        view(request.camp(), request.visibility())
            .orElseThrow(() -> Refusal.badForm("No round has ended yet.", "还没有已结束的比赛。"));
    request.download(
        SummaryFiles.XLSX,
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        new ByteArrayInputStream(new SummarySheets(view, request.edition()).xlsx()));
  }

  private static Optional<SummaryView> view(Camp camp, Visibility to) {
    List<GradedContest> rounds = RoundResults.ended(camp, to);
    return rounds.isEmpty()
        ? Optional.empty()
        : Optional.of(new SummaryView(Summary.ofAccounts(rounds)));
  }
}
