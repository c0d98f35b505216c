package campjudge.web.follow;

import campjudge.web.camp.Camp;
import campjudge.web.camp.Catalog;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Clarification;
import campjudge.web.http.Frame;
import campjudge.web.http.RateLimit;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import campjudge.web.http.Role;
import campjudge.web.http.Route;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The page of announcements, questions and answers, and its forms. */
public final class Questions {
  public static final int MAX_LENGTH = 2000;

  private static final int MAX_UNANSWERED = 5;
  private static final int PER_MINUTE = 10;

  /**
   * The page.
   *
   * @param about the problem that is chosen at first, or ""
   */
  public record Page(
      Frame frame,
      List<String> problems,
      String about,
      List<Clarification> shown,
      List<Clarification> unread) {}

  private final RateLimit<Long> asked = new RateLimit<>(PER_MINUTE, Duration.ofMinutes(1));

  private Questions() {}

  public static List<Route> routes() {
    return List.of(
        Route.get("/updates", Role.SIGNED_IN, Updates::show),
        Route.get("/questions", Role.SIGNED_IN, Questions::show),
        Route.post("/questions", Role.SIGNED_IN, new Questions()::ask),
        Route.postEachTime("/questions/read", Role.SIGNED_IN, Questions::markRead),
        Route.post("/coach/announcements", Role.COACH, Questions::announce),
        Route.post("/coach/questions/{id}/answer", Role.COACH, Questions::answer),
        Route.post("/coach/questions/{id}/remove", Role.COACH, Questions::remove));
  }

  /** For the coach, the questions that have waited longest come first. */
  static List<Clarification> shown(Camp camp, Visibility to) {
    if (to.viewer().coach()) {
      return camp.clarifications.all().stream()
          .sorted(Comparator.comparing(each -> each.answer() == null ? each.id() : Long.MAX_VALUE))
          .toList();
    }
    return visible(camp.clarifications.addressedTo(to.viewer()), to);
  }

  static List<Clarification> unread(Camp camp, Visibility to) {
    return to.viewer().coach()
        ? camp.clarifications.unanswered()
        : visible(camp.clarifications.unreadBy(to.viewer()), to);
  }

  /** What went to all about a problem is hidden with that problem. */
  private static List<Clarification> visible(List<Clarification> addressed, Visibility to) {
    return addressed.stream()
        .filter(
            each ->
                each.isAskedBy(to.viewer())
                    || each.problem() == null
                    || to.showsProblem(each.problem()))
        .toList();
  }

  private static void show(Request request) {
    Visibility to = request.visibility();
    Camp camp = request.camp();
    request.render(
        "follow/questions",
        new Page(
            request.frame(),
            camp.problems(to).stream().map(Catalog.Ready::name).toList(),
            request.query("problem"),
            shown(camp, to),
            unread(camp, to)));
  }

  private void ask(Request request) {
    String text = text(request);
    String problem = problem(request);
    asked.check(request.viewer().id());
    if (!request.camp().clarifications.ask(request.viewer(), problem, text, MAX_UNANSWERED)) {
      throw Refusal.conflict(
          MAX_UNANSWERED + " of your questions are waiting. Ask again once one is answered.",
          "你已有 " + MAX_UNANSWERED + " 个问题在等待回复，请收到回复后再提问。");
    }
    request.seeOther("/questions");
  }

  private static void announce(Request request) {
    request.camp().clarifications.announce(problem(request), text(request));
    request.seeOther("/questions");
  }

  private static void answer(Request request) {
    boolean toAll = request.field("to").equals("all");
    if (!request.camp().clarifications.answer(request.id(), text(request), toAll)) {
      throw Refusal.notFound();
    }
    request.seeOther("/questions");
  }

  private static void remove(Request request) {
    request.camp().clarifications.remove(request.id());
    request.seeOther("/questions");
  }

  private static void markRead(Request request) {
    Set<String> keys = Set.copyOf(List.of(request.field("read").split(" ", -1)));
    List<Clarification> read =
        unread(request.camp(), request.visibility()).stream()
            .filter(each -> keys.contains(each.key()))
            .toList();
    request.camp().clarifications.markRead(request.viewer(), read);
    request.context().status(HttpStatus.NO_CONTENT);
  }

  private static @Nullable String problem(Request request) {
    String name = request.field("problem");
    if (name.isEmpty()) {
      return null;
    }
    return request.camp().problem(request.visibility(), name).orElseThrow(Refusal::notFound).name();
  }

  /** A browser counts a line break as one character, but sends two. */
  private static String text(Request request) {
    String text = request.field("text").replace("\r\n", "\n").strip();
    if (text.isEmpty() || text.length() > MAX_LENGTH) {
      throw Refusal.badForm(
          "Write between 1 and " + MAX_LENGTH + " characters.", "请填写 1 到 " + MAX_LENGTH + " 个字符。");
    }
    return text;
  }
}
