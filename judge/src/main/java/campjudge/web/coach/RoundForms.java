package campjudge.web.coach;

import campjudge.web.data.Accounts;
import campjudge.web.data.Round;
import campjudge.web.data.Rounds;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Plans, extends, ends and cancels rounds. */
final class RoundForms {
  private static final int MAX_TITLE = 80;
  private static final long MAX_MINUTES = Duration.ofDays(30).toMinutes();

  private RoundForms() {}

  static void create(Request request) {
    String title = request.field("title").strip();
    if (title.isEmpty() || title.length() > MAX_TITLE) {
      throw Refusal.badForm(
          "Give the round a title of up to " + MAX_TITLE + " characters.",
          "请填写比赛名称，最多 " + MAX_TITLE + " 个字符。");
    }
    Round.Rule rule =
        Arrays.stream(Round.Rule.values())
            .filter(each -> each.name().equals(request.field("rule")))
            .findFirst()
            .orElseThrow(
                () -> Refusal.badForm("Choose OI, IOI or ICPC rules.", "请选择 OI、IOI 或 ICPC 赛制。"));
    Instant starts = Instant.now().plus(minutes(request.field("startsIn"), 0));
    Instant ends = starts.plus(minutes(request.field("minutes"), 1));
    List<String> problems = problems(request);
    long id =
        request
            .camp()
            .rounds
            .create(title, rule, starts, ends, problems)
            .orElseThrow(
                () ->
                    Refusal.conflict(
                        "One of these problems is in a round that has not ended. End that round, or choose other problems.",
                        "所选题目已用于尚未结束的比赛。请先结束该比赛，或改选其他题目。"));
    problems.forEach(
        name -> request.camp().catalog.find(name).ifPresent(request.camp()::noteMaximum));
    request.seeOther("/rounds/" + id);
  }

  /** A round that has not started has nothing to show, so it is cancelled instead. */
  static void end(Request request) {
    if (!tryCancel(request)) {
      moveEnd(request, round -> Instant.now());
    }
  }

  static void cancel(Request request) {
    if (!tryCancel(request)) {
      throw Refusal.conflict(
          "This round has started, so it can only be ended.", "比赛已开始，只能结束，不能取消。");
    }
  }

  private static boolean tryCancel(Request request) {
    Rounds rounds = request.camp().rounds;
    boolean cancelled = rounds.cancel(rounds.withId(request.id()).orElseThrow(Refusal::notFound));
    if (cancelled) {
      request.seeOther("/coach#rounds");
    }
    return cancelled;
  }

  static void extend(Request request) {
    moveEnd(request, round -> round.ends().plus(minutes(request.field("minutes"), 1)));
  }

  private static void moveEnd(Request request, Function<Round, Instant> newEnd) {
    Rounds rounds = request.camp().rounds;
    Round round = rounds.withId(request.id()).orElseThrow(Refusal::notFound);
    if (!rounds.moveEnd(round.id(), newEnd.apply(round))) {
      throw Refusal.conflict("This round has ended, and its results are out.", "比赛已结束，结果已公布。");
    }
    request.seeOther("/rounds/" + round.id());
  }

  private static List<String> problems(Request request) {
    List<String> problems = request.context().formParams("problem").stream().distinct().toList();
    if (problems.isEmpty() || !request.camp().catalog.readyNames().containsAll(problems)) {
      throw Refusal.badForm(
          "Choose at least one problem, and only ones that can be graded.", "请至少选择一道题，且所选题目均可评测。");
    }
    return problems;
  }

  /** A blank counts as 0. */
  private static Duration minutes(String typed, int least) {
    String digits = "0" + Accounts.plainName(typed);
    long minutes = digits.matches("\\d{1,9}") ? Long.parseLong(digits) : -1;
    if (minutes < least || minutes > MAX_MINUTES) {
      throw Refusal.badForm(
          "Minutes must be a whole number from " + least + " to " + MAX_MINUTES + ".",
          "分钟数须为 " + least + " 到 " + MAX_MINUTES + " 的整数。");
    }
    return Duration.ofMinutes(minutes);
  }
}
