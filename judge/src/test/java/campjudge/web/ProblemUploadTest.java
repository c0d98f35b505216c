package campjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.web.http.Request;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProblemUploadTest {
  private static final String SETTINGS =
      """
      title: {en: Secret Sum, zh: 神秘求和}
      time_limit: 30s
      subtasks:
        - {name: small, score: 30, tests: 1}
        - {name: full, score: 70, tests: 1-2}
      """;

  private static Site site;
  private static Visitor coach;
  private static Visitor student;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    judge.write("camp/old/1.in", "before\n");
    judge.write("camp/old/1.out", "before\n");
    site = new Site(judge);
    coach = site.coach();
    student = site.student("Ada");
  }

  @AfterAll
  static void stop() throws InterruptedException {
    site.close();
  }

  /** Names and texts in turn, packed as Chinese Windows does. */
  static byte[] zip(String... files) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipArchiveOutputStream(bytes)) {
      zip.setEncoding("GBK");
      for (int i = 0; i < files.length; i += 2) {
        zip.putArchiveEntry(new ZipArchiveEntry(files[i]));
        zip.write(files[i + 1].replace("\n", "\r\n").getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    return bytes.toByteArray();
  }

  private static Reply upload(String token, String fileName, byte[] zip, String... fields)
      throws Exception {
    String part = "--edge\r\nContent-Disposition: form-data; name=\"%s\"\r\n\r\n%s\r\n";
    var head = new StringBuilder(part.formatted("csrf", token));
    for (int i = 0; i < fields.length; i += 2) {
      head.append(part.formatted(fields[i], fields[i + 1]));
    }
    head.append("--edge\r\nContent-Disposition: form-data; name=\"zip\"; filename=\"")
        .append(fileName)
        .append("\"\r\n\r\n");
    return coach.send(
        "/coach/problems",
        Visitor.UPLOAD,
        BodyPublishers.concat(
            BodyPublishers.ofString(head.toString()),
            BodyPublishers.ofByteArray(zip),
            BodyPublishers.ofString("\r\n--edge--\r\n")));
  }

  private static List<Path> files() throws IOException {
    try (Stream<Path> listed = Files.list(site.judge.path("camp"))) {
      return listed.sorted().toList();
    }
  }

  @Test
  void aWindowsZipArrivesHiddenAndItsTitleShowsOnlyWhileItIsOpen() throws Exception {
    byte[] zip =
        zip(
            "求和/1.in",
            "a\n",
            "求和/1.out",
            "a\n",
            "求和/2.in",
            "b\n",
            "求和/2.out",
            "b\n",
            "求和/题面.md",
            "Repeat.\n",
            "求和/judge.yaml",
            SETTINGS);
    String token = coach.csrf();
    String reading = upload(token, "求和.ZIP", zip).expect(303).location();
    assertEquals(reading, upload(token, "求和.ZIP", zip).expect(303).location());

    Document page = Jsoup.parse(coach.page(reading));
    assertEquals("Secret Sum神秘求和 求和", page.select("h1").text());
    assertEquals("30000 ms, 256 MiB", page.select("#limits").text());
    assertEquals("题面.md", page.select("#statement-files").text());
    assertEquals(List.of("30", "70"), page.select("#subtasks td:eq(1)").eachText());
    assertTrue(page.select("#no-statement").isEmpty());
    String name = Request.segment("求和");
    student.get("/problems/" + name).expect(404);

    coach.post(reading + "/open").expect(303);
    String submission = student.submit(name, Solutions.ECHO);
    assertEquals("AC", student.awaitVerdict(submission));
    String round = site.startRound("ICPC", "求和", 0);
    site.endRound(round);
    List<String> pages = List.of("/", "/submissions", submission, "/scoreboard", round);
    for (String path : pages) {
      assertTrue(student.page(path).contains("Secret Sum"), path);
    }
    coach.post(reading + "/hide").expect(303);
    for (String path : pages) {
      assertFalse(student.page(path).contains("Secret Sum"), path);
    }
  }

  @Test
  void whatCannotBeReadIsRefusedAndLeavesNothing() throws Exception {
    List<Path> before = files();
    String reason = upload(coach.csrf(), "half.zip", zip("1.in", "a\n")).expect(400).body();
    assertTrue(reason.contains(": half.zip"), reason);
    upload(coach.csrf(), "text.zip", "no zip".getBytes(UTF_8)).expect(400);
    upload(coach.csrf(), "packed.rar", zip("1.in", "a\n", "1.out", "a\n")).expect(400);
    upload(coach.csrf(), "old.zip", zip("1.in", "a\n"), "replace", "on").expect(400);
    assertEquals(before, files());
  }

  @Test
  void aProblemIsReplacedOnlyWhenAskedAndIsKept() throws Exception {
    byte[] first = zip("1.in", "first\n", "1.out", "first\n");
    upload(coach.csrf(), "OLD.zip", first).expect(409);
    upload(coach.csrf(), "old.zip", first, "name", "other").expect(303);
    student.page("/problems/old");
    coach.post("/coach/problems/old", "testsOpen", "on").expect(303);

    upload(coach.csrf(), "OLD.zip", first, "replace", "on").expect(303);
    student.get("/problems/old").expect(404);
    assertFalse(coach.page("/coach").contains("\"testsOpen\" checked"));
    upload(coach.csrf(), "old.zip", zip("1.in", "again\n", "1.out", "again\n"), "replace", "on")
        .expect(303);
    assertEquals("again\n", coach.page("/coach/problems/old/tests/1/input?name=1"));
    Document page = Jsoup.parse(coach.page("/coach/problems/old"));
    assertFalse(page.select("#no-statement").isEmpty());
    assertTrue(page.select("#guesses").text().contains("1 s, 256 MiB"));

    try (Stream<Path> walked = Files.walk(site.judge.path("camp/.replaced"))) {
      List<Path> kept = walked.filter(Files::isRegularFile).sorted().toList();
      assertEquals(3, kept.size());
      assertEquals("before\n", Files.readString(kept.get(0)));
      assertArrayEquals(first, Files.readAllBytes(kept.get(2)));
    }
  }

  @Test
  void theCoachDownloadsALargeTestAndAStudentsOutputOnIt() throws Exception {
    var input = new StringBuilder("word\n");
    // Its zip is too large to be held in memory.
    new Random(1).longs(2_000_000).forEach(number -> input.append(number).append('\n'));
    byte[] zip =
        zip("1.in", input.toString(), "1.out", "right\n", "judge.yaml", "time_limit: 30s\n");
    assertTrue(zip.length > 16 << 20);
    coach.post(upload(coach.csrf(), "large.zip", zip).expect(303).location() + "/open");
    String submission = student.submit("large", Solutions.ECHO);
    assertEquals("WA", student.awaitVerdict(submission));
    String start = input.substring(0, 600);
    assertTrue(coach.page(submission).contains(start + "</samp>…"));
    assertFalse(student.page(submission).contains(input.substring(5, 20)));
    assertFalse(student.page(submission).contains("/coach/"));

    String link = Jsoup.parse(coach.page(submission)).select("#test-files a").attr("href");
    Document page = Jsoup.parse(coach.page(link));
    assertTrue(input.toString().equals(coach.page(page.select("#input a").attr("href"))));
    assertEquals("right\n", coach.page(page.select("#answer a").attr("href")));
    String rerun = page.select("#output form").attr("action");
    assertEquals("word\n", coach.post(rerun, "download", "1").expect(200).body());
    assertEquals("word", Jsoup.parse(coach.post(rerun).body()).select("#output samp").text());
    coach.get("/coach/problems/large/tests/1/input?name=gone").expect(409);

    String crash =
        student.submit("large", Solutions.of("System.out.println(word); System.exit(3);"));
    assertEquals("RE", student.awaitVerdict(crash));
    Document crashed =
        Jsoup.parse(coach.post(rerun.replaceFirst("\\d+$", Reply.find("(\\d+)", crash))).body());
    assertEquals("word", crashed.select("#output samp").text());
    assertTrue(crashed.select("#output .warning").text().contains("Runtime error"));
  }
}
