package campjudge.practice.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.execute.Check;
import campjudge.execute.Task;
import campjudge.grade.ResultStore;
import campjudge.language.Compilation;
import campjudge.language.JudgedLimits;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.Source;
import campjudge.language.java.JavaLanguage;
import campjudge.practice.Workshop;
import campjudge.store.Hash;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Gets the Java compiler warm for the next source, and keeps it so. */
public final class CompilerWarmUp {
  private static final int REHEARSALS = 8;

  private final Workshop shop;
  private final Language java;
  private @Nullable Source sample;
  private int rehearsed;

  CompilerWarmUp(Workshop shop, Languages languages) throws IOException {
    this.shop = shop;
    java = languages.named(JavaLanguage.NAME);
  }

  /** All the steps at once, for a server that has no submission yet. */
  public static void warmUp(Workshop shop, Languages languages)
      throws IOException, InterruptedException {
    var warmUp = new CompilerWarmUp(shop, languages);
    warmUp.sample = warmUp.java.selfTestSource(shop.blobs());
    while (warmUp.rehearsed < REHEARSALS) {
      warmUp.rehearse();
    }
  }

  /** Compiles ahead of a grading, because cancelling that would kill a compiler in mid-work. */
  void compile(Source source) throws IOException, InterruptedException {
    if (source.language().equals(java.name())) {
      sample = source;
      perform(new Task.Compile(source));
    }
  }

  /** One short step of warming up, if any is left. Results from the cache warm nothing. */
  void rehearse() throws InterruptedException {
    if (sample == null || rehearsed == REHEARSALS) {
      return;
    }
    try {
      Source selfTest = java.selfTestSource(shop.blobs());
      if (rehearsed++ == 0) {
        Hash input = shop.blobs().add("1 2\n".getBytes(UTF_8));
        perform(new Task.Run(selfTest, List.of(), input, JudgedLimits.TOOL, new Check.Keep()));
      } else if (!sample.files().stream().allMatch(file -> shop.blobs().contains(file.content()))
          || !builds(sample)) {
        sample = selfTest;
      }
    } catch (IOException e) {
      // Grading meets the same trouble, and reports it.
      rehearsed = REHEARSALS;
    }
  }

  private boolean builds(Source source) throws IOException, InterruptedException {
    return shop.machine()
        .beside(
            () -> {
              try {
                return java.compile(source) instanceof Compilation.Built;
              } catch (TimeoutException e) {
                return false;
              }
            });
  }

  private void perform(Task task) throws IOException, InterruptedException {
    shop.grader().remembering(ResultStore.NONE).dispatcher(shop.options()).perform(task);
  }
}
