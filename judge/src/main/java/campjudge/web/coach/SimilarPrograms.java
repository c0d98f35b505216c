package campjudge.web.coach;

import campjudge.contest.Standings;
import campjudge.contest.similar.CopyDetection;
import campjudge.report.contest.SimilarPage;
import campjudge.web.camp.Camp;
import campjudge.web.camp.Catalog;
import campjudge.web.http.Frame;
import campjudge.web.http.Request;
import java.io.IOException;

/**
 * The similar pairs among the submissions that count. It is a page apart from the report, because
 * the report gets published.
 */
public record SimilarPrograms(Frame frame, SimilarPage similar) {
  static void show(Request request) throws IOException {
    Camp camp = request.camp();
    Standings standings = ReportDownload.standings(request);
    var detection =
        new CopyDetection(
            standings,
            camp.languages,
            // An ended round's columns have no handouts.
            column ->
                camp.catalog
                    .find(column.name())
                    .map(Catalog.Ready::problem)
                    .orElse(column.problem()));
    request.render(
        "coach/similar",
        new SimilarPrograms(request.frame(), SimilarPage.of(standings, detection.compare())));
  }
}
