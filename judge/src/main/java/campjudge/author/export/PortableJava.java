package campjudge.author.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.Compilation;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.Source;
import campjudge.message.JudgeException;
import campjudge.store.Blobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Lays out a Java program as other judges expect it: flat, in no package, each public class in a
 * file of its name, and started from {@code Main} or from its only file's class.
 */
record PortableJava(Languages languages, Blobs blobs) {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\h*package\\s+([\\w.]+)\\s*;");
  private static final Pattern PUBLIC_TYPE =
      Pattern.compile(
          "(?m)^public\\s+(?:(?:final|abstract|sealed)\\s+)*(?:class|interface|enum|record)\\s+(\\w+)");
  private static final String LAUNCHER =
      """
      public class Main {
        public static void main(String[] args) throws Throwable {
          %s.main(args);
        }
      }
      """;

  /**
   * A program's files.
   *
   * @param entry the class to start; null if it is Main, or the program is not Java that compiles
   */
  record Layout(List<Source.Part> files, @Nullable String entry) {}

  Layout layOut(Source source) throws IOException, InterruptedException {
    String entry = entryOf(source);
    if (entry == null) {
      return new Layout(source.files(), null);
    }
    int dot = entry.lastIndexOf('.');
    String home = entry.substring(0, Math.max(0, dot));
    String start = entry.substring(dot + 1);
    Map<String, String> texts = new TreeMap<>();
    for (Source.Part file : source.files()) {
      String text = new String(blobs.read(file.content()), UTF_8);
      Matcher declared = PACKAGE.matcher(text);
      boolean atHome = home.equals(declared.find() ? declared.group(1) : "");
      String bare = declared.replaceFirst("");
      Matcher type = PUBLIC_TYPE.matcher(bare);
      String name =
          type.find()
              ? type.group(1)
              : source.files().size() == 1
                  ? start.replaceFirst("\\$.*", "")
                  : FilenameUtils.getBaseName(file.name());
      boolean namesItsPackage =
          !home.isEmpty()
              && Pattern.compile("\\b" + Pattern.quote(home) + "\\.\\w").matcher(bare).find();
      if (!atHome || namesItsPackage || texts.put(name + ".java", bare) != null) {
        return new Layout(source.files(), entry);
      }
    }
    boolean startsFromItsFile = texts.keySet().equals(Set.of(start + ".java"));
    if (!startsFromItsFile && !texts.containsKey("Main.java")) {
      // Some judges start the class that is named after Main.java, wherever it is declared.
      texts.put(
          "Main.java",
          start.equals("Main")
              ? "// Main is declared in another file.\n"
              : LAUNCHER.formatted(start.replace('$', '.')));
      start = "Main";
    }
    List<Source.Part> files = new ArrayList<>();
    for (Map.Entry<String, String> text : texts.entrySet()) {
      files.add(new Source.Part(text.getKey(), blobs.add(text.getValue().getBytes(UTF_8))));
    }
    return new Layout(files, start.equals("Main") ? null : start);
  }

  private @Nullable String entryOf(Source source) throws IOException, InterruptedException {
    try {
      return source.language().equals(Language.JAVA)
              && languages.named(Language.JAVA).compile(source) instanceof Compilation.Built built
          ? built.entry()
          : null;
    } catch (TimeoutException e) {
      throw new JudgeException(ExportMessage.COMPILER_TOO_SLOW.with(), e);
    }
  }
}
