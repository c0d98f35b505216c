package campjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** {@code judge serve} on loopback with its problems, and students who have signed in to it. */
final class RunningServer implements AutoCloseable {
  static final int STUDENTS = 200;
  static final String PROBLEM = "/problems/distinct";

  final Process process;
  final Path temporary;

  /** Serves one problem, at {@link #PROBLEM}. */
  RunningServer(Judge judge, Workspace workspace, BareFolder problem) throws IOException {
    this(judge, workspace, Map.of("distinct", problem));
  }

  RunningServer(Judge judge, Workspace workspace, Map<String, BareFolder> problems)
      throws IOException {
    Path camp = workspace.newFolder();
    for (var problem : problems.entrySet()) {
      Files.createSymbolicLink(camp.resolve(problem.getKey()), problem.getValue().path());
    }
    temporary = workspace.newFolder();
    ProcessBuilder serve = judge.command(List.of("serve", "--port", "0", camp.toString()));
    serve.environment().put("TMPDIR", temporary.toString());
    process = serve.start();
  }

  /** Call it once. */
  List<WebUser> enrol(int count) throws IOException, InterruptedException {
    BufferedReader output = process.inputReader(UTF_8);
    String password = WebUser.find("password (\\w+)", Commands.awaitLine(output, "password"));
    var site = URI.create(WebUser.find("(http://\\S+)", Commands.awaitLine(output, "http://")));
    HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    String roster =
        IntStream.range(0, count).mapToObj(i -> "student" + i).collect(Collectors.joining("\n"));
    String slips =
        new WebUser(client, site)
            .signIn("coach", password)
            .post("/coach/accounts", Map.of("roster", roster))
            .body();
    List<WebUser> students = new ArrayList<>();
    Matcher slip = Pattern.compile("data-name=\"(\\w+)\"\\s+data-password=\"(\\w+)").matcher(slips);
    while (slip.find()) {
      students.add(new WebUser(client, site).signIn(slip.group(1), slip.group(2)));
    }
    if (students.size() != count) {
      throw new BenchmarkFailure("only " + students.size() + " accounts were made");
    }
    return students;
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
