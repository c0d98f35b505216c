package campjudge.web.coach;

import campjudge.web.camp.AdjustedTally;
import campjudge.web.camp.Camp;
import campjudge.web.camp.Catalog;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Account;
import campjudge.web.data.Attempt;
import campjudge.web.data.Attempts;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A page of everyone's submissions, the newest first.
 *
 * @param older the address of the next page; null on the last
 */
public record SubmissionList(
    Frame frame,
    Attempts.Filter filter,
    List<Attempt> attempts,
    @Nullable String older,
    List<Account> students,
    List<Catalog.Item> problems,
    Visibility to,
    List<AdjustedTally> adjusted) {
  private static final int PAGE_SIZE = 50;

  static void show(Request request) {
    Camp camp = request.camp();
    Attempts.Filter filter = filter(request::query);
    long below = Objects.requireNonNullElse(id(request.query("below")), Long.MAX_VALUE);
    List<Attempt> found = camp.attempts.page(filter, below, PAGE_SIZE + 1);
    boolean more = found.size() > PAGE_SIZE;
    request.render(
        "coach/submissions",
        new SubmissionList(
            request.frame(),
            filter,
            more ? found.subList(0, PAGE_SIZE) : found,
            more ? address(filter) + "&below=" + found.get(PAGE_SIZE - 1).id() : null,
            camp.accounts.students(),
            camp.catalog.items(),
            request.visibility(),
            camp.scoreboards.adjusted(request.visibility(), filter)));
  }

  static void rejudge(Request request) {
    Attempts.Filter filter = filter(request::field);
    if (filter.equals(Attempts.Filter.ALL)) {
      throw Refusal.badForm(
          "Choose a submission, a problem, a student or a round to rejudge.",
          "请选择要重测的提交、题目、学生或比赛。");
    }
    if (request.camp().rejudge(filter) == 0) {
      throw Refusal.badForm("There is no such submission to rejudge.", "没有符合条件的提交可重测。");
    }
    request.seeOther(filter.id() != null ? "/submissions/" + filter.id() : address(filter));
  }

  private static Attempts.Filter filter(UnaryOperator<String> field) {
    String problem = field.apply("problem");
    return new Attempts.Filter(
        id(field.apply("submission")),
        id(field.apply("account")),
        problem.isEmpty() ? null : problem,
        id(field.apply("round")));
  }

  private static @Nullable Long id(String text) {
    return text.isEmpty() ? null : Request.id(text);
  }

  private static String address(Attempts.Filter filter) {
    return "/coach/submissions?account="
        + Objects.toString(filter.account(), "")
        + "&problem="
        + Request.segment(Objects.toString(filter.problem(), ""))
        + "&round="
        + Objects.toString(filter.round(), "");
  }
}
