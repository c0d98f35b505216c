package campjudge.contest.similar;

import campjudge.contest.similar.ProblemComparison.Program;
import campjudge.contest.similar.Similarities.Cause;
import campjudge.contest.similar.Similarities.Pair;
import campjudge.contest.similar.Similarities.Skipped;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Takes in a class's programs, and compares those of each problem. */
final class ClassComparison {
  /** Longer programs are tables of answers. The limit bounds the memory. */
  private static final int MOST_WORDS = 10_000;

  private static final class Column {
    final List<Program> programs = new ArrayList<>();
    final Set<Long> handedOut = new HashSet<>();
    final Map<Cause, List<String>> skipped = new TreeMap<>();
  }

  private final Map<String, Column> columns = new LinkedHashMap<>();
  private final Map<String, List<Fingerprints>> byStudent = new TreeMap<>();

  private Column column(String problem) {
    return columns.computeIfAbsent(problem, unused -> new Column());
  }

  void addHandout(String problem, Syntax syntax, String text) {
    // All of it: students call the functions that a skeleton leaves unused.
    var prints = new Fingerprints(PlainForm.of(syntax, Lexer.words(syntax, text)));
    Arrays.stream(prints.distinctRuns()).forEach(column(problem).handedOut::add);
  }

  void addProgram(String problem, String contestant, Syntax syntax, String text) {
    List<Word> words = PlainForm.of(syntax, UnusedCode.removed(syntax, Lexer.words(syntax, text)));
    if (words.size() > MOST_WORDS) {
      skip(problem, contestant, Cause.TOO_LONG);
      return;
    }
    var prints = new Fingerprints(words);
    column(problem).programs.add(new Program(contestant, prints));
    byStudent.computeIfAbsent(contestant, unused -> new ArrayList<>()).add(prints);
  }

  void skip(String problem, String contestant, Cause cause) {
    column(problem).skipped.computeIfAbsent(cause, unused -> new ArrayList<>()).add(contestant);
  }

  Similarities compare() {
    Set<Long> templates = templates();
    int compared = 0;
    List<Pair> pairs = new ArrayList<>();
    List<Skipped> skipped = new ArrayList<>();
    for (String problem : columns.keySet()) {
      Column column = column(problem);
      var comparison =
          new ProblemComparison(
              problem,
              column.programs,
              run -> templates.contains(run) || column.handedOut.contains(run));
      pairs.addAll(comparison.pairs());
      for (int i = 0; i < column.programs.size(); i++) {
        Optional<Cause> cause = comparison.whySkipped(i);
        if (cause.isPresent()) {
          skip(problem, column.programs.get(i).contestant(), cause.get());
        } else {
          compared++;
        }
      }
      column.skipped.forEach((cause, names) -> skipped.add(new Skipped(problem, cause, names)));
    }
    pairs.sort(Comparator.comparingDouble(Pair::similarity).reversed());
    return new Similarities(compared, pairs, skipped);
  }

  /**
   * The runs that some student has in two different programs. This finds a template however few use
   * it. One program that is handed in for an easy and a hard version is no template.
   */
  private Set<Long> templates() {
    Set<Long> runs = new HashSet<>();
    for (List<Fingerprints> programs : byStudent.values()) {
      Map<Long, Fingerprints> firstWith = new HashMap<>();
      for (Fingerprints program : programs) {
        Map<Fingerprints, Boolean> alike = new HashMap<>();
        for (long run : program.distinctRuns()) {
          Fingerprints first = runs.contains(run) ? null : firstWith.putIfAbsent(run, program);
          if (first != null && !alike.computeIfAbsent(first, program::isAlikeThroughout)) {
            runs.add(run);
          }
        }
      }
    }
    return runs;
  }
}
