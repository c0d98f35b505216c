package campjudge.web;

import campjudge.testing.Judge;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives tests one server between them. Each test enrols its own students, and a problem that a test
 * changes is that test's alone.
 */
final class SharedSite implements ParameterResolver {
  /** In every secret input and answer and in the reference, and in nothing public. */
  static final String SECRET = "hush";

  private static final String VALIDATOR =
      """
      import java.nio.file.*;
      public class Check { public static void main(String[] args) throws Exception {
        String word = Files.readString(Path.of(args[0])).strip();
        Files.writeString(Path.of(args[2], "judgemessage.txt"), "checked-" + word);
        System.exit(word.equals("sample") ? 42 : 43);
      } }
      """;

  private record Held(Path folder, Site site) implements AutoCloseable {
    @Override
    public void close() throws IOException, InterruptedException {
      site.close();
      PathUtils.deleteDirectory(folder);
    }
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Site.class;
  }

  @Override
  public Site resolveParameter(ParameterContext parameter, ExtensionContext context) {
    return context
        .getRoot()
        .getStore(ExtensionContext.Namespace.GLOBAL)
        .computeIfAbsent(Held.class, unused -> start(), Held.class)
        .site();
  }

  private static Held start() {
    try {
      Path folder = Files.createTempDirectory("site");
      var judge = new Judge(folder);
      for (String name :
          List.of(
              "echo", "access", "closed", "edited", "planned", "removed", "spoilt", "stressed")) {
        writeEcho(judge, name, 2);
      }
      writeEcho(judge, "oi", 7);
      writeChecked(judge);
      judge.write("camp/access/attachments/dot.svg", "a handout");
      return new Held(folder, new Site(judge));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A problem whose answer is its input. */
  private static void writeEcho(Judge judge, String name, int secretTests) throws IOException {
    String root = "camp/" + name + "/";
    for (String extension : List.of(".in", ".out")) {
      judge.write(root + "sample/1" + extension, "sample\n");
      for (int test = 1; test <= secretTests; test++) {
        judge.write(root + test + extension, SECRET + test + "\n");
      }
    }
    judge.write(root + "statement/problem.en.md", "Repeat $w_i^2$.\n\n![A dot](dot.svg)\n");
    judge.write(root + "statement/problem.zh.md", "照抄 $w_i^2$。\n");
    judge.write(
        root + "statement/dot.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><circle r='4'/></svg>");
    // Three inputs in four equal a secret test's.
    judge.java(
        root + "generators/Word.java",
        "System.out.println(args[0].hashCode() % 4 == 0 ? \"random\" : \"" + SECRET + "1\");");
    judge.write(root + "solution/Main.java", Solutions.ECHO + "// " + SECRET + "\n");
    judge.write(
        root + "judge.yaml",
        "time_limit: 30s\nreference: solution/Main.java\nstress: Word.java {seed}\n");
  }

  /** A problem whose checker names the input, and accepts only the sample. */
  private static void writeChecked(Judge judge) throws IOException {
    for (String extension : List.of(".in", ".ans")) {
      judge.write("camp/checked/data/sample/1" + extension, "sample\n");
      judge.write("camp/checked/data/secret/1" + extension, SECRET + "1\n");
    }
    judge.write("camp/checked/output_validators/check/Check.java", VALIDATOR);
    judge.write("camp/checked/problem.yaml", "name: Checked\nvalidation: custom\n");
    judge.write("camp/checked/judge.yaml", "time_limit: 30s\n");
  }
}
