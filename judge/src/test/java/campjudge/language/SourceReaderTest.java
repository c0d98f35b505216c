package campjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceReaderTest {
  private static final String PYTHON = "# coding: gbk\r\nprint(len('求和'))\r\n";

  @TempDir Path folder;

  private void assertAccepted(String name, byte[] source, String encoding) throws IOException {
    var judge = new Judge(Files.createTempDirectory(folder, ""));
    Path problem = judge.problem("problem", "", "2\n");
    Path file = Files.write(folder.resolve(name), source);
    Run.Graded result = judge.run("grade", "--json", "--encoding", encoding, problem, file).only();
    assertEquals(Verdict.AC, result.verdict(), result.message());
  }

  @Test
  void anAddedTxtAndAClosingCtrlZChangeNothing() throws IOException {
    Toolchains.assume("gcc");
    String source = "#include <stdio.h>\r\nint main(void) { puts(\"2\"); }\r\n\u001a";
    assertAccepted("two.c.txt", source.getBytes(UTF_8), "UTF-8");
  }

  @Test
  void pythonIsDecodedOnlyOnce() throws IOException {
    Toolchains.assume("python3");
    assertAccepted("declared.py", PYTHON.getBytes("GBK"), "GBK");
    assertAccepted("resaved.py", ("\uFEFF" + PYTHON).getBytes(UTF_8), "UTF-8");
  }
}
