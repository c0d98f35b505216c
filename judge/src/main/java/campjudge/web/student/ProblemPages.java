package campjudge.web.student;

import campjudge.check.TestText;
import campjudge.contest.OutputNames;
import campjudge.contest.handouts.OfferedLanguage;
import campjudge.problem.Attachment;
import campjudge.problem.BadInputException;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Statements;
import campjudge.problem.TestCase;
import campjudge.report.Phrase;
import campjudge.web.camp.AdjustedTally;
import campjudge.web.camp.Catalog;
import campjudge.web.camp.Excerpt;
import campjudge.web.camp.StudentRuns;
import campjudge.web.camp.StudentRuns.Sample;
import campjudge.web.camp.Tally;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Attempt;
import campjudge.web.data.Fingerprint;
import campjudge.web.data.Round;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The list of problems, and each problem's page. */
public final class ProblemPages {
  /** Lets an SVG be styled, but not run script or load anything. */
  private static final String IMAGE_POLICY =
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

  /** Browsers' PDF viewers do not start under a stricter one. */
  private static final String PDF_POLICY = "frame-ancestors 'self'";

  /** The front page. */
  public record Listing(
      Frame frame,
      Visibility to,
      List<Round> rounds,
      List<Line> lines,
      List<AdjustedTally> adjusted) {}

  /**
   * One problem in the list.
   *
   * @param best null if the viewer has never submitted to it
   */
  public record Line(String name, int tries, @Nullable Attempt best) {}

  /** A language that the editor lists, with its compiler's version and flags. */
  public record Choice(OfferedLanguage offered, String compiler) {}

  /** A submission to open in the editor. */
  public record Reopened(String fileName, String base64) {}

  /** A problem's page. */
  public record Sheet(
      Frame frame,
      Instant now,
      String name,
      Problem problem,
      boolean unreadable,
      Statement statement,
      List<Sample> samples,
      @Nullable Round round,
      List<AdjustedTally> adjusted,
      List<NamedFile> handouts,
      List<Choice> languages,
      boolean offersRun,
      String draftKey,
      Draft draft,
      @Nullable Reopened reopened,
      @Nullable Phrase refusal) {
    public List<String> outputNames() {
      return new OutputNames(problem).besides(List.of());
    }
  }

  private record Read(Catalog.Ready from, Set<String> chosen, Statement statement) {}

  private final Map<String, Read> statements = new ConcurrentHashMap<>();

  void list(Request request) {
    Visibility visibility = request.visibility();
    Map<String, List<Attempt>> tries =
        request.camp().attempts.all(SubmissionPages.own(request, null)).stream()
            .map(visibility::shown)
            .collect(Collectors.groupingBy(Attempt::problem));
    List<Line> lines = new ArrayList<>();
    for (Catalog.Ready ready : request.camp().problems(visibility)) {
      List<Attempt> own = tries.getOrDefault(ready.name(), List.of());
      lines.add(
          new Line(
              ready.name(),
              own.size(),
              Optional.ofNullable(Tally.best(own).counted())
                  .or(() -> own.stream().findFirst())
                  .orElse(null)));
    }
    List<Round> rounds =
        visibility.rounds().stream()
            .filter(round -> !round.hasEnded(visibility.now()))
            .sorted(Comparator.comparing(Round::starts))
            .toList();
    request.render(
        "student/problems",
        new Listing(
            request.frame(),
            visibility,
            rounds,
            lines,
            SubmissionPages.ownAdjusted(request, null)));
  }

  void show(Request request) throws IOException {
    show(request, Draft.EMPTY, null);
  }

