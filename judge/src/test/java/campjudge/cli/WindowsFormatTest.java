package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsFormatTest {
  @Test
  void aReferenceThatUsesItWritesNoAnswers(@TempDir Path folder) throws IOException {
    var judge = new Judge(folder);
    String source =
        """
        #include <stdio.h>
        #ifdef %s
        #define LL "%%I64d"
        #else
        #define LL "%%lld"
        #endif
        int main(void) { printf(LL, 4000000000LL); } /* not %%I64d */
        """;
    judge.write("p/judge.yaml", "reference: std.c\nstress: gen.sh\n");
    judge.write("p/gen.sh", "#!/bin/sh\necho 1\n");
    judge.write("p/1.in", "1\n");
    judge.write("p/std.c", source.formatted("__linux__"));
    Path problem = judge.path("p");
    judge.run("generate", problem).assertFailed(2, "std.c: it uses %I64d");
    assertFalse(Files.exists(problem.resolve("1.out")));

    judge.write("p/std.c", source.formatted("_WIN32"));
    assertEquals(0, judge.run("generate", problem).status());
    assertEquals("4000000000", Files.readString(problem.resolve("1.out")).strip());

    judge.write("p/std.c", source.formatted("__linux__"));
    judge
        .run("stress", "--runs", "2", problem, problem.resolve("std.c"))
        .assertFailed(2, "the reference: it uses %I64d");
  }
}
