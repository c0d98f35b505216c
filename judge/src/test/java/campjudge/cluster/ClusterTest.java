package campjudge.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.execute.Job;
import campjudge.execute.JobResult;
import campjudge.execute.LocalExecutor;
import campjudge.execute.Task;
import campjudge.grade.Verdict;
import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.Languages;
import campjudge.language.Source;
import campjudge.language.java.JavaLanguage;
import campjudge.store.Cache;
import campjudge.store.Workspace;
import campjudge.testing.Judge;
import campjudge.testing.KindsOfTask;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import campjudge.web.Site;
import campjudge.web.Visitor;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Through a real broker, with each worker a process of its own. */
@Execution(ExecutionMode.SAME_THREAD)
class ClusterTest {
  private static final String ECHO = "System.out.println(new Scanner(System.in).nextInt());";

  @TempDir static Path brokerFolder;
  private static TestBroker broker;

  @TempDir Path folder;
  private Judge judge;
  private final List<Process> started = new ArrayList<>();

  @BeforeAll
  static void startBroker() throws Exception {
    broker = new TestBroker(brokerFolder, "");
  }

  @AfterAll
  static void stopBroker() throws Exception {
    if (broker != null) {
      broker.close();
    }
  }

  @BeforeEach
  void makeJudge() throws IOException {
    judge = new Judge(folder);
  }

  @AfterEach
  void stopProcesses() throws InterruptedException {
    for (Process process : started) {
      process.destroyForcibly().waitFor();
    }
  }

  private Process start(ProcessBuilder command) throws IOException {
    started.add(command.start());
    return started.get(started.size() - 1);
  }

  private Process worker(String name, Object... options) throws IOException {
    ProcessBuilder command =
        new Judge(folder.resolve(name))
            .process("worker", "--name", name, "-j", 1, List.of(options))
            .redirectError(folder.resolve(name + ".log").toFile());
    command.environment().put("CAMP_JUDGE_BROKER", broker.uri());
    Process worker = start(command);
    assertNotNull(
        worker.inputReader(UTF_8).readLine(), Files.readString(folder.resolve(name + ".log")));
    return worker;
  }

  private static List<String> outcome(Run run) throws IOException {
    return run.submissions().stream()
        .map(
            graded ->
                graded.verdict()
                    + " "
                    + graded.score()
                    + " "
                    + graded.verdicts()
                    + " "
                    + graded.message())
        .toList();
  }

  @Test
  void cancelledJobsDoNotBlockAWorkerOnceTheirErrandHasEnded() throws Exception {
    try (var workspace = Workspace.createIn(judge.temporary())) {
      var host = new Host(workspace, new Cache(judge.cache(), Cache.DEFAULT_MAX_BYTES));
      var java =
          new JavaLanguage(
              host, Path.of(System.getProperty("java.home")), List.of(), Compilation.TIME_LIMIT_MS);
      try (var local = new LocalExecutor(host, new Languages(List.of(java)), 1, true);
          var remote =
              new RemoteExecutor(
                  new Broker(new BrokerAddress(broker.uri(), null), "coordinator", note -> {}),
                  local,
                  host,
                  new RemoteExecutor.Settings(1, Duration.ofMinutes(5)),
                  note -> {})) {
        host.blobs()
            .during(
                () ->
                    remote.submit(compiling(host, "A")).cancel(true)
                        && remote.submit(compiling(host, "B")).cancel(true));
        worker("a");
        assertEquals(
            new JobResult.Compiled(), remote.submit(compiling(host, "C")).get(2, TimeUnit.MINUTES));
      }
    }
  }

  private static Job compiling(Host host, String name) throws IOException {
    byte[] text = ("class " + name + " { public static void main(String[] a) {} }").getBytes(UTF_8);
    var source = new Source("java", List.of(new Source.Part("A.java", host.blobs().add(text))));
    return new Job(new Task.Compile(source), "", 0, false);
  }

  @Test
  void everyKindOfTaskRunsOnAWorker() throws Exception {
    worker("a");
    assertGradedRemotely(
        "[AC]",
        KindsOfTask.communication(judge, "std_io", 21),
        judge.write("a.py", KindsOfTask.DOUBLES_ONCE));
    assertGradedRemotely(
        "[AC]", KindsOfTask.multiPass(judge, true, 2), judge.write("b.py", KindsOfTask.DOUBLES));
    assertGradedRemotely(
        "[AC, WA, WA]", KindsOfTask.outputOnly(judge), KindsOfTask.someOutputs(judge));
  }

  private void assertGradedRemotely(String verdicts, Path problem, Path handIn) throws IOException {
    Run run = judge.run("grade", "--json", "--no-cache", "--broker", broker.uri(), problem, handIn);
    assertEquals(verdicts, run.only().verdicts().toString(), run.toString());
    assertEquals(
        "a", new ObjectMapper().readTree(run.out()).at("/submissions/0/tests/0/worker").asText());
  }

