package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.web.student.OutputUpload;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TaskKindsTest {
  private static final String GRADER =
      "#include <stdio.h>\n#include \"twice.h\"\nint main(void) { int n; scanf(\"%%d\", &n);"
          + " fputs(\"%1$s\", stderr); printf(\"%1$s %%d\\n\", twice(n)); }\n";
  private static final String TWICE = "int twice(int n) { return 2 * n; }";
  private static final String OUTPUTS = "/problems/road/outputs";

  private static Site site;

  @BeforeAll
  static void start(@TempDir Path dir) throws IOException {
    var judge = new Judge(dir);
    for (String name : List.of("twice", "closed")) {
      judge.problem("camp/" + name, "1\n", "hush 2\n", "2\n", "hush 4\n");
      judge.write(
          "camp/" + name + "/judge.yaml", "time_limit: 30s\ngrader: grader\nsamples: [\"1\"]\n");
      judge.write("camp/" + name + "/grader/grader.c", GRADER.formatted("hush"));
      judge.write("camp/" + name + "/grader/twice.h", "int twice(int n);\n");
    }
    judge.write("camp/twice/attachments/grader.c", GRADER.formatted("sample"));
    judge.problem("camp/road", "1\n", "hush7\n", "2\n", "hush8\n");
    judge.write("camp/road/judge.yaml", "type: output-only\n");
    site = new Site(judge);
  }

  @AfterAll
  static void stop() throws InterruptedException {
    site.close();
  }

  private static String body(Visitor student, String... namesAndContents) {
    String part = "--edge\r\nContent-Disposition: form-data; name=%s\r\n\r\n%s\r\n";
    var body = new StringBuilder(part.formatted("\"csrf\"", student.csrf()));
    for (int i = 0; i < namesAndContents.length; i += 2) {
      String name = "\"outputs\"; filename=\"" + namesAndContents[i] + "\"";
      body.append(part.formatted(name, namesAndContents[i + 1]));
    }
    return body + "--edge--\r\n";
  }

  private static Reply send(Visitor student, String... namesAndContents) throws Exception {
    return student.send(
        OUTPUTS, Visitor.UPLOAD, BodyPublishers.ofString(body(student, namesAndContents)));
  }

  private static List<String> namesInZip(Visitor student, String path) throws Exception {
    Path file = site.judge.path(path.replace('/', '_'));
    student.download(path, file);
    try (var zip = new ZipFile(file.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  @Test
  void studentsGetAndRunOnlyTheSampleGrader() throws Exception {
    Visitor student = site.student("Ann");
    String page = student.page("/problems/twice");
    assertTrue(page.contains("<option value=\"c\""));
    assertFalse(page.contains("<option value=\"java\"") || page.contains("hush"));
    assertEquals(
        List.of("grader.c", "twice.h"), namesInZip(student, "/problems/twice/handouts.zip"));
    assertTrue(student.page("/problems/twice/handouts/grader.c").contains("sample"));
    String ran = student.upload("/problems/twice/run", "a.c", TWICE, "21").expect(200).body();
    assertTrue(ran.contains("sample 42"), ran);

    student.get("/problems/closed/handouts/grader.c").expect(404);
    assertFalse(student.page("/problems/closed").contains("id=\"run\""));
    assertFalse(student.upload("/problems/closed/run", "a.c", TWICE, "21").body().contains("hush"));

    String right = student.upload("/problems/twice/submit", "a.c", TWICE, "").location();
    assertEquals("AC", student.awaitVerdict(right));
    String wrong =
        student.upload("/problems/twice/submit", "a.c", TWICE.replace('2', '3'), "").location();
    assertEquals("WA", student.awaitVerdict(wrong));
    assertFalse(student.page(wrong).contains("hush"));

    site.startRound("OI", "closed", 30);
    student.get("/problems/closed/handouts/twice.h").expect(404);
    student.get("/problems/closed/handouts.zip").expect(404);
  }

  @Test
  void outputsAreGradedKeptAndRejudged() throws Exception {
    Visitor student = site.student("Bo");
    assertEquals(
        List.of("inputs/1.in", "inputs/2.in"), namesInZip(student, "/problems/road/handouts.zip"));
    String part = send(student, "1.out", "hush7\r\n", "notes.txt", "x").expect(303).location();
    assertEquals("WA", student.awaitVerdict(part));
    String page = student.page(part);
    assertTrue(page.matches("(?s).*id=\"missing\".*2\\.out.*notes\\.txt.*"), page);
    assertFalse(page.contains("hush"));
    assertEquals(List.of("1.out", "notes.txt"), namesInZip(student, part + "/download"));
    site.student("Cy").get(part + "/download").expect(404);

    // Larger than any other form may be.
    String whole =
        send(student, "1.out", "hush7", "2.out", "hush8" + " ".repeat(5_000_000))
            .expect(303)
            .location();
    assertEquals("AC", student.awaitVerdict(whole));
    site.coach().post("/coach/rejudge", "submission", whole.replaceAll("\\D", "")).expect(303);
    assertEquals("AC", student.awaitVerdict(whole));
    assertTrue(namesInZip(site.coach(), "/coach/report.zip").contains("index.html"));
  }

  @Test
  void aBrowserSendsSeveralFilesAndColoursEveryLanguage(@TempDir Path profile) throws Exception {
    try (var browser = new Browser(profile)) {
      browser.driver.get(site.address("/login").toString());
      browser.find("[name=name]").sendKeys("Ed");
      browser.find("[name=password]").sendKeys(site.enrol("Ed") + "\n");
      browser.find(".sign-out");
      browser.driver.get(site.address("/problems/twice").toString());
      assertEquals(
          List.of("pascal", "rust", "go"),
          browser.driver.executeScript(
              "return ['pascal', 'rust', 'go'].filter((mode) => mode in CodeMirror.modes)"));
      browser.driver.get(site.address("/problems/road").toString());
      browser
          .find("[name=outputs]")
          .sendKeys(
              site.judge.write("ed/1.out", "hush7") + "\n" + site.judge.write("ed/3.out", "x"));
      browser.find("#submit").click();
      browser.awaitText("#missing", "2.out");
      browser.find("#live[data-state=done]");
      assertEquals(List.of(), browser.console());
    }
  }

  @Test
  void whatHoldsNoOutputOrIsTooLargeIsRefused() throws Exception {
    Visitor student = site.student("Di");
    assertTrue(send(student, "road.cpp", "x").expect(400).body().contains("not a program"));
    send(student, "road.zip", "damaged").expect(400);
    send(student).expect(400);
    String huge = body(student, "1.out", "a".repeat(OutputUpload.MAX_BYTES + 200_000));
    for (boolean chunked : new boolean[] {false, true}) {
      assertEquals(413, student.statusOfPost(OUTPUTS, Visitor.UPLOAD, huge, chunked));
    }
  }
}
