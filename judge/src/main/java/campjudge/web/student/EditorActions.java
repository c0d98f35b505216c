package campjudge.web.student;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.report.Phrase;
import campjudge.web.camp.Catalog;
import campjudge.web.camp.StudentRuns;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Attempt;
import campjudge.web.http.RateLimit;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;

/** What the buttons on a problem's page do. */
final class EditorActions {
  private static final int PER_MINUTE = 20;
  private static final int MAX_WAITING = 10;

  private final ProblemPages pages;
  private final RateLimit<Long> submissions = new RateLimit<>(PER_MINUTE, Duration.ofMinutes(1));
  private final RateLimit<Long> runs = new RateLimit<>(PER_MINUTE, Duration.ofMinutes(1));

  EditorActions(ProblemPages pages) {
    this.pages = pages;
  }

  /** A refusal comes with the problem's page, its text still in the editor. */
  void submit(Request request) throws IOException {
    Catalog.Ready problem = request.problem();
    Draft draft = Draft.of(request);
    try {
      request.seeOther(pageOf(store(request, problem, draft).id()));
    } catch (Refusal refusal) {
      request.context().status(refusal.status);
      pages.show(request, draft, refusal.reason);
    } catch (BadInputException e) {
      request.context().status(HttpStatus.BAD_REQUEST);
      pages.show(request, draft, Phrase.onServer(e.reason()));
    }
  }

  private static String pageOf(long submission) {
    return "/submissions/" + submission;
  }

  private Attempt store(Request request, Catalog.Ready problem, Draft draft) throws IOException {
    LongConsumer keepReply = id -> request.keepRedirect(pageOf(id));
    if (problem.problem().kind().takesOutputs()) {
      byte[] zip = OutputUpload.asZip(request);
      checkLimits(request);
      return request.camp().submitOutputs(request.visibility(), problem, zip, keepReply);
    }
    Draft.HandedIn file = draft.handedIn(request, ProblemPages.languages(request, problem));
    checkLimits(request);
    return request.camp().submit(request.visibility(), problem, file.name, file.content, keepReply);
  }

  private void checkLimits(Request request) {
    if (waiting(request) >= MAX_WAITING) {
      throw new Refusal(
          HttpStatus.TOO_MANY_REQUESTS,
          new Phrase(
              MAX_WAITING + " of your submissions are waiting. Submit again once one is graded.",
              "你已有 " + MAX_WAITING + " 份提交在等待评测，请稍后再提交。"));
    }
    submissions.check(request.viewer().id());
  }

  /**
   * Hidden ones do not count, or the limit would tell how long they take to grade. Nor do those
   * that wait for a problem to be mended.
   */
  private static long waiting(Request request) {
    Visibility visibility = request.visibility();
    return request.camp().attempts.all(SubmissionPages.own(request, null)).stream()
        .map(visibility::shown)
        .filter(attempt -> attempt.waiting() && attempt.mark() == null)
        .filter(attempt -> request.camp().catalog.find(attempt.problem()).isPresent())
        .count();
  }

  private static StudentRuns.Input inputOf(Request request, Catalog.Ready problem, Draft draft) {
    String sample = request.field("sample");
    if (!sample.isEmpty()) {
      return ProblemPages.samples(request.visibility(), problem).stream()
          .filter(each -> each.test().name().equals(sample))
          .findFirst()
          .orElseThrow(
              () -> Refusal.conflict("That sample is gone. Reload the page.", "该样例已不存在，请刷新页面。"));
    }
    if (draft.input().getBytes(UTF_8).length > StudentRuns.MAX_INPUT_BYTES) {
      throw new Refusal(HttpStatus.CONTENT_TOO_LARGE, Words.INPUT_TOO_LARGE);
    }
    return new StudentRuns.Typed(draft.input());
  }

  void run(Request request) throws IOException {
    Catalog.Ready problem = request.problem();
    if (request.camp().catalog.find(problem.name()).isEmpty()) {
      throw Refusal.conflict(
          "This problem is being updated, so nothing can be run. You can still submit.",
          "本题正在更新，暂时无法自测，但仍可提交。");
    }
    if (!problem.problem().kind().runsOnTypedInput()) {
      throw new Refusal(HttpStatus.BAD_REQUEST, Words.KIND_CANNOT_RUN);
    }
    Draft draft = Draft.of(request);
    StudentRuns.Input input = inputOf(request, problem, draft);
    Draft.HandedIn file = draft.handedIn(request, ProblemPages.languages(request, problem));
    runs.check(request.viewer().id());
    CompletableFuture<StudentRuns.Run> run =
        request
            .camp()
            .studentRuns
            .run(request.viewer(), problem, file.name, file.content, input)
            .orElseThrow(
                () ->
                    new Refusal(
                        HttpStatus.TOO_MANY_REQUESTS,
                        new Phrase("Your last run has not ended yet.", "上一次自测尚未结束。")));
    request.context().future(() -> run.thenAccept(ended -> request.render("student/run", ended)));
  }
}