  @Test
  void aWorkerSharesAJvmUnlessTheCoordinatorAsksForFreshOnes() throws Exception {
    worker("a");
    Path problem = judge.problem("p", "1\n", "1\n", "2\n", "2\n");
    Path echo = judge.java("A.java", ECHO);
    for (List<String> options : List.of(List.<String>of(), List.of("--fresh"))) {
      Run.Graded graded =
          judge.run("grade", "--json", options, "--broker", broker.uri(), problem, echo).only();
      assertEquals(Verdict.AC, graded.verdict());
      assertEquals(
          Collections.nCopies(2, options.isEmpty()),
          graded.tests().stream().map(Run.Tested::shared).toList());
    }
  }

  @Test
  void twoCoordinatorsAtOnceGetTheLocalResults() throws Exception {
    worker("a");
    Path problem = judge.problem("p", "1\n", "1\n", "2\n", "2\n", "3\n", "3\n");
    List<Path> sources =
        List.of(
            judge.java("A.java", ECHO),
            judge.java("B.java", "System.out.println(2);"),
            judge.java("C.java", "throw new Error();"),
            judge.java("D.java", "oops"));
    Path made = judge.path("made");
    assertEquals(0, judge.run("init", made).status());
    Process verify = start(judge.process("verify", made, "--no-cache", "--broker", broker.uri()));

    Run remote =
        judge.run(
            "grade",
            "--json",
            "--no-cache",
            "--broker",
            broker.secureUri("localhost"),
            "--broker-ca",
            broker.certificate(),
            problem,
            sources);
    assertEquals(
        outcome(judge.run("grade", "--json", "--no-cache", problem, sources)), outcome(remote));
    JsonNode test = new ObjectMapper().readTree(remote.out()).at("/submissions/0/tests/0");
    assertEquals("a", test.get("worker").asText());
    assertTrue(test.get("toolchain").asText().startsWith("Java "));
    Run verified = Run.of(verify);
    assertEquals(0, verified.status(), verified.toString());
  }

  @Test
  void aTestOf100MbGetsThrough() throws Exception {
    worker("a");
    byte[] input = new byte[100_000_000];
    new Random(8).nextBytes(input);
    Path problem = judge.problem("p", "", Arrays.hashCode(input) + "\n");
    judge.write("p/1.in", input);
    judge.write("p/judge.yaml", "time_limit: 30s\nmemory_limit: 1g\nchecker: exact\n");
    Run run =
        judge.run(
            "grade",
            "--json",
            "--broker",
            broker.uri(),
            problem,
            judge.java("A.java", "System.out.println(Arrays.hashCode(System.in.readAllBytes()));"));
    assertEquals(Verdict.AC, run.only().verdict(), run.toString());
  }

  @Test
  void nothingIsLostWhenWorkersTheBrokerAndTheCoordinatorDie() throws Exception {
    Process killed = worker("a");
    Process stopped = worker("b");
    judge.problem(
        "c/problems/p", IntStream.range(0, 40).mapToObj(i -> i / 2 + "\n").toArray(String[]::new));
    for (int student = 1; student <= 6; student++) {
      judge.java(
          "c/submissions/s" + student + "/p.java",
          "Thread.sleep(60); System.out.println(Math.min(new Scanner(System.in).nextInt(), "
              + (3 * student - 1)
              + "));");
    }
    ProcessBuilder contest =
        judge.process(
            "contest",
            judge.path("c"),
            "--json",
            "-j",
            2,
            "--broker",
            broker.uri(),
            "--broker-wait",
            "300s");

    Process first = start(contest);
    awaitResults(first, 10);
    first.destroyForcibly().waitFor();
    Process second = start(contest);
    awaitResults(second, 25);
    killed.destroyForcibly();
    awaitResults(second, 40);
    broker.close();
    broker.start();
    awaitResults(second, 60);
    stopped.destroy();
    worker("c");

    Run run = Run.of(second);
    assertEquals(0, run.status(), run.err());
    JsonNode document = new ObjectMapper().readTree(run.out());
    assertEquals(
        List.of(90, 75, 60, 45, 30, 15),
        document.get("ranking").valueStream().map(row -> row.get("score").asInt()).toList());
    // The header, each test once, and the scores.
    assertEquals(1 + 120 + 1, journalLines());
  }

  private long journalLines() throws IOException {
    File[] journals = judge.path("c/.journals").toFile().listFiles(File::isDirectory);
    Path file =
        journals == null || journals.length == 0
            ? null
            : journals[0].toPath().resolve("journal.txt");
    return file != null && Files.exists(file)
        ? new String(Files.readAllBytes(file), UTF_8).lines().count()
        : 0;
  }

  private void awaitResults(Process coordinator, int count) throws Exception {
    for (int tries = 0; journalLines() <= count; tries++) {
      assertTrue(coordinator.isAlive() && tries < 9000, "no result number " + count);
      Thread.sleep(20);
    }
  }

