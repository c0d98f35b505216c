package campjudge.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import campjudge.check.CheckerProtocol;
import campjudge.check.Judgement;
import campjudge.check.TestlibUse;
import campjudge.execute.Check;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.language.Execution.Status;
import campjudge.language.JudgedLimits;
import campjudge.language.Source;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.problem.Protocol;
import campjudge.problem.TestCase;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Gives a checker right and wrong outputs, to see whether it speaks a protocol. */
final class ProtocolTrial {
  private static final String JUNK = "#garbled?\n";
  private static final int MAX_ALTERED_BYTES = 1 << 20;
  private static final int TESTLIB_FAIL = 3;

  /** Why a protocol does not fit. */
  enum Flaw {
    SWAPPED(GradeMessage.CHECKER_SWAPPED),
    PRINTS_SCORE(GradeMessage.CHECKER_PRINTS_SCORE),
    ACCEPTS_EMPTY(GradeMessage.CHECKER_ACCEPTS_EMPTY),
    ACCEPTS_GARBLED(GradeMessage.CHECKER_ACCEPTS_GARBLED),
    REJECTS_ANSWER(GradeMessage.CHECKER_REJECTS_ANSWER),
    FAILS(GradeMessage.CHECKER_FAILS);

    final GradeMessage code;

    Flaw(GradeMessage code) {
      this.code = code;
    }
  }

  /** No protocol can be mistaken: the program does not compile, does not end, or does nothing. */
  static class Unusable extends Exception {
    private static final long serialVersionUID = 1L;
  }

  /** The checker accepts without opening a file. */
  static final class ChecksNothing extends Unusable {
    private static final long serialVersionUID = 1L;
  }

  private final StagedProblem problem;
  private final Dispatcher dispatcher;
  private final Blobs blobs;
  private final Source program;
  private final List<TestCase> tests;
  private Message failure = Message.none();

  ProtocolTrial(
      StagedProblem problem,
      Dispatcher dispatcher,
      Blobs blobs,
      Source program,
      List<TestCase> tests) {
    this.problem = problem;
    this.dispatcher = dispatcher;
    this.blobs = blobs;
    this.program = program;
    this.tests = tests;
  }

  /** The first reply that could not be read. */
  Message failure() {
    return failure;
  }

  boolean fits(Protocol protocol) throws IOException, InterruptedException {
    try {
      return flaw(protocol).isEmpty();
    } catch (Unusable e) {
      return false;
    }
  }

  Optional<Flaw> flaw(Protocol protocol) throws IOException, InterruptedException, Unusable {
    var seen = new Seen();
    for (TestCase test : tests) {
      seen.add(new Calls(protocol, test, false));
      // A second test is more likely to have an answer long enough to show a swap.
      if (seen.swapped || (seen.flaw().isEmpty() && !test.equals(tests.get(0)))) {
        break;
      }
    }
    // A CMS checker's message may begin as testlib's verdicts do.
    return protocol == Protocol.TESTLIB
            && seen.flaw().isEmpty()
            && seen.exitsWithZero
            && fits(Protocol.CMS)
        ? Optional.of(Flaw.PRINTS_SCORE)
        : seen.flaw();
  }

  /** Whether a checker without testlib.h decides otherwise if output and answer change places. */
  boolean orderMatters() throws IOException, InterruptedException, Unusable {
    var calls = new Calls(Protocol.TESTLIB, tests.get(0), false);
    Hash other = stored(otherDigits(calls.answerText()));
    return !calls.usesLibrary()
        && isFull(calls.judge(other)) != isFull(calls.judgeAnswerAgainst(other));
  }

  /** Whether an interactor accepts, on every test, a program that prints nothing. */
  boolean acceptsSilence(Protocol protocol) throws IOException, InterruptedException, Unusable {
    for (TestCase test : tests) {
      var calls = new Calls(protocol, test, true);
      // One that leaves the verdict to a checker may accept anything.
      if (calls.usesLibrary() || !isFull(calls.judge(stored("")))) {
        return false;
      }
    }
    return true;
  }

  /** What the tests so far have shown. */
  private final class Seen {
    private boolean usesLibrary;
    private boolean hasAnswer;
    private boolean acceptsAnswer;
    private boolean refusesEmpty;
    private boolean refusesJunk;
    private boolean rejects;
    private boolean swapped;
    private boolean exitsWithZero = true;

