package campjudge.contest.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.contest.Contest;
import campjudge.contest.Note;
import campjudge.language.SourceReader;
import campjudge.testing.Unprivileged;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandInsTest extends ContestFixture {
  private static final String PROGRAM = "int main() {}";

  @BeforeEach
  void twoProblems() throws IOException {
    problems("road", "tree");
  }

  private void handIn(String... names) throws IOException {
    for (String name : names) {
      write("submissions/ann/" + name, PROGRAM);
    }
  }

  private void zip(String name, String... entries) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(write("submissions/" + name, "")))) {
      for (String entry : entries) {
        zip.putNextEntry(new ZipEntry(entry));
        zip.write(PROGRAM.getBytes(UTF_8));
      }
    }
  }

  private static Path first(Contest contest) {
    return contest.contestants().get(0).handIns().get(0).path();
  }

  @Test
  void aCleanFolderNeedsNoNotes() throws Exception {
    handIn(
        "road.cpp", "road.exe", "tree/tree.java", "tree/tree.class", "tree/tree.in", ".DS_Store");
    Files.createDirectory(dir.resolve("submissions/李 雷"));
    write("results/ann/road.cpp", PROGRAM);
    Contest contest = read();
    assertEquals(List.of("ann", "李 雷"), students(contest));
    assertEquals(
        List.of("road=submissions/ann/road.cpp", "tree=submissions/ann/tree/tree.java"),
        labels(contest));
    assertEquals(List.of(), Note.notable(contest.notes()));
    assertNoted(contest, "ignored submissions/ann/road.exe, submissions/ann/tree/tree.class,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "road .cpp",
        "road.cpp ",
        "ROAD.CPP",
        "Road.java.txt",
        "road.cpp.cpp",
        "road(1).cpp",
        "road - 副本 (2).cpp",
        "ｒｏａｄ．ｃｐｐ",
        "road/Main.java",
        "Road/src/main/java/App.java",
        "day1/ann/road/road.cpp",
        "张三road.cpp",
        "road_final.py",
        "tree.d/road.cpp"
      })
  void aGuessIsGradableAndNoted(String name) throws Exception {
    handIn(name);
    Contest contest = read();
    assertEquals(List.of("road=submissions/ann/" + name), labels(contest));
    assertNoted(contest, "took submissions/ann/" + name);
    assertTrue(Names.of(first(contest)).matches("(?i).*\\.(cpp|java|py)"));
    assertEquals(PROGRAM, Files.readString(first(contest)));
    assertEquals(List.of(), labels(read(true)));
    assertNoted(read(true), "rejected submissions/ann/" + name);
  }

  @Test
  void theRuleIgnoresDatesAndTheOrderOfWriting() throws Exception {
    List<String> best =
        List.of(
            "road/road.cpp",
            "road/road.java",
            "road/Road.cpp",
            "road.cpp",
            "old/x/road.cpp",
            "road/road(1).cpp",
            "road/main.cpp",
            "road_2.cpp",
            "road/brute.cpp");
    List<String> shuffled = new ArrayList<>(best);
    Collections.shuffle(shuffled, new Random(5));
    handIn(shuffled.toArray(String[]::new));
    assertNoted(read(), "passed over submissions/ann/road/road.java");
    assertEquals(List.of("road=submissions/ann/road/road.cpp"), labels(read(true)));
    for (String name : best) {
      assertEquals(List.of("road=submissions/ann/" + name), labels(read()));
      Files.delete(dir.resolve("submissions/ann/" + name));
    }
  }

  @Test
  void aFolderOutranksAnotherProblemsNameUnlessItHasItsOwnSource() throws Exception {
    handIn("tree/road.cpp");
    assertEquals(List.of("tree=submissions/ann/tree/road.cpp"), labels(read()));
    handIn("tree/tree.cpp");
    assertEquals(
        List.of("road=submissions/ann/tree/road.cpp", "tree=submissions/ann/tree/tree.cpp"),
        labels(read()));
  }

  @Test
  void aProjectTakesItsPartsButNoOtherProgram() throws Exception {
    write("submissions/ann/road/src/app/Run.java", "class Run { void main() { new Graph(); } }");
    write("submissions/ann/road/src/lib/Graph.java", "class Graph {}");
    handIn("road/src/Zgen.java", "road/gen.py");
    Files.writeString(dir.resolve("submissions/ann/road/gen.py"), "print(1)");
    Files.move(
        dir.resolve("submissions/ann/road/src/Zgen.java"),
        dir.resolve("submissions/ann/road/src/lib/Zgen.java"));
    Path program = first(read());
    assertEquals(
        List.of("app/Run.java", "lib/Graph.java"),
        SourceReader.filesIn(program).stream()
            .map(file -> program.relativize(file).toString())
            .toList());
  }

  @Test
  void anUnfinishedNeighbourIsLeftOut() throws Exception {
    handIn("road/road.cpp");
    write("submissions/ann/road/scratch.cpp", "void half(");
    assertEquals(dir.resolve("submissions/ann/road/road.cpp"), first(read()));
  }

  private List<String> partsTaken() throws Exception {
    Path program = first(read());
    return SourceReader.filesIn(program).stream()
        .map(file -> program.relativize(file).toString())
        .toList();
  }

  @Test
  void pythonTakesOnlyWhatItImports() throws Exception {
    write("submissions/ann/road/road.py", "from lib import graph  # import a\na = 'import a'");
    write("submissions/ann/road/lib/graph.py", "from . import edge");
    write("submissions/ann/road/lib/edge.py", "");
    write("submissions/ann/road/a.py", "def unfinished(");
    assertEquals(List.of("lib/edge.py", "lib/graph.py", "main.py"), partsTaken());
  }

  @Test
  void cppTakesItsHeadersAndWhatDefinesThem() throws Exception {
    write(
        "submissions/ann/road/road.cpp",
        "#include \"graph.h\"\n// #include \"old.h\"\nint main() {}");
    write("submissions/ann/road/graph.h", "int paths(int n);");
    write("submissions/ann/road/count.cpp", "#include \"graph.h\"\nint paths(int n) { return n; }");
    write("submissions/ann/road/scratch.cpp", "#include \"graph.h\"\nvoid half(");
    write("submissions/ann/road/old.h", "");
    assertEquals(List.of("count.cpp", "graph.h", "road.cpp"), partsTaken());
  }

  @Test
  void javaTakesOnlyTheClassesThatItUses() throws Exception {
    write(
        "submissions/ann/road/road.java",
        "class road<T> { void main() { int[] a = {}; int M, N, K; T t = f(a.length, N, \"new Old()\"); List<Edge> e; } }");
    write("submissions/ann/road/parts.java", "class Edge { Node from; }");
    write("submissions/ann/road/Node.java", "class Node {}");
    for (String unused : List.of("a", "N", "T", "Old")) {
      write("submissions/ann/road/" + unused + ".java", "class " + unused + " {");
    }
    assertEquals(List.of("Node.java", "parts.java", "road.java"), partsTaken());
  }

  @Test
  void zipsAreOpenedAndABadOneStopsNobody() throws Exception {
    handIn("road/road.cpp");
    zip("ann.zip", "ann/road/road.cpp", "ann/tree/tree.cpp", "__MACOSX/ann/._x.cpp");
    zip("bo.zip", "../road.cpp");
    write("submissions/cy.zip", "cut short");
    write("submissions/di.rar", "Rar!");
    Contest contest = read(true);
    assertEquals(List.of("ann", "bo", "cy", "di"), students(contest));
    assertEquals(
        List.of("road=submissions/ann/road/road.cpp", "tree=submissions/ann.zip/ann/tree/tree.cpp"),
        labels(contest));
    assertEquals(PROGRAM, Files.readString(contest.contestants().get(0).handIns().get(1).path()));
    assertNoted(contest, "submissions/bo.zip: '../road.cpp' would lie outside");
    assertNoted(contest, "submissions/cy.zip: is not a zip");
    assertNoted(contest, "submissions/di.rar was not opened");
  }

  @Test
  void linksDoNotLeaveTheStudentsFolder() throws Exception {
    Path other = write("submissions/bo/road.cpp", PROGRAM);
    Path own = write("submissions/ann/work.txt", PROGRAM);
    Files.createSymbolicLink(own.resolveSibling("road.cpp"), other);
    Files.createSymbolicLink(own.resolveSibling("road"), other.getParent());
    Files.createSymbolicLink(own.resolveSibling("tree.cpp"), own);
    Files.createSymbolicLink(dir.resolve("submissions/cy"), other.getParent());
    Contest contest = read();
    assertEquals(
        List.of("tree=submissions/ann/tree.cpp", "road=submissions/bo/road.cpp"), labels(contest));
    assertNoted(contest, "submissions/ann/road.cpp is not followed");
    assertNoted(contest, "submissions/cy is a link");
  }

  @Test
  void whatCannotBeGradedIsNeverSilent() throws Exception {
    handIn("road.go", "tree.class", "raod.cpp");
    write("submissions/road.cpp", PROGRAM);
    Contest contest = read();
    assertEquals(List.of("road=submissions/ann/road.go"), labels(contest));
    assertNoted(contest, "a language that this judge does not know");
    assertNoted(contest, "tree: no source file, only submissions/ann/tree.class");
    assertNoted(contest, "such a name: submissions/ann/raod.cpp");
    assertNoted(contest, "no student's folder: submissions/road.cpp");
  }

  @Test
  void aLockedFolderIsNotAnEmptyOne() throws Exception {
    handIn("road/road.cpp");
    Files.setPosixFilePermissions(dir.resolve("submissions/ann/road"), Set.of());
    Contest contest = Unprivileged.call(this::read);
    assertEquals(List.of("road=submissions/ann/road"), labels(contest));
    assertNoted(contest, "permission denied");
  }

  @Test
  void aLockedHeaderIsNotLeftOut() throws Exception {
    write("submissions/ann/road/road.cpp", "#include \"graph.h\"\n" + PROGRAM);
    write("submissions/ann/road/graph.h", "int edges;\n");
    Path header =
        Files.setPosixFilePermissions(dir.resolve("submissions/ann/road/graph.h"), Set.of());
    assertEquals(
        header, Unprivileged.call(this::read).contestants().get(0).handIns().get(0).path());
  }

  @Test
  void foldersWithNamesAlikeStayApart() throws Exception {
    write("submissions/Zoe\u0308/road.cpp", PROGRAM);
    write("submissions/Zoë /road.cpp", PROGRAM);
    assertEquals(List.of("Zoë", "Zoë (2)"), students(read()));
  }
}
