package campjudge.web.student;

import campjudge.contest.Standings;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.problem.TypedNames;
import campjudge.report.Phrase;
import campjudge.web.camp.AdjustedTally;
import campjudge.web.camp.StudentRuns;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Attempt;
import campjudge.web.data.Attempts;
import campjudge.web.data.OutputList;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** A student's submissions, and their results as they come in. */
public final class SubmissionPages {
  private static final int PAGE_SIZE = 50;
  private static final int POLL_SECONDS = 20;

  /** One page of the viewer's submissions. */
  public record History(
      Frame frame,
      Visibility to,
      List<Attempt> attempts,
      @Nullable String older,
      List<AdjustedTally> adjusted) {}

  /** A submission's page. */
  public record Detail(
      Frame frame,
      Visibility to,
      Live live,
      List<Standings.SourceText> sources,
      @Nullable String language,
      @Nullable OutputList outputs,
      List<AdjustedTally> adjusted) {}

  /** The part of that page that changes. */
  public record Live(
      Frame frame,
      Attempt attempt,
      String state,
      @Nullable SubmissionResult result,
      boolean offersStress) {
    public int seen() {
      return result == null ? 0 : result.tests().size();
    }
  }

  /** How a search for a failing input ended. */
  public record Searched(StudentRuns.Stress ending) {}

  private SubmissionPages() {}

  static Attempts.Filter own(Request request, @Nullable String problem) {
    return new Attempts.Filter(null, request.viewer().id(), problem, null);
  }

  static List<AdjustedTally> ownAdjusted(Request request, @Nullable String problem) {
    return request.camp().scoreboards.adjusted(request.visibility(), own(request, problem));
  }

  static void history(Request request) {
    String problem = request.context().queryParam("problem");
    List<Attempt> found =
        request
            .camp()
            .attempts
            .page(own(request, problem), number(request, "before", Long.MAX_VALUE), PAGE_SIZE + 1);
    String older =
        found.size() <= PAGE_SIZE
            ? null
            : "/submissions?before="
                + found.get(PAGE_SIZE - 1).id()
                + (problem == null ? "" : "&problem=" + Request.segment(problem));
    request.render(
        "student/history",
        new History(
            request.frame(),
            request.visibility(),
            found.stream().limit(PAGE_SIZE).map(request.visibility()::shown).toList(),
            older,
            ownAdjusted(request, problem)));
  }

  static void show(Request request) throws IOException {
    Live live = current(request);
    request.render(
        "student/submission",
        new Detail(
            request.frame(),
            request.visibility(),
            live,
            request.camp().listing(live.attempt()),
            request
                .camp()
                .languages
                .languageOf(
                    FilenameUtils.getExtension(
                        TypedNames.withoutAddedTxt(live.attempt().fileName())))
                .orElse(null),
            request.camp().attempts.outputs(live.attempt().id()).orElse(null),
            adjusted(request, live.attempt())));
  }

  private static List<AdjustedTally> adjusted(Request request, Attempt attempt) {
    var filter =
        new Attempts.Filter(null, attempt.author().id(), attempt.problem(), attempt.round());
    return attempt.round() == null
        ? List.of()
        : request.camp().scoreboards.adjusted(request.visibility(), filter);
  }

  /** A hidden result is answered at once, so that its timing tells nothing. */
  static void live(Request request) {
    // Asked for first, so that no change falls between looking and waiting.
    CompletableFuture<Void> change = request.camp().queue.nextChange(request.attempt().id());
    Live live = current(request);
    if (live.state().equals("waiting") && live.seen() == number(request, "seen", -1)) {
      // Not on the thread that announces the change, which is busy grading.
      request
          .context()
          .future(
              () ->
                  change
                      .completeOnTimeout(null, POLL_SECONDS, TimeUnit.SECONDS)
                      .thenRunAsync(() -> request.render("student/live", current(request))));
    } else {
      request.render("student/live", live);
    }
  }

  private static Live current(Request request) {
    Attempt attempt = request.attempt();
    Visibility visibility = request.visibility();
    if (visibility.hidesResult(attempt)) {
      return new Live(request.frame(), visibility.shown(attempt), "hidden", null, false);
    }
    return new Live(
        request.frame(),
        attempt,
        attempt.waiting() ? "waiting" : "done",
        request.camp().result(visibility, attempt).orElse(null),
        attempt.mark() != null
            && attempt.mark().verdict() != Verdict.CE
            && request.camp().studentRuns.offersStress(visibility, attempt));
  }

  static void stress(Request request) {
    Attempt attempt = request.attempt();
    StudentRuns studentRuns = request.camp().studentRuns;
    if (!studentRuns.offersStress(request.visibility(), attempt)) {
      throw new Refusal(
          HttpStatus.FORBIDDEN,
          new Phrase("This problem offers no search for a failing input.", "本题未开放查找出错数据。"));
    }
    CompletableFuture<StudentRuns.Stress> search =
        studentRuns
            .stress(request.viewer(), attempt)
            .orElseThrow(
                () ->
                    new Refusal(
                        HttpStatus.TOO_MANY_REQUESTS,
                        new Phrase("Your last search has not ended yet.", "上一次查找尚未结束。")));
    request
        .context()
        .future(
            () ->
                search.thenAccept(
                    ending -> request.render("student/stress", new Searched(ending))));
  }

  private static long number(Request request, String name, long otherwise) {
    String text = request.context().queryParam(name);
    return text != null && text.matches("\\d{1,18}") ? Long.parseLong(text) : otherwise;
  }
}
