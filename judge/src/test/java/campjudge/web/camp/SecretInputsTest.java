package campjudge.web.camp;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.Overrides;
import campjudge.problem.format.Problems;
import campjudge.problem.format.SomeLanguages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretInputsTest {
  @Test
  void onlyWhitespaceMayDiffer(@TempDir Path root) throws IOException {
    Path folder = Files.createDirectory(root.resolve("sum"));
    Files.writeString(folder.resolve("1.in"), "\uFEFF2\r\n3 4 \r\n");
    Files.writeString(folder.resolve("1.out"), "7\n");
    var secrets = new SecretInputs(Problems.read(folder, Overrides.NONE, SomeLanguages.USUAL));
    Path input = root.resolve("input");
    assertTrue(secrets.include(Files.writeString(input, "2 3\n\t4")));
    for (String other : List.of("2 3", "2 3 5", "2 3 4 5", "")) {
      assertFalse(secrets.include(Files.writeString(input, other)), other);
    }
  }
}
