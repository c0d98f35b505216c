package campjudge.check;

import campjudge.problem.Protocol;
import campjudge.problem.ToolLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How a checker or an interactor is called.
 *
 * @param arguments the problem's own, which follow the protocol's
 * @param fullScore what the test is worth, for protocols that count in points
 */
public record CheckerProtocol(
    Protocol protocol,
    List<String> arguments,
    List<String> environment,
    long fullScore,
    TestlibUse testlib,
    ToolLimits limits) {
  static final String SCORE = "score.txt";
  static final String MESSAGE = "judgemessage.txt";
  public static final String REPORT = "report.xml";

  public List<String> argumentsFor(Path input, Path output, Path answer, Path feedback) {
    Stream<?> standard =
        switch (protocol) {
          case ICPC, HYDRO_KATTIS -> Stream.of(input, answer, feedback + "/");
          case TESTLIB, POLYGON, POLYGON_PERCENT, LEMON_TESTLIB, HYDRO_TESTLIB ->
              // Unlike standard error, testlib's report keeps the verdict apart from echoed text.
              testlib == TestlibUse.LIBRARY && arguments.isEmpty()
                  ? Stream.of(input, output, answer, feedback.resolve(REPORT), "-appes")
                  : Stream.of(input, output, answer);
          case LEMON ->
              Stream.of(
                  input,
                  output,
                  answer,
                  fullScore,
                  feedback.resolve(SCORE),
                  feedback.resolve(MESSAGE));
          case UOJ, DMOJ, DMOJ_COCI -> Stream.of(input, output, answer);
          case HUSTOJ, CMS -> Stream.of(input, answer, output);
          case QDUOJ, HYDRO_QDUOJ -> Stream.of(input, output);
          case SYZOJ -> Stream.of();
        };
    return withOwnArguments(standard);
  }

  /** The log is the file that the interactor may write. */
  public List<String> interactorArguments(Path input, Path log, Path answer, Path feedback) {
    return switch (protocol) {
      case UOJ -> withOwnArguments(Stream.of(input, "/dev/stdin", answer));
      case DMOJ, DMOJ_COCI -> withOwnArguments(Stream.of(input, answer));
      default -> argumentsFor(input, log, answer, feedback);
    };
  }

  private List<String> withOwnArguments(Stream<?> standard) {
    return Stream.concat(standard.map(String::valueOf), arguments.stream()).toList();
  }

  /** The files that a checker expects in its working folder, by name. */
  public Map<String, Path> filesFor(Path input, Path output, Path answer, Path code) {
    return switch (protocol) {
      case SYZOJ -> Map.of("input", input, "user_out", output, "answer", answer, "code", code);
      case HYDRO_TESTLIB ->
          Map.of("in", input, "user_out", output, "answer", answer, "user_code", code);
      default -> Map.of();
    };
  }

  /** Reads the reply of a program that ended by itself. */
  public Judgement read(Reply reply) throws IOException {
    return switch (protocol) {
      case ICPC -> Replies.icpc(reply);
      case HYDRO_KATTIS -> Replies.hydroKattis(reply);
      case TESTLIB, POLYGON, POLYGON_PERCENT, LEMON_TESTLIB, HYDRO_TESTLIB, UOJ ->
          new TestlibReply(this, reply).read();
      case LEMON -> Replies.lemon(reply, fullScore);
      case HUSTOJ, HYDRO_QDUOJ -> Replies.byStatus(reply);
      case QDUOJ -> reply.status() > 1 ? reply.oddStatus(reply.text()) : Replies.byStatus(reply);
      case DMOJ -> Replies.dmoj(reply);
      case DMOJ_COCI -> Replies.coci(reply);
      case CMS -> Replies.cms(reply);
      case SYZOJ -> Replies.syzoj(reply);
    };
  }
}