    void add(Calls calls) throws IOException, InterruptedException, Unusable {
      String answer = calls.answerText();
      usesLibrary = calls.usesLibrary();
      JobResult.Ran right = calls.judge(calls.answer);
      JobResult.Ran empty = calls.judge(stored(""));
      JobResult.Ran junk = calls.judge(stored(JUNK));
      if (!answer.isBlank()) {
        hasAnswer = true;
        acceptsAnswer |= isFull(right) || right.judgement() instanceof Judgement.Points;
        refusesEmpty |= !isFull(empty);
      }
      refusesJunk |= !isFull(junk);
      exitsWithZero &= Objects.equals(junk.execution().exitStatus(), 0);
      // A checker may crash on what it cannot parse, and still reject wrong numbers.
      rejects =
          rejects
              || isRejected(empty)
              || isRejected(junk)
              || isRejected(calls.judge(stored(otherDigits(answer))))
              || isRejected(calls.judgeAnswerAgainst(stored(otherDigits(answer))));
      // testlib blames the jury for an answer that it cannot read.
      swapped |=
          blamesJury(empty)
              && blamesJury(junk)
              && isRejected(calls.judgeAnswerAgainst(stored(JUNK)));
      int lastWord =
          Math.max(answer.strip().lastIndexOf(' '), answer.strip().lastIndexOf('\n')) + 1;
      if (lastWord > 0 && isFull(right)) {
        // No checker reads the answer more closely than the output.
        Hash spoilt = stored(answer.strip().substring(0, lastWord) + JUNK);
        swapped |= isFull(calls.judge(spoilt)) && isRejected(calls.judgeAnswerAgainst(spoilt));
      }
    }

    Optional<Flaw> flaw() {
      if (swapped) {
        return Optional.of(Flaw.SWAPPED);
      }
      if (usesLibrary && rejects) {
        // Its answers need not be valid outputs, and it may allow an empty one.
        return Optional.empty();
      }
      if (hasAnswer && !refusesEmpty) {
        return Optional.of(Flaw.ACCEPTS_EMPTY);
      }
      if (!refusesJunk) {
        return Optional.of(Flaw.ACCEPTS_GARBLED);
      }
      if (!rejects) {
        return Optional.of(Flaw.FAILS);
      }
      return hasAnswer && !acceptsAnswer ? Optional.of(Flaw.REJECTS_ANSWER) : Optional.empty();
    }
  }

  /** Calls of the program on one test. */
  private final class Calls {
    private final CheckerProtocol called;
    private final boolean interactive;
    private final Hash input;
    private final Hash answer;
    private final JudgedLimits judgedLimits;

    Calls(Protocol protocol, TestCase test, boolean interactive)
        throws IOException, InterruptedException {
      this.interactive = interactive;
      called = problem.protocolOf(program, protocol, List.of(), List.of(), test);
      Task.Run run = problem.task(test, program);
      input = run.input();
      answer = ((Check.Judged) run.check()).answer();
      judgedLimits = run.judgedLimits();
    }

    boolean usesLibrary() {
      return called.testlib() == TestlibUse.LIBRARY;
    }

    String answerText() throws IOException {
      try (InputStream in = Files.newInputStream(blobs.path(answer))) {
        return new String(in.readNBytes(MAX_ALTERED_BYTES), ISO_8859_1);
      }
    }

    JobResult.Ran judge(Hash output) throws IOException, InterruptedException, Unusable {
      return call(answer, output);
    }

    JobResult.Ran judgeAnswerAgainst(Hash otherAnswer)
        throws IOException, InterruptedException, Unusable {
      return call(otherAnswer, answer);
    }

    private JobResult.Ran call(Hash expected, Hash output)
        throws IOException, InterruptedException, Unusable {
      var probe =
          new Task.Probe(program, interactive, called, input, expected, output, judgedLimits);
      JobResult report = dispatcher.perform(probe).report();
      if (report instanceof JobResult.Ran ran && ran.execution().status() != Status.STALLED) {
        Status status = ran.execution().status();
        boolean hangs = status == Status.OUT_OF_TIME || status == Status.IDLE;
        if (ran.judgement() == null) {
          throw new ChecksNothing();
        }
        if (hangs && output.equals(expected)) {
          throw new Unusable();
        }
        if (failure.isEmpty() && ran.judgement() instanceof Judgement.Failed failed) {
          failure = failed.reason();
        }
        return ran;
      }
      if (dispatcher.perform(new Task.Compile(program)).report() instanceof JobResult.NotCompiled) {
        throw new Unusable();
      }
      throw new JudgeException(
          report instanceof JobResult.Fault fault
              ? fault.reason()
              : GradeMessage.TOO_BUSY_FOR_CHECKER.with());
    }
  }

  private Hash stored(String text) throws IOException {
    Hash content = blobs.add(text.getBytes(ISO_8859_1));
    blobs.keep(content, problem);
    return content;
  }

  private static String otherDigits(String text) {
    var other = new StringBuilder();
    text.chars()
        .forEach(c -> other.append((char) (c >= '0' && c <= '9' ? '1' + (c - '0') % 9 : c)));
    return other.toString();
  }

  private static boolean isFull(JobResult.Ran ran) {
    return ran.judgement() instanceof Judgement.Accepted
        || (ran.judgement() instanceof Judgement.Points points && points.amount() >= 1);
  }

  private static boolean isRejected(JobResult.Ran ran) {
    return !isFull(ran) && !(ran.judgement() instanceof Judgement.Failed);
  }

  private static boolean blamesJury(JobResult.Ran ran) {
    return ran.judgement() instanceof Judgement.Failed
        && Objects.equals(ran.execution().exitStatus(), TESTLIB_FAIL);
  }
}
