package campjudge.web.coach;

import campjudge.web.data.Round;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;

/** Plans, edits, extends, ends, unfreezes and cancels rounds. */
public final class RoundForms {
  /** The page that edits a round. */
  public record Edit(Frame frame, Round round, List<String> readable, Instant now) {}

  private RoundForms() {}

  /** Tells a form from one that was filled in for an earlier state of the round. */
  public static String version(Round round, Instant now) {
    return round.toString().hashCode() + "-" + round.hasStarted(now) + "-" + round.hasEnded(now);
  }

  static void create(Request request) {
    Round round = RoundFields.read(request, null, readable(request));
    show(request, request.camp().rounds.create(round).orElseThrow(RoundForms::clash));
  }

  static void showEdit(Request request) {
    request.render(
        "coach/round", new Edit(request.frame(), round(request), readable(request), Instant.now()));
  }

  static void edit(Request request) {
    List<String> readable = readable(request);
    change(
        request,
        round -> {
          if (!request.field("version").equals(version(round, Instant.now()))) {
            throw Refusal.conflict(
                "The round has started, ended or changed since this page was loaded. Load it again.",
                "打开本页后，比赛已开始、结束或被修改，请刷新页面。");
          }
          Round edited = RoundFields.read(request, round, readable);
          if (edited.rule() == Round.Rule.ICPC && !request.camp().adjustments.in(round).isEmpty()) {
            throw Refusal.conflict(
                "ICPC rules have no points to adjust. Remove this round's adjustments first.",
                "ICPC 赛制不按分数排名。请先删除本场比赛的分数调整。");
          }
          return edited;
        });
  }

  /** A round that has not started has nothing to show, so it is cancelled instead. */
  static void end(Request request) {
    if (round(request).hasStarted(Instant.now())) {
      change(request, round -> unended(round).endedAt(Instant.now()));
    } else {
      cancel(request);
    }
  }

  static void extend(Request request) {
    Duration by = RoundFields.minutes(request.field("minutes"), 1);
    change(request, round -> unended(round).extended(by, Instant.now()));
  }

  static void unfreeze(Request request) {
    change(request, Round::unfrozen);
  }

  static void cancel(Request request) {
    Round round = unended(round(request));
    if (round.hasStarted(Instant.now()) && request.field("running").isEmpty()) {
      throw Refusal.conflict(
          "This round has started meanwhile. To cancel it still, load the Coach page again.",
          "比赛已经开始。如仍要取消，请刷新教练页面。");
    }
    request.camp().rounds.cancel(round, request.camp().attempts);
    request.seeOther("/coach#rounds");
  }

  private static void change(Request request, UnaryOperator<Round> change) {
    long id = round(request).id();
    if (!request.camp().rounds.change(id, change)) {
      throw clash();
    }
    show(request, id);
  }

  private static void show(Request request, long id) {
    request.camp().rounds.withId(id).filter(round -> !round.hasEnded(Instant.now())).stream()
        .flatMap(round -> round.problems().stream())
        .forEach(name -> request.camp().catalog.find(name).ifPresent(request.camp()::noteMaximum));
    request.seeOther("/rounds/" + id);
  }

  private static List<String> readable(Request request) {
    return List.copyOf(request.camp().catalog.readyNames());
  }

  private static Round round(Request request) {
    return request.camp().rounds.withId(request.id()).orElseThrow(Refusal::notFound);
  }

  /** One that has ended has shown its results, so it stays ended. */
  private static Round unended(Round round) {
    if (round.hasEnded(Instant.now())) {
      throw Refusal.conflict("This round has ended, and its results are out.", "比赛已结束，结果已公布。");
    }
    return round;
  }

  private static Refusal clash() {
    return Refusal.conflict(
        "One of these problems is in a round that has not ended. End that round, or choose other problems.",
        "所选题目已用于尚未结束的比赛。请先结束该比赛，或改选其他题目。");
  }
}
