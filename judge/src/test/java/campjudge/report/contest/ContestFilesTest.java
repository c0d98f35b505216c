package campjudge.report.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.check.CheckMessage;
import campjudge.check.Difference;
import campjudge.contest.Note;
import campjudge.contest.Standings;
import campjudge.contest.Standings.Column;
import campjudge.contest.Standings.Entry;
import campjudge.contest.Standings.Sheet;
import campjudge.contest.Standings.SourceText;
import campjudge.grade.Evidence;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.language.SourceLine;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.report.json.ContestJson;
import campjudge.sandbox.Usage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContestFilesTest {
  private static final String MARKUP = "<img src=x>";
  private static final Edition EDITION = new Edition(LocalDate.of(2027, 7, 14), false);

  @TempDir Path folder;

  @Test
  void everyNameGetsItsOwnPageAndAWorkingLink() throws IOException {
    List<String> names =
        new ArrayList<>(
            List.of("../x", "..", "a/b", "a_b", "Bo", "bo", "CON", "a #?%", MARKUP, "张 三"));
    names.addAll(List.of("𠮷".repeat(300), "𠮷".repeat(301), "é", "e\u0301", "a\nb"));
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) {
      names.add(random.ints(6, 1, 600).mapToObj(Character::toString).collect(Collectors.joining()));
    }
    Path index = write(folder, standings(100, names.toArray(String[]::new)));

    Matcher links = Pattern.compile("href=\"(students/[^\"#]*)\"").matcher(read("index.html"));
    Set<String> pages = new HashSet<>();
    while (links.find()) {
      Path page = index.resolveSibling(URI.create(links.group(1)).getPath());
      assertEquals(folder.resolve("students"), page.getParent());
      assertFalse(Files.readString(page).contains(MARKUP));
      pages.add(page.toString().toLowerCase(Locale.ROOT));
    }
    assertEquals(names.size(), pages.size());
    assertFalse(read("index.html").contains(MARKUP));
    assertFalse(read("index.html").contains(" style="));
    assertFalse(Files.exists(folder.resolve("students/CON.html")));
  }

  @Test
  void pagesAreDatedAndTheBoardLinksToItsSpreadsheets() throws IOException {
    write(folder, standings(100, "ann"));
    for (String page : List.of("index.html", "students/ann.html")) {
      assertTrue(read(page).contains("Report of 2027-07-14"), page);
    }
    for (String sheet : List.of("ranking.xlsx", "ranking.csv")) {
      assertTrue(read("index.html").contains("href=\"" + sheet + "\""), sheet);
      assertTrue(Files.exists(folder.resolve(sheet)), sheet);
    }
  }

  @Test
  void spreadsheetsAreInChineseOrInBothLanguages() throws IOException {
    Standings graded = standings(100, "ann");
    var standings = new Standings("t", graded.problems(), graded.ranking(), List.of(), false);
    write(folder, standings);
    assertTrue(read("ranking.csv").contains("\"Rank 名次\",\"Name 姓名\",\"Total 总分\""));
    ContestFiles.write(folder, standings, new Edition(EDITION.date(), true));
    assertEquals(
        List.of(
            "\ufeff\"名次\",\"姓名\",\"总分\",\"'<img src=x>\",\"备注\"", "1,\"ann\",50,50,\"本次评测未使用沙箱。\""),
        read("ranking.csv").lines().toList());
  }

  @Test
  void aStudentSeesOnlyTheirOwnWork() throws IOException {
    write(folder, standings(100, "Quokka", "Wombat"));
    String page = read("students/Quokka.html");
    for (String shown : List.of("source of Quokka", "note on Quokka", "2858", "2851", "41 ms")) {
      assertTrue(page.contains(shown), shown);
    }
    assertFalse(page.contains("Wombat"));
    assertTrue(read("index.html").contains("stray file of Wombat"));
  }

  @Test
  void thePublishedRankingHoldsNoArgumentOfAReason() throws IOException {
    Standings standings = standings(100, "ann");
    var full = new ByteArrayOutputStream();
    ContestJson.print(full, standings, List.of(), Optional.empty());
    assertTrue(full.toString(UTF_8).contains("\"args\":[1,\"secret answer\","));
    write(folder, standings);
    assertTrue(read("ranking.json").contains("\"message\":\"\",\"reason\":null"));
    assertFalse(read("ranking.json").contains("secret answer"));
    assertFalse(read("index.html").contains("secret answer"));
  }

  @Test
  void spreadsheetsKeepNamesAsText() throws IOException {
    write(folder, standings(100, "=1+1", "007", "1-2", "May 5", "张三", "_x0041_"));
    String csv = read("ranking.csv");
    assertTrue(csv.startsWith("\ufeff"));
    for (String cell : List.of("'=1+1", "'007", "'1-2", "'May 5", "张三")) {
      assertTrue(csv.contains("\n1,\"" + cell + "\",50,50,"), csv);
    }
    try (var book = new ZipFile(folder.resolve("ranking.xlsx").toFile())) {
      String strings =
          new String(
              book.getInputStream(book.getEntry("xl/sharedStrings.xml")).readAllBytes(), UTF_8);
      for (String text : List.of("=1+1", "007", "1-2", "_x005F_x0041_")) {
        assertTrue(strings.contains(">" + text + "</t>"), strings);
      }
    }
  }

  @Test
  void aJudgeErrorIsNoScoreAndAMaximumMayBeMissing() throws IOException {
    Standings graded = standings(Double.POSITIVE_INFINITY, "ann");
    var sheet = new Sheet("ann", List.of(entry("ann", Verdict.JE, 0, Double.POSITIVE_INFINITY)));
    write(
        folder,
        new Standings("t", graded.problems(), Standings.rank(List.of(sheet)), List.of(), false));
    assertTrue(read("ranking.csv").contains("\"ann\",0,\"JE\",\"JE is a fault"));
    for (String page : List.of(read("index.html"), read("students/ann.html"))) {
      assertTrue(page.contains("≥ 0") && page.contains("without the sandbox"));
    }
    write(folder, graded);
    assertFalse(read("index.html").contains("Infinity"));
  }

  @Test
  void aRerunRemovesOnlyItsOwnStalePagesAndRewritesNoPage() throws IOException {
    write(folder, standings(100, "ann", "gone", "edited"));
    Files.writeString(folder.resolve("students/edited.html"), "mine");
    Files.writeString(folder.resolve("students/other.html"), "mine");
    Files.setLastModifiedTime(folder.resolve("students/ann.html"), FileTime.fromMillis(0));
    write(folder, standings(100, "ann"));
    assertFalse(Files.exists(folder.resolve("students/gone.html")));
    assertEquals("minemine", read("students/edited.html") + read("students/other.html"));
    assertEquals(0, Files.getLastModifiedTime(folder.resolve("students/ann.html")).toMillis());
  }

  @Test
  void filesAndLinksOfTheUserAreRefusedBeforeAnythingIsWritten() throws IOException {
    Standings standings = standings(100, "ann");
    Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
    for (String name : List.of("index.html", "ranking.xlsx", "students", ".report-files")) {
      Path out = Files.createDirectory(folder.resolve("out" + name));
      Files.writeString(out.resolve(name), "mine");
      assertThrows(BadInputException.class, () -> write(out, standings));
      Files.delete(out.resolve(name));
      Files.createSymbolicLink(out.resolve(name), elsewhere);
      assertThrows(BadInputException.class, () -> write(out, standings));
      assertEquals(1, out.toFile().list().length);
    }
    write(folder, standings);
    Files.writeString(folder.resolve("ranking.csv"), "edited");
    assertThrows(BadInputException.class, () -> write(folder, standings));
    assertEquals("edited", read("ranking.csv"));
  }

  @Test
  void anInterruptedWriteIsFinishedByTheNext() throws IOException {
    List<ContestFiles.Part> parts =
        new ArrayList<>(ContestFiles.parts(standings(100, "gone"), EDITION));
    parts.add(
        new ContestFiles.Part(
            "last.html",
            out -> {
              throw new IOException("disk full");
            }));
    assertThrows(IOException.class, () -> ReportFolder.update(folder, parts));
    write(folder, standings(100, "ann"));
    assertArrayEquals(new String[] {"ann.html"}, folder.resolve("students").toFile().list());
  }

  @Test
  void everyScoreFallsInOneBand() {
    assertEquals(
        List.of(1L, 1L, 1L, 0L, 0L, 1L, 2L),
        new Spread(List.of(0.0, 19.9, 20.0, 99.9, 100.0, 100.0))
            .bands(100).stream().map(Spread.Band::count).toList());
  }

  private static Path write(Path out, Standings standings) throws IOException {
    return ContestFiles.write(out, standings, EDITION);
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  private static Standings standings(double maximum, String... students) {
    Path none = Path.of("none");
    var test =
        new TestCase(
            MARKUP,
            none,
            none,
            false,
            maximum,
            new Limits(1000, 1 << 28, null),
            new Checker.Lines());
    var problem =
        new Problem("p", none, new Group("", Group.Aggregation.SUM, List.<Scored>of(test)));
    List<Note> notes = new ArrayList<>(List.of(new Note(null, Message.of("stray file of Wombat"))));
    List<Sheet> sheets = new ArrayList<>();
    for (String student : students) {
      notes.add(new Note(student, Message.of("note on " + student)));
      sheets.add(new Sheet(student, List.of(entry(student, Verdict.WA, 50, maximum))));
    }
    return new Standings(
        MARKUP, List.of(new Column(MARKUP, problem, maximum)), Standings.rank(sheets), notes, true);
  }

  private static Optional<Entry> entry(
      String student, Verdict verdict, double score, double maximum) {
    var evidence =
        new Evidence(
            MARKUP,
            new Difference(1, "2858", "2851" + MARKUP),
            new SourceLine("A", 1, MARKUP),
            MARKUP);
    Message reason = CheckMessage.DIFFERS.with(1, "secret answer", MARKUP);
    var test =
        new TestResult(
            MARKUP, verdict, score, new Usage(41, 44, 35120L), false, reason, evidence, null);
    var result =
        new SubmissionResult(
            student, "java", verdict, score, maximum, reason, List.of(test), List.of());
    return Optional.of(
        new Entry(
            result, score, () -> List.of(new SourceText(MARKUP, MARKUP + "source of " + student))));
  }
}
