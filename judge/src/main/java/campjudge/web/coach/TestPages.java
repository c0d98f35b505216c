package campjudge.web.coach;

import campjudge.check.TestText;
import campjudge.grade.ProgramRun;
import campjudge.grade.Verdict;
import campjudge.problem.TestCase;
import campjudge.web.camp.Catalog;
import campjudge.web.camp.Excerpt;
import campjudge.web.camp.Reruns;
import campjudge.web.data.Attempt;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A test's input and answer, and what a submission prints on it. */
public final class TestPages {
  private static final String BYTES = "application/octet-stream";

  /**
   * One test.
   *
   * @param attempt null unless the coach came from a submission
   * @param run null until that has been run again
   */
  public record Page(
      Frame frame,
      Located at,
      Excerpt input,
      @Nullable Excerpt answer,
      @Nullable Attempt attempt,
      @Nullable ProgramRun run,
      @Nullable Excerpt output) {}

  /** A test and its place in the problem, from 1. */
  public record Located(Catalog.Ready ready, int number, TestCase test) {
    public String path(String part) {
      return TestPages.path(ready.name(), number, test.name(), part);
    }
  }

  private TestPages() {}

  /** It has the name too, so that an old link never leads to a test that took the number. */
  public static String path(String problem, int number, String name, String part) {
    return ProblemReading.path(problem)
        + "/tests/"
        + number
        + part
        + "?name="
        + Request.segment(name);
  }

  static void show(Request request) throws IOException {
    Located at = locate(request);
    show(
        request,
        at,
        request.query("submission").isEmpty() ? null : attempt(request, at),
        null,
        null);
  }

  private static void show(
      Request request,
      Located at,
      @Nullable Attempt attempt,
      @Nullable ProgramRun run,
      @Nullable Excerpt output)
      throws IOException {
    TestCase test = at.test();
    request.render(
        "coach/test",
        new Page(
            request.frame(),
            at,
            Excerpt.of(open(test, test.input())),
            test.answer() == null ? null : Excerpt.of(open(test, test.answer())),
            attempt,
            run,
            output));
  }

  static void sendInput(Request request) throws IOException {
    Located at = locate(request);
    request.download(fileName(at, ".in"), BYTES, open(at.test(), at.test().input()));
  }

  static void sendAnswer(Request request) throws IOException {
    Located at = locate(request);
    Path answer = at.test().answer();
    if (answer == null) {
      throw Refusal.notFound();
    }
    request.download(fileName(at, ".ans"), BYTES, open(at.test(), answer));
  }

  static void rerun(Request request) throws IOException, InterruptedException {
    Located at = locate(request);
    Attempt attempt = attempt(request, at);
    if (!at.ready().problem().kind().runsOnTypedInput()) {
      throw Refusal.conflict(
          "A problem of this kind has no single output to show.", "此类题目没有可单独查看的输出。");
    }
    Reruns.Rerun rerun =
        new Reruns(request.camp()).run(request.viewer(), attempt, at.ready(), at.test());
    InputStream output = rerun.output();
    if (output == null || request.field("download").isEmpty()) {
      show(request, at, attempt, rerun.run(), output == null ? null : Excerpt.of(output));
    } else {
      // An output that was cut short must not pass for a whole one.
      String ending = rerun.run().verdict() == Verdict.AC ? "" : "-" + rerun.run().verdict();
      request.download(fileName(at, "-submission" + attempt.id() + ending + ".out"), BYTES, output);
    }
  }

  /** As graded, and so without Windows line ends. */
  private static InputStream open(TestCase test, Path file) throws IOException {
    return test.isVerbatim() ? Files.newInputStream(file) : TestText.open(file);
  }

  private static String fileName(Located at, String ending) {
    return at.ready().name() + "-" + at.test().name().replace('/', '-') + ending;
  }

  private static Attempt attempt(Request request, Located at) {
    return request
        .camp()
        .attempts
        .withId(Request.id(request.query("submission")))
        .filter(attempt -> attempt.problem().equals(at.ready().name()))
        .orElseThrow(Refusal::notFound);
  }

  private static Located locate(Request request) {
    Catalog.Ready ready = ProblemReading.readable(request, request.context().pathParam("problem"));
    List<TestCase> tests = ready.problem().tests();
    List<String> names = tests.stream().map(TestCase::name).toList();
    String name = request.query("name");
    long number = request.id();
    int index =
        number >= 1 && number <= names.size() && names.get((int) number - 1).equals(name)
            ? (int) number - 1
            : names.indexOf(name);
    if (index < 0) {
      throw Refusal.conflict("The problem no longer has this test.", "本题已没有这个测试点。");
    }
    return new Located(ready, index + 1, tests.get(index));
  }
}
