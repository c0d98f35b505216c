package campjudge.web.coach;

import campjudge.web.camp.Catalog;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import campjudge.web.student.Statement;
import java.util.Set;

/** Lets the coach show a README as a problem's statement. */
final class StatementChoice {
  private StatementChoice() {}

  static void save(Request request) {
    Catalog.Ready ready = request.problem();
    Set<String> files = Set.copyOf(request.context().formParams("file"));
    if (!Statement.offered(ready.name(), ready.problem()).containsAll(files)) {
      throw Refusal.conflict(
          "The problem's files have changed. Reload the page and choose again.",
          "题目文件已变动，请刷新页面后重新选择。");
    }
    request.camp().settings.setStatementFiles(ready.name(), files);
    request.seeOther("/coach#problems");
  }
}
