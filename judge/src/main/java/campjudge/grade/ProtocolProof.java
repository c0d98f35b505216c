package campjudge.grade;

import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Protocol;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.store.Blobs;
import campjudge.store.Memo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Refuses a checker or an interactor that does not speak the protocol that was assumed for it. */
final class ProtocolProof {
  private static final int MAX_TESTS = 6;

  private record Assumption(Source program, Protocol protocol, boolean interactive) {}

  private final Blobs blobs;

  /** By content, so that a proof on a whole problem also serves the inputs of a stress test. */
  private final Map<Assumption, Memo<List<Message>>> proven = new ConcurrentHashMap<>();

  ProtocolProof(Blobs blobs) {
    this.blobs = blobs;
  }

  /** Returns what is still a guess. */
  List<Message> require(StagedProblem problem, Dispatcher dispatcher)
      throws IOException, InterruptedException {
    // Whatever is assumed is assumed for every test.
    Checker checker =
        problem.problem().tests().stream().findFirst().map(TestCase::checker).orElse(null);
    if (problem.problem().kind() instanceof TaskKind.Interactive kind) {
      return kind.stated()
          ? List.of()
          : require(problem, dispatcher, kind.interactor(), kind.protocol(), true);
    }
    return checker instanceof Checker.External external && !external.stated()
        ? require(problem, dispatcher, external.programs().get(0), external.protocol(), false)
        : List.of();
  }

  private List<Message> require(
      StagedProblem problem,
      Dispatcher dispatcher,
      Tool tool,
      Protocol protocol,
      boolean interactive)
      throws IOException, InterruptedException {
    Source program = problem.sourceOf(tool);
    return proven
        .computeIfAbsent(new Assumption(program, protocol, interactive), unused -> new Memo<>())
        .get(
            () -> {
              var trial = new ProtocolTrial(problem, dispatcher, blobs, program, sample(problem));
              try {
                if (interactive) {
                  proveInteractor(trial, tool, protocol);
                } else {
                  return proveChecker(trial, tool, protocol, problem.problem().root());
                }
              } catch (ProtocolTrial.ChecksNothing e) {
                return List.of(GradeMessage.CHECKER_READS_NOTHING.with());
              } catch (ProtocolTrial.Unusable e) {
                // If it is broken, each test will report that as JE.
              }
              return List.of();
            });
  }

  private static void proveInteractor(ProtocolTrial trial, Tool tool, Protocol protocol)
      throws IOException, InterruptedException, ProtocolTrial.Unusable {
    if (trial.acceptsSilence(protocol)) {
      throw new BadInputException(tool.path(), GradeMessage.INTERACTOR_ACCEPTS_SILENCE.with());
    }
  }

  private static List<Message> proveChecker(
      ProtocolTrial trial, Tool tool, Protocol assumed, Path root)
      throws IOException, InterruptedException, ProtocolTrial.Unusable {
    Optional<ProtocolTrial.Flaw> flaw = trial.flaw(assumed);
    if (flaw.isEmpty()) {
      return assumed == Protocol.TESTLIB && trial.orderMatters() && trial.fits(Protocol.HUSTOJ)
          ? List.of(GradeMessage.FITS_HUSTOJ_TOO.with())
          : List.of();
    }
    List<Protocol> fitting = new ArrayList<>();
    for (Protocol other : Protocol.NAMED) {
      if (other != assumed && trial.fits(other)) {
        fitting.add(other);
      }
    }
    if (fitting.isEmpty() && flaw.get() == ProtocolTrial.Flaw.FAILS) {
      // It is broken rather than misunderstood, and its failures will be JE.
      return List.of();
    }
    Path source =
        root.toAbsolutePath().normalize().relativize(tool.path().toAbsolutePath().normalize());
    Message why =
        flaw.get() == ProtocolTrial.Flaw.FAILS
            ? flaw.get().code.with(trial.failure())
            : flaw.get().code.with();
    List<String> labels = fitting.stream().map(Protocol::label).toList();
    throw new BadInputException(
        tool.path(),
        labels.isEmpty()
            ? GradeMessage.NO_PROTOCOL_FITS.with(assumed.label(), why, source)
            : GradeMessage.OTHER_PROTOCOL_FITS.with(
                assumed.label(),
                why,
                Message.joined(GradeMessage.EITHER, labels),
                source,
                labels.get(0)));
  }

  /** A few tests from the smallest to the largest, with answers if any have them. */
  private static List<TestCase> sample(StagedProblem problem) {
    record Sized(TestCase test, long input, long answer) {}
    List<Sized> all =
        problem.problem().tests().stream()
            .map(
                test ->
                    new Sized(
                        test,
                        test.input().toFile().length(),
                        test.answer() == null ? 0 : test.answer().toFile().length()))
            .sorted(Comparator.comparingLong(sized -> sized.input() + sized.answer()))
            .toList();
    List<Sized> answered = all.stream().filter(sized -> sized.answer() > 0).toList();
    List<Sized> tests = answered.isEmpty() ? all : answered;
    return IntStream.range(0, MAX_TESTS)
        .map(step -> step * (tests.size() - 1) / (MAX_TESTS - 1))
        .distinct()
        .mapToObj(index -> tests.get(index).test())
        .toList();
  }
}
