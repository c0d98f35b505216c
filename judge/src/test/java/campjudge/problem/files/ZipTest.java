package campjudge.problem.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.BadInputException;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.format.ProblemFixture;
import campjudge.problem.format.Problems;
import campjudge.problem.format.SomeLanguages;
import campjudge.store.Workspace;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ZipTest extends ProblemFixture {
  private Workspace workspace;

  @BeforeEach
  void openWorkspace() throws IOException {
    workspace = Workspace.createIn(outside);
  }

  @AfterEach
  void closeWorkspace() throws IOException {
    workspace.close();
  }

  /** From names and contents in turn; "->" begins a link. The names' encoding goes unlabelled. */
  private Path zip(String charset, String... entries) throws IOException {
    Path file = outside.resolve("road.kpp");
    try (var out = new ZipArchiveOutputStream(file)) {
      out.setEncoding(charset);
      out.setUseLanguageEncodingFlag(false);
      out.setMethod(ZipArchiveOutputStream.STORED);
      for (int i = 0; i < entries.length; i += 2) {
        var entry = new ZipArchiveEntry(entries[i]);
        if (entries[i + 1].startsWith("->")) {
          entry.setUnixMode(UnixStat.LINK_FLAG);
        }
        out.putArchiveEntry(entry);
        out.write(entries[i + 1].replace("->", "").getBytes(UTF_8));
        out.closeArchiveEntry();
      }
    }
    return file;
  }

  private Problem read(Path file) {
    try {
      return Problems.read(
          Zip.unpack(file, workspace, new Zip.Bounds(1 << 20, 20)),
          Overrides.NONE,
          SomeLanguages.USUAL);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void assertZipRefused(String phrase, String... entries) throws IOException {
    Path file = zip("UTF-8", entries);
    assertRefused(() -> read(file), phrase);
  }

  @Test
  void readsZipsFromWindowsAndMacOs() throws IOException {
    for (String charset : List.of("GBK", "UTF-8")) {
      Problem problem =
          read(
              zip(
                  charset,
                  "道路/secret\\数据1.in",
                  "1",
                  "道路/secret/数据1.out",
                  "->../x",
                  "道路/x",
                  "2",
                  "__MACOSX/道路/._1.in",
                  "",
                  ".DS_Store",
                  ""));
      assertEquals("道路", problem.name());
      assertEquals("secret/数据1", problem.tests().get(0).name());
      assertEquals("2", Files.readString(problem.tests().get(0).answer()));
    }
  }

  @Test
  void nothingLeavesTheZip() throws IOException {
    assertZipRefused("outside", "../../../escaped", "");
    assertZipRefused("outside", "a/..\\..\\..\\..\\escaped", "");
    assertZipRefused("outside", "1.in", "->" + write("secret", ""));
    assertZipRefused("outside", "a", "->.", "b", "->a/..");
    assertZipRefused("outside", "a", "->b", "b", "->a");
    assertZipRefused("twice", "a", "->../../..", "a/escaped", "");
    assertZipRefused("twice", "a", "->../../../escaped", "a", "");
    assertFalse(Files.exists(outside.resolve("escaped"), LinkOption.NOFOLLOW_LINKS));
    pairs("1");
    assertZipRefused("outside the zip", "judge.yaml", "data: " + root);
    assertZipRefused("outside the zip", "judge.yaml", "reference: ..");
  }

  @Test
  void sizeAndCountAreBounded() throws IOException {
    assertZipRefused("more than 1 MiB", "1.in", "0".repeat(600_000), "1.out", "0".repeat(600_000));
    assertZipRefused("more than 20 files", "a/".repeat(20) + "1.in", "");
    assertZipRefused("too long", "a".repeat(256), "");
  }

  @Test
  void damageIsNeverReadAsATest() throws IOException {
    Path file = zip("UTF-8", "1.in", "1234567890", "1.out", "0987654321");
    byte[] whole = Files.readAllBytes(file);
    for (int i = 0; i < whole.length; i++) {
      byte[] damaged = whole.clone();
      damaged[i] ^= 0x11;
      Files.write(file, damaged);
      try {
        assertEquals("1234567890", Files.readString(read(file).tests().get(0).input()));
      } catch (BadInputException e) {
        assertEquals(1, e.getMessage().lines().count());
      }
    }
  }

  @Test
  void theCommandGradesAZipAndItsErrorsNameIt() throws IOException {
    Judge judge = new Judge(outside);
    Path source = judge.java("Main.java", "System.out.println(2);");
    Path file = zip("UTF-8", "1.in", "1", "1.out", "2");
    assertEquals(0, judge.run("grade", file, source, "--time-limit", "30s").status());
    Run run = judge.run("grade", zip("UTF-8", "road/1.in", "1"), source);
    assertEquals(2, run.status());
    assertTrue(run.err().contains(file + "/road/1.in: has no answer"), run.err());
  }
}
