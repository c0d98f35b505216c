package campjudge.web.camp;

import campjudge.contest.Garbling;
import campjudge.contest.Standings;
import campjudge.execute.Faults;
import campjudge.execute.Threads;
import campjudge.grade.Grader;
import campjudge.grade.SubmissionResult;
import campjudge.language.Decoded;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.MissingToolchainException;
import campjudge.message.Message;
import campjudge.web.data.Account;
import campjudge.web.data.Accounts;
import campjudge.web.data.Adjustments;
import campjudge.web.data.Attempt;
import campjudge.web.data.Attempts;
import campjudge.web.data.Backups;
import campjudge.web.data.Changes;
import campjudge.web.data.Clarifications;
import campjudge.web.data.Database;
import campjudge.web.data.Logins;
import campjudge.web.data.OutputList;
import campjudge.web.data.ProblemAccess;
import campjudge.web.data.ProblemSettings;
import campjudge.web.data.Round;
import campjudge.web.data.Rounds;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A training camp's problems, people and submissions: all that the server does, without HTTP. */
public final class Camp implements AutoCloseable {
  private static final long REFRESH_MS = 2000;

  public final Accounts accounts;
  public final Backups backups;
  public final Logins logins;
  public final Attempts attempts;
  public final Rounds rounds;
  public final Adjustments adjustments;
  public final Clarifications clarifications;
  public final Changes changes;
  public final ProblemSettings settings;
  public final ProblemAccess access;
  public final Scoreboards scoreboards;
  public final Catalog catalog;
  public final GradingQueue queue;
  public final StudentRuns studentRuns;
  public final Languages languages;
  public final boolean sandboxed;

  final Grader grader;
  final Uploads uploads;
  private final ExecutorService watcher = Executors.newSingleThreadExecutor();

  /** Takes up the submissions that were waiting when the last server ended. */
  public Camp(
      Database database,
      Catalog catalog,
      Grader grader,
      Languages languages,
      Host host,
      Consumer<Message> log) {
    backups = new Backups(database);
    backups.start(log);
    accounts = new Accounts(database);
    logins = new Logins(database);
    attempts = new Attempts(database);
    rounds = new Rounds(database);
    adjustments = new Adjustments(database);
    clarifications = new Clarifications(database);
    changes = new Changes(database);
    settings = new ProblemSettings(database);
    access = new ProblemAccess(database);
    scoreboards = Scoreboards.following(attempts, accounts, rounds, adjustments);
    this.catalog = catalog;
    this.grader = grader;
    this.languages = languages;
    sandboxed = host.confined();
    uploads = new Uploads(grader.sources(), host);
    queue = new GradingQueue(attempts, rounds, catalog, grader, uploads, log);
    studentRuns = new StudentRuns(this, log);
    access.openFirst(
        catalog.items().stream()
            .collect(Collectors.toMap(Catalog.Item::name, Catalog.Item::print)));
    catalog.follow(this::note);
    attempts.waiting().forEach(queue::add);
    watcher.execute(() -> watchProblems(log));
  }

  private void note(Catalog.Item item) {
    if (item instanceof Catalog.Ready || access.latest(item.name()).isEmpty()) {
      access.note(item.name(), item.print(), rounds.all(), Instant.now());
    }
    if (item instanceof Catalog.Ready ready) {
      noteMaximum(ready);
    }
  }

  /** Records what a problem is worth, for when its rounds have ended. */
  public void noteMaximum(Catalog.Ready ready) {
    rounds.noteMaximum(ready.name(), ready.problem().scoring().maxScore());
  }

  private void watchProblems(Consumer<Message> log) {
    while (true) {
      try {
        Thread.sleep(REFRESH_MS);
        grader
            .blobs()
            .during(
                () -> {
                  catalog.refresh();
                  return catalog;
                });
      } catch (InterruptedException stopping) {
        return;
      } catch (IOException | RuntimeException e) {
        log.accept(CampMessage.PROBLEMS_UNREADABLE.with(Faults.reason(e)));
      }
    }
  }

