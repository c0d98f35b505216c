package campjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.web.camp.Times;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/** A real {@code judge serve} on loopback, in a process of its own. */
public final class Site implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  final Judge judge;
  private final List<String> options;
  private Process process;
  private URI address;
  private String coachPassword;
  private Visitor coach;

  /** Serves the judge's folder {@code camp}. */
  public Site(Judge judge, String... options) throws IOException {
    this.judge = judge;
    this.options = List.of(options);
    start();
  }

  void start() throws IOException {
    start(0);
  }

  /** For pages that are still open. */
  void startOnSamePort() throws IOException {
    start(address.getPort());
  }

  private void start(int port) throws IOException {
    process =
        judge
            .process("serve", "--port", port, options, judge.path("camp"))
            .redirectError(ProcessBuilder.Redirect.appendTo(judge.path("log").toFile()))
            .start();
    BufferedReader output = process.inputReader(UTF_8);
    for (String line; (line = output.readLine()) != null; ) {
      if (line.contains("password")) {
        assertNull(coachPassword, "the password is printed at the first start only");
        coachPassword = Reply.find("password (\\w+)", line);
      } else if (line.startsWith("Serving")) {
        address = URI.create(Reply.find("(http://\\S+)", line));
        return;
      }
    }
    throw new AssertionError("the server did not start: " + Files.readString(judge.path("log")));
  }

  void killNine() throws InterruptedException {
    process.destroyForcibly().waitFor();
  }

  URI address(String path) {
    return address.resolve(path);
  }

  String coachPassword() {
    return coachPassword;
  }

  Visitor coach() throws IOException, InterruptedException {
    if (coach == null) {
      coach = new Visitor(this).signIn("coach", coachPassword);
    }
    return coach;
  }

  /** Makes an account, and returns its password. */
  String enrol(String name) throws IOException, InterruptedException {
    return coach().post("/coach/accounts", "roster", name).attribute("data-password");
  }

  /** A new student, signed in. */
  public Visitor student(String name) throws IOException, InterruptedException {
    return new Visitor(this).signIn(name, enrol(name));
  }

  /** Plans an hour's round of one problem, and returns the path of its page. */
  String startRound(String rule, String problem, int inMinutes)
      throws IOException, InterruptedException {
    return coach()
        .post(
            "/coach/rounds",
            "title",
            "A round",
            "rule",
            rule,
            "problem",
            problem,
            "starts",
            inMinutes == 0 ? "" : Times.typed(Instant.now().plusSeconds(60L * inMinutes)),
            "minutes",
            "60")
        .expect(303)
        .location();
  }

  void endRound(String round) throws IOException, InterruptedException {
    coach().post("/coach" + round + "/end").expect(303);
  }

  public static void await(String what, Callable<Boolean> condition) throws Exception {
    Instant end = Instant.now().plus(PATIENCE);
    while (!condition.call()) {
      assertTrue(Instant.now().isBefore(end), "gave up waiting for " + what);
      Thread.sleep(50);
    }
  }

  @Override
  public void close() throws InterruptedException {
    process.destroy();
    if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
      killNine();
      throw new AssertionError("the server did not stop");
    }
  }
}