  @Test
  void aWorkerThatDoesNotFitGivesNoVerdictAndSaysWhy() throws Exception {
    worker("odd", "--languages", judge.write("languages.yaml", "java: {flags: -ea}"));
    Run run =
        judge.run(
            "grade",
            "--json",
            "--broker",
            broker.uri(),
            "--broker-wait",
            "4s",
            judge.problem("p", "1\n", "1\n"),
            judge.java("A.java", ECHO));
    assertEquals(3, run.status());
    assertTrue(run.only().message().contains("no worker"), run.out());
    assertTrue(run.err().contains("worker odd takes no java jobs, as it has [-ea]"), run.err());
  }

  @Test
  void aJobThatNoWorkerFinishesBecomesAJudgeError() throws Exception {
    try (var quitter = new Broker(new BrokerAddress(broker.uri(), null), "quitter", note -> {})) {
      var need = new CompletableFuture<Packet>();
      quitter.openInbox(need::complete, true, () -> {});
      Process grade =
          start(
              judge.process(
                  "grade",
                  "--json",
                  "--broker",
                  broker.uri(),
                  judge.problem("p", "1\n", "1\n"),
                  judge.java("A.java", ECHO)));
      quitter.takeJobs(
          Broker.jobQueue(((Packet.Need) need.get()).environment()),
          1,
          (order, receipt) -> receipt.settle(false));
      Run.Graded graded = Run.of(grade).only();
      assertEquals(Verdict.JE, graded.verdict());
      assertTrue(graded.message().contains("no worker finished the job"), graded.message());
    }
  }

  @Test
  void aServerGradesOnAWorker() throws Exception {
    judge.problem("camp/p", "1\n", "1\n");
    String source = Files.readString(judge.java("Main.java", ECHO));
    try (var site = new Site(judge, "--broker", broker.uri())) {
      Visitor student = site.student("Remy");
      String submission = student.submit("p", source);
      Site.await("the complaint", () -> Files.readString(judge.path("log")).contains("no worker"));
      worker("a");
      assertEquals("AC", student.awaitVerdict(submission));
      String output =
          student
              .post("/problems/p/run", "language", "java", "source", source, "input", "4711")
              .body();
      assertTrue(output.contains("4711"), output);
    }
  }

  @Test
  void aServerLeavesOutAProblemWhoseCheckerFailsItsTrialBeforeAnyWorkerJoins() throws Exception {
    judge.problem("camp/p", "1\n", "1\n");
    judge.problem("camp/q", "1\n", "1\n");
    judge.java("camp/q/Check.java", "new java.io.FileInputStream(args[1]).read();");
    judge.write("camp/q/judge.yaml", "checker: Check.java");
    new Site(judge, "--broker", broker.uri()).close();
    String log = Files.readString(judge.path("log"));
    assertTrue(log.matches("(?s).*left out: [^\n]*Check.java: called as a testlib checker.*"), log);
  }

  @Test
  void badConnectionsFailWithoutShowingThePassword() throws IOException {
    record Case(int status, String cause, List<Object> options) {}
    String wrong = broker.uri().replace(":guest", ":s3cret");
    for (Case each :
        List.of(
            new Case(3, "refused the user name or the password", List.of("--broker", wrong)),
            new Case(3, "cannot reach", List.of("--broker", "amqp://guest:s3cret@127.0.0.1:1")),
            new Case(3, "certif", List.of("--broker", broker.secureUri("localhost"))),
            new Case(
                3,
                "subject alternative name",
                List.of(
                    "--broker",
                    broker.secureUri("127.0.0.1"),
                    "--broker-ca",
                    broker.certificate())),
            new Case(2, "must look like", List.of("--broker", "amqp://guest:s3cret@@ bad")),
            new Case(2, "--brokr", List.of("--brokr", wrong)))) {
      Run run = judge.run("worker", each.options());
      run.assertFailed(each.status(), each.cause());
      assertFalse(run.err().contains("s3cret"), run.err());
    }
  }

  @Test
  void aWorkerWithoutTheCheckersToolchainLeavesItsJobsToOthers() throws Exception {
    Toolchains.assume("python3");
    worker("odd", "--languages", judge.write("languages.yaml", "python: {flags: -O}"));
    worker("fit");
    Path problem = judge.problem("p", Collections.nCopies(16, "1\n").toArray(String[]::new));
    for (int test = 1; test <= 8; test++) {
      judge.write("p/" + test + ".in", test + "\n");
    }
    judge.write("p/chk.py", "pass");
    judge.write("p/judge.yaml", "time_limit: 30s\nchecker: chk.py");
    Run run =
        judge.run("grade", "--json", "--broker", broker.uri(), problem, judge.java("A.java", ECHO));
    assertEquals(Verdict.AC, run.only().verdict(), run.toString());
    assertEquals(
        Set.of("fit"),
        Set.copyOf(new ObjectMapper().readTree(run.out()).findValuesAsText("worker")));
  }
}