  public Visibility visibilityFor(Account viewer) {
    return new Visibility(viewer, rounds.all(), settings, access, Instant.now());
  }

  /** A problem that the viewer may see and submit to, even while it cannot be read. */
  public Optional<Catalog.Ready> problem(Visibility to, String name) {
    // Found before it is checked, since a replacement is hidden before it can be found.
    return catalog.find(name).or(() -> standIn(to, name)).filter(found -> to.showsProblem(name));
  }

  /** A folder that never could be read may be no problem at all. */
  private Optional<Catalog.Ready> standIn(Visibility to, String name) {
    return access
        .latest(name)
        .filter(
            print ->
                to.runningRound(name).isPresent()
                    || (catalog.heldJustNow(name) && !print.inputs().isEmpty()))
        .map(print -> catalog.standIn(name, print));
  }

  public List<Catalog.Ready> problems(Visibility to) {
    return catalog.names().stream().flatMap(name -> problem(to, name).stream()).toList();
  }

  /**
   * Once this returns, the submission is on disk. One that cannot be a program is a {@link
   * BadInputException}.
   */
  public Attempt submit(
      Visibility to,
      Catalog.Ready problem,
      String fileName,
      byte[] source,
      LongConsumer inSameCommit)
      throws IOException {
    String name = Uploads.plainName(fileName);
    uploads.check(problem.problem(), name, source);
    return store(to, problem, name, source, null, inSameCommit);
  }

  /** As {@link #submit}, for an output-only problem. The zip is stored as it is. */
  public Attempt submitOutputs(
      Visibility to, Catalog.Ready problem, byte[] zip, LongConsumer inSameCommit)
      throws IOException {
    return store(
        to, problem, Uploads.OUTPUTS, zip, uploads.list(problem.problem(), zip), inSameCommit);
  }

  private Attempt store(
      Visibility to,
      Catalog.Ready problem,
      String name,
      byte[] source,
      @Nullable OutputList outputs,
      LongConsumer inSameCommit) {
    Attempt attempt =
        attempts.add(
            to.viewer(),
            problem.name(),
            to.runningRound(problem.name()).map(Round::id).orElse(null),
            to.now(),
            name,
            source,
            outputs,
            inSameCommit);
    queue.add(attempt);
    return attempt;
  }

  public Board practiceBoard(Visibility to) {
    return scoreboards.practice(to, problems(to).stream().map(Catalog.Ready::name).toList());
  }

  public int rejudge(Attempts.Filter filter) {
    int count = attempts.requestRejudge(filter);
    attempts.waiting().forEach(queue::add);
    return count;
  }

  /** What the viewer may see of the latest result or, before there is one, of the tests so far. */
  public Optional<SubmissionResult> result(Visibility to, Attempt attempt) {
    return (attempt.mark() != null ? attempts.result(attempt.id()) : queue.partial(attempt.id()))
        .flatMap(graded -> to.shown(attempt, graded));
  }

  /** The source as the compiler reads it; nothing, if outputs were handed in. */
  public List<Standings.SourceText> listing(Attempt attempt) throws IOException {
    if (Uploads.isOutputs(attempt)) {
      return List.of();
    }
    Decoded file = grader.sources().decoded(attempt.fileName(), attempts.source(attempt.id()));
    Message warning =
        Garbling.of(file, grader.sources().encoding())
            .map(garbling -> garbling.onServer(file.name()))
            .orElse(Message.none());
    return List.of(new Standings.SourceText(file.name(), file.text(), warning));
  }

  /** Whether a submission in it can be graded. Only a cluster's workers know what they have. */
  public boolean isInstalled(Language language) {
    try {
      if (grader.isLocal()) {
        language.toolchain();
      }
      return true;
    } catch (IOException e) {
      // A broken toolchain is a judge error, which the coach sees and can rejudge.
      return !(e instanceof MissingToolchainException);
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
      return true;
    }
  }

  @Override
  public void close() {
    Threads.awaitEnd(watcher);
    backups.close();
    studentRuns.close();
    queue.close();
  }
}
