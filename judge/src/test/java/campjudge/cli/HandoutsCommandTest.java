package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.KindsOfTask;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutsCommandTest {
  private static final Charset GBK = Charset.forName("GBK");

  private Judge judge;
  private Path contest;
  private Path out;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    contest = judge.path("c");
    out = judge.path("c/handouts");
  }

  private Path write(String name, String text) throws IOException {
    return judge.write("c/problems/" + name, text);
  }

  /** One sample, as Windows saves it, and two secret tests. */
  private void problem(String name) throws IOException {
    judge.problem("c/problems/" + name, "SECRET 1\n", "SECRET 2\n", "SECRET 3\n", "SECRET 4\n");
    write(name + "/sample1.in", "\uFEFF1 2\r\n");
    write(name + "/sample1.out", "3");
  }

  private String notes(Object... options) {
    Run run = judge.run("handouts", contest, List.of(options));
    assertEquals(0, run.status(), run.toString());
    return run.err();
  }

  private Document booklet() throws IOException {
    Document page = Jsoup.parse(out.resolve("booklet.html"));
    page.select(".zh").remove();
    return page;
  }

  private List<String> row(String part, String label) throws IOException {
    return booklet().select(part + " tr").stream()
        .filter(row -> row.child(0).text().equals(label))
        .flatMap(row -> row.select("td").stream())
        .map(Element::text)
        .toList();
  }

  /** Opened as on Chinese Windows, where a name that is not marked is GBK. */
  private Map<String, String> zip() throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (var zip = new ZipFile(out.resolve("down.zip").toFile(), GBK)) {
      for (ZipEntry entry : zip.stream().toList()) {
        files.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
      }
    }
    return files;
  }

  private void assertNothingSecret() throws IOException {
    assertFalse(booklet().outerHtml().contains("SECRET"));
    assertFalse(zip().toString().contains("SECRET"), zip().toString());
  }

  @Test
  void theCoverHasWhatTheContestApplies() throws IOException {
    problem("road");
    problem("t2");
    write("road/judge.yaml", "title: Roads\ntime_limit: 1.5s\nmemory_limit: 512m\n");
    judge.write(
        "c/contest.yaml", "io: files\nflags: {cpp: -O1 -std=c++14}\nweights: {road: 1.5}\n");
    notes();
    assertEquals(List.of("Roads", "t2"), row(".facts", "Problem"));
    assertEquals(List.of("road", "t2"), row(".facts", "Folder"));
    assertEquals(List.of("road.in", "t2.in"), row(".facts", "Input file"));
    assertEquals(List.of("road.out", "t2.out"), row(".facts", "Output file"));
    assertEquals(List.of("1500 ms", "30000 ms"), row(".facts", "Time limit"));
    assertEquals(List.of("512 MiB", "256 MiB"), row(".facts", "Memory limit"));
    assertEquals(List.of("2", "2"), row(".facts", "Tests"));
    assertEquals(List.of("150 (100 × 1.5)", "100"), row(".facts", "Full score"));
    assertEquals(List.of("road.cpp", "t2.cpp"), row(".sources", "C++"));
    assertTrue(row(".compilers", "C++").get(0).endsWith(" -O1 -std=c++14"));
    assertEquals(List.of("1 2", "3"), booklet().select("#p0 samp").eachText());
    assertEquals(
        Map.of(
            "road/road1.in", "1 2\n",
            "road/road1.ans", "3\n",
            "t2/t2_1.in", "1 2\n",
            "t2/t2_1.ans", "3\n"),
        zip());

    notes("--time-limit", "2s", "--lang", "zh");
    assertEquals(List.of("2000 ms", "2000 ms"), row(".facts", "Time limit"));
    assertEquals("zh", booklet().child(0).attr("lang"));
  }

  @Test
  void nothingSecretIsHandedOut() throws IOException {
    write("a/problem.yaml", "problem_format_version: 2025-09\nname: A\nlimits: {time_limit: 1}\n");
    write("a/statement/problem.en.md", "Add. ![](../data/secret/1.png) [x](solution.pdf)");
    for (String name :
        List.of(
            "data/secret/1.in",
            "data/secret/1.ans",
            "data/secret/1.png",
            "README.md",
            "statement/solution.pdf",
            "attachments/题解.pdf",
            "attachments/std.cpp",
            "attachments/Solution.md")) {
      write("a/" + name, "SECRET " + name);
    }
    write("a/submissions/accepted/fast.py", "print('SECRET')");
    write("a/attachments/copy.py", "print('SECRET')");
    write("a/attachments/solution.cpp", "// Write yours here.");
    write("a/attachments/big1.ans", "7");
    assertTrue(notes().contains("an editorial: Solution.md, copy.py, std.cpp, 题解.pdf"));
    assertEquals(Set.of("a/solution.cpp", "a/big1.ans"), zip().keySet());
    assertEquals(0, booklet().select("img, a[href]").size());
    assertFalse(Files.exists(out.resolve("1-a.pdf")));
    assertNothingSecret();
  }

  @Test
  void aSecretGraderAndTheSamplesWrittenForItStayOut() throws IOException {
    problem("f");
    write("f/judge.yaml", "grader: grader\n");
    write("f/grader/grader.cpp", "// SECRET");
    write("f/grader/f.h", "int f();");
    assertTrue(notes().contains("students get no grader"));
    write("f/attachments/grader.cpp", "// Public.");
    assertTrue(notes().contains("written for the secret grader"));
    assertEquals(Set.of("f/f.h", "f/grader.cpp"), zip().keySet());
    assertEquals(List.of("C++"), booklet().select(".sources th:not(.part)").eachText());
    assertNothingSecret();
  }

  @Test
  void anOutputOnlyProblemGivesItsInputsAndNamesItsOutputs() throws IOException {
    KindsOfTask.outputOnly(judge);
    judge.write("c/contest.yaml", "problems: [../outputs]\n");
    notes();
    assertEquals(
        Set.of("outputs/inputs/1.in", "outputs/inputs/2.in", "outputs/inputs/3.in"),
        zip().keySet());
    assertEquals("1.out, 2.out, 3.out", booklet().select(".outputs").text());
    assertEquals(List.of(), row(".facts", "Time limit"));
  }

  @Test
  void itSaysWhichStatementsAreMissingAndWhy() throws IOException {
    for (String name : List.of("gbk", "image", "none", "pdf", "plain", "readme", "table")) {
      problem(name);
    }
    judge.write("c/problems/gbk/problem.md", "求两数之和".getBytes(GBK));
    write("image/problem.md", "![](a.svg) ![map](lost.png)");
    write("image/a.svg", "<svg/>");
    write("pdf/problem.pdf", "%PDF");
    write("plain/problem.tex", "Print \\textbf{the sum} $\\sum a$. % SECRET");
    write("readme/README.md", "SECRET");
    write("table/problem.tex", "\\begin{tabular}{c} 1 \\end{tabular}");
    assertEquals(
        List.of(
            "judge: gbk: problem.md is left out, since it is not UTF-8",
            "judge: image: problem.md lacks the image lost.png",
            "judge: none: no statement, so its page has only the limits and samples",
            "judge: pdf: a PDF cannot go into the booklet",
            "judge: readme: README.md is left out, since a README may be the editorial",
            "judge: table: problem.tex is left out, since the booklet cannot set its \\begin{tabular}"),
        notes().lines().map(line -> line.substring(0, line.indexOf(';'))).toList());
    assertEquals("%PDF", Files.readString(out.resolve("4-pdf.pdf")));
    assertEquals("data:image/svg+xml;base64,PHN2Zy8+", booklet().select("#p1 img").attr("src"));
    assertEquals("Print the sum \\sum a.", booklet().select("#p4 article").text());
    assertEquals(2, booklet().select(".cover").size());
    assertEquals(7, row(".facts", "Problem").size());
    assertNothingSecret();
  }

  @Test
  void namesOpenOnWindowsAndNoFileHidesAnother() throws IOException {
    problem("道路");
    write("道路/attachments/道路1.in", "another\n");
    write("道路/attachments/why?.txt", "");
    write("道路/attachments/aux.h", "");
    notes();
    assertEquals(
        Set.of("道路/道路1.in", "道路/samples/道路1.in", "道路/samples/道路1.ans", "道路/why_.txt", "道路/aux_.h"),
        zip().keySet());
    write("道路/attachments/道路1.in", "1 2\r\n");
    notes();
    assertEquals(Set.of("道路/道路1.in", "道路/道路1.ans", "道路/why_.txt", "道路/aux_.h"), zip().keySet());
    write("道路/attachments/AUX.h", "");
    judge.run("handouts", contest).assertFailed(2, "would be one file on Windows");
  }

  @Test
  void aLongSampleIsOnlyInTheZipAndTextStaysText() throws IOException {
    problem("a");
    write("a/sample1.in", "1\n".repeat(41));
    write("a/sample1.out", "\n</pre><b>x\n");
    judge.write("c/contest.yaml", "title: '</style><i>\"'\n");
    notes();
    assertEquals("See a/a1.in", booklet().select("figure p").text());
    assertEquals("\n</pre><b>x\n", booklet().expectFirst("samp").wholeText());
    assertEquals("</style><i>\"", booklet().select("#cover h1").text());
    assertEquals(0, booklet().select("i").size());
  }

  @Test
  void onlyItsOwnFilesAreReplaced() throws IOException {
    problem("a");
    Path pdf = write("a/problem.pdf", "%PDF");
    Path mine = judge.write("c/handouts/down.zip", "mine");
    judge.run("handouts", contest).assertFailed(2, "the judge did not write this");
    assertEquals("mine", Files.readString(mine));
    Files.delete(mine);
    notes();

    judge.write("c/submissions/ann/a.py", "print(3)");
    judge.succeed("contest", contest, "--out", out);
    Files.delete(pdf);
    notes();
    assertFalse(Files.exists(out.resolve("1-a.pdf")));
    assertTrue(Files.exists(out.resolve("index.html")));

    Files.writeString(out.resolve("booklet.html"), "edited");
    judge.run("handouts", contest).assertFailed(2, "edited since");
    judge
        .run("handouts", contest, "--out", contest.resolve("problems/x"))
        .assertFailed(2, "part of the contest");
  }

  @Test
  void anArbiterContestNeedsNoPlayers() throws IOException {
    judge.write("c/evaldata/road1.in", "1\n");
    judge.write("c/evaldata/road1.ans", "1\n");
    assertTrue(notes().contains("road: Lemon and Arbiter keep no statements"));
    assertEquals(List.of("road.in"), row(".facts", "Input file"));
    assertEquals(1, booklet().select("section").size());
    assertFalse(Files.exists(out.resolve("down.zip")));
  }
}