  void show(Request request, Draft draft, @Nullable Phrase refusal) throws IOException {
    Catalog.Ready ready = request.problem();
    Visibility visibility = request.visibility();
    List<OfferedLanguage> languages = languages(request, ready);
    request.render(
        "student/problem",
        new Sheet(
            request.frame(),
            visibility.now(),
            ready.name(),
            ready.problem(),
            request.camp().catalog.find(ready.name()).isEmpty(),
            statement(request, visibility, ready),
            samples(visibility, ready),
            visibility.latestRound(ready.name()).orElse(null),
            SubmissionPages.ownAdjusted(request, ready.name()),
            Downloads.listed(visibility, ready),
            languages.stream()
                .map(
                    each ->
                        new Choice(
                            each, request.camp().studentRuns.compilerOf(ready, each.language())))
                .toList(),
            languages.stream()
                .anyMatch(each -> StudentRuns.offersRun(visibility, ready, each.language())),
            request.viewer().id()
                + "/"
                + request.camp().accounts.originalName(request.viewer())
                + "/"
                + ready.name(),
            draft,
            reopened(request, ready),
            refusal));
  }

  private static @Nullable Reopened reopened(Request request, Catalog.Ready ready) {
    if (request.query("from").isEmpty() || ready.problem().kind().takesOutputs()) {
      return null;
    }
    Attempt attempt =
        request
            .camp()
            .attempts
            .withId(Request.id(request.query("from")))
            .filter(request.visibility()::showsSubmission)
            .filter(found -> found.problem().equals(ready.name()))
            .orElseThrow(Refusal::notFound);
    return new Reopened(
        attempt.fileName(),
        Base64.getEncoder().encodeToString(request.camp().attempts.source(attempt.id())));
  }

  static List<Sample> samples(Visibility to, Catalog.Ready ready) {
    List<Sample> samples = new ArrayList<>();
    for (TestCase test : ready.handouts().samples(ready.problem())) {
      if (maySee(to, ready, test.input())) {
        try {
          samples.add(
              new Sample(
                  test,
                  Excerpt.of(TestText.open(test.input())),
                  test.answer() == null
                      ? Excerpt.EMPTY
                      : Excerpt.of(TestText.open(test.answer()))));
        } catch (IOException | BadInputException beingReplaced) {
          // The page is still needed, to submit.
        }
      }
    }
    return samples;
  }

  /** A file that changed since the problem was read may belong to an exam copied over it. */
  static boolean maySee(Visibility to, Catalog.Ready ready, Path file) {
    return to.runningRound(ready.name()).isPresent() || ready.print().has(file);
  }

  static List<OfferedLanguage> languages(Request request, Catalog.Ready ready) {
    return OfferedLanguage.among(request.camp().languages, ready.problem().rules()).stream()
        .filter(offered -> request.camp().isInstalled(offered.language()))
        .toList();
  }

  void file(Request request) throws IOException {
    Catalog.Ready ready = request.problem();
    Visibility to = request.visibility();
    Attachment file =
        statement(request, to, ready)
            .attachments()
            .find(request.context().pathParam("name"))
            .filter(found -> maySee(to, ready, found.path()))
            .orElseThrow(Refusal::notFound);
    request
        .context()
        .header("Content-Security-Policy", file.isPdf() ? PDF_POLICY : IMAGE_POLICY)
        .contentType(file.type())
        .result(Files.newInputStream(file.path(), LinkOption.NOFOLLOW_LINKS));
  }

  /** The catalog makes a new entry whenever a problem's files change. */
  private Statement statement(Request request, Visibility to, Catalog.Ready ready) {
    String name = ready.name();
    Set<String> chosen = request.camp().settings.statementFiles(name);
    Read known = statements.get(name);
    if (known != null && known.from().equals(ready) && known.chosen().equals(chosen)) {
      return known.statement();
    }
    Statements found = ready.problem().materials().statements();
    Statement statement = Statement.read(name, found, chosen);
    if (Fingerprint.of(found.documents(), List.of()).texts().equals(ready.print().texts())) {
      statements.put(name, new Read(ready, chosen, statement));
    } else if (to.runningRound(name).isEmpty()) {
      return Statement.read(name, Statements.NONE, chosen);
    }
    return statement;
  }
}
