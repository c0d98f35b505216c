package campjudge.practice.watch;

import campjudge.grade.Grader;
import campjudge.grade.ResultStore;
import campjudge.language.Compilation;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.Source;
import java.io.IOException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Gets the Java compiler warm for the next source, and keeps it so. */
public final class CompilerWarmUp {
  private static final int STEPS = 8;

  private final Grader grader;
  private final Language java;
  private @Nullable Source sample;
  private int stepsDone;

  CompilerWarmUp(Grader grader, Languages languages) throws IOException {
    this.grader = grader;
    java = languages.named(Language.JAVA);
  }

  /** All the steps at once, for a server that has no submission yet. */
  public static void warmUp(Grader grader, Languages languages)
      throws IOException, InterruptedException {
    var warmUp = new CompilerWarmUp(grader, languages);
    warmUp.sample = warmUp.java.selfTestSource(grader.blobs());
    while (warmUp.stepsDone < STEPS) {
      warmUp.step();
    }
  }

  /** Compiles ahead of a grading, because cancelling that would kill a compiler in mid-work. */
  void compile(Source source) throws IOException, InterruptedException {
    if (source.language().equals(java.name())) {
      sample = source;
      grader.remembering(ResultStore.NONE).compile(source);
    }
  }

  /** One short step of warming up, if any is left. Results from the cache warm nothing. */
  void step() throws InterruptedException {
    if (sample == null || stepsDone == STEPS) {
      return;
    }
    try {
      Source selfTest = java.selfTestSource(grader.blobs());
      if (stepsDone++ == 0) {
        grader.selfTest(java);
      } else if (!sample.files().stream().allMatch(file -> grader.blobs().contains(file.content()))
          || !builds(sample)) {
        sample = selfTest;
      }
    } catch (IOException e) {
      // Grading meets the same fault, and reports it.
      stepsDone = STEPS;
    }
  }

  private boolean builds(Source source) throws IOException, InterruptedException {
    return grader
        .machine()
        .beside(
            () -> {
              try {
                return java.compile(source) instanceof Compilation.Built;
              } catch (TimeoutException e) {
                return false;
              }
            });
  }
}
