package campjudge.web.coach;

import campjudge.web.camp.Times;
import campjudge.web.data.Accounts;
import campjudge.web.data.Round;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the form that describes a round, and refuses what may no longer change. */
final class RoundFields {
  private static final int MAX_TITLE = 80;
  private static final long MAX_MINUTES = Duration.ofDays(30).toMinutes();
  private static final Duration MAX_NOTICE = Duration.ofDays(366);

  private RoundFields() {}

  /** The round before the edit is null for a new one. */
  static Round read(Request request, @Nullable Round before, List<String> readable) {
    Instant now = Instant.now();
    String title = request.field("title").strip();
    if (title.isEmpty() || title.length() > MAX_TITLE) {
      throw Refusal.badForm(
          "Give the round a title of up to " + MAX_TITLE + " characters.",
          "请填写比赛名称，最多 " + MAX_TITLE + " 个字符。");
    }
    if (before != null && before.hasEnded(now)) {
      return before.titled(title);
    }
    Round.Rule rule =
        Arrays.stream(Round.Rule.values())
            .filter(each -> each.name().equals(request.field("rule")))
            .findFirst()
            .orElseThrow(
                () -> Refusal.badForm("Choose OI, IOI or ICPC rules.", "请选择 OI、IOI 或 ICPC 赛制。"));
    Instant starts =
        before != null && before.hasStarted(now)
            ? before.starts()
            : start(request.field("starts"), now);
    Instant ends = starts.plus(minutes(request.field("minutes"), 1));
    if (!ends.isAfter(now)) {
      throw Refusal.badForm(
          "The round has already run longer than that. To stop it, press End now.",
          "比赛已进行的时间超过该时长。如需停止，请点击“立即结束”。");
    }
    Instant freezes;
    if (before != null && before.isFrozen(now)) {
      if (rule != before.rule()) {
        throw Refusal.conflict(
            "Unfreeze the scoreboard before changing the rules.", "请先解除封榜，再修改赛制。");
      }
      freezes = before.freezes();
    } else {
      freezes = freeze(minutes(request.field("freeze"), 0), rule, starts, ends);
    }
    boolean sumsSubtasks = !request.field("sumsSubtasks").isEmpty();
    if (sumsSubtasks && rule != Round.Rule.IOI) {
      throw Refusal.badForm(
          "Only an IOI round can sum each subtask's best.", "只有 IOI 赛制可按子任务取最高分。");
    }
    return new Round(
        before == null ? 0 : before.id(),
        title,
        rule,
        starts,
        ends,
        problems(request, before, readable),
        freezes,
        sumsSubtasks);
  }

  /** A blank, or the present minute, is now. */
  private static Instant start(String typed, Instant now) {
    if (typed.isBlank() || typed.equals(Times.typed(now))) {
      return now;
    }
    LocalDateTime local;
    try {
      local = LocalDateTime.parse(typed.strip().replace(' ', 'T'));
    } catch (DateTimeParseException e) {
      throw Refusal.badForm(
          "Write the start like 2027-07-14 08:30.", "开始时间的格式应如 2027-07-14 08:30。");
    }
    if (Times.ZONE.getRules().getValidOffsets(local).size() != 1) {
      throw Refusal.badForm(
          "The clocks change then, so that time comes twice or not at all.", "该时刻正值夏令时切换，请改选其他时间。");
    }
    Instant starts = local.atZone(Times.ZONE).toInstant();
    if (starts.isBefore(now) || starts.isAfter(now.plus(MAX_NOTICE))) {
      throw Refusal.badForm(
          "The start must be within the coming year. The server's time is "
              + Times.shown(now)
              + ".",
          "开始时间须在今后一年之内。服务器当前时间为 " + Times.shown(now) + "。");
    }
    return starts;
  }

  private static @Nullable Instant freeze(
      Duration last, Round.Rule rule, Instant starts, Instant ends) {
    if (last.isZero()) {
      return null;
    }
    if (rule != Round.Rule.ICPC || ends.minus(last).isBefore(starts)) {
      throw Refusal.badForm(
          "A freeze needs ICPC rules, and cannot be longer than the round.",
          "封榜仅适用于 ICPC 赛制，且不能长于比赛时长。");
    }
    return ends.minus(last);
  }

  /** A problem may stay in its round while it cannot be read. */
  private static List<String> problems(
      Request request, @Nullable Round before, List<String> readable) {
    List<String> problems = request.context().formParams("problem").stream().distinct().toList();
    List<String> allowed = new ArrayList<>(readable);
    if (before != null) {
      allowed.addAll(before.problems());
    }
    if (problems.isEmpty() || !allowed.containsAll(problems)) {
      throw Refusal.badForm(
          "Choose at least one problem, and only ones that can be graded.", "请至少选择一道题，且所选题目均可评测。");
    }
    return problems;
  }

  /** A blank counts as 0. */
  static Duration minutes(String typed, int least) {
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
