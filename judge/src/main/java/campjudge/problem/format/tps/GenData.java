package campjudge.problem.format.tps;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A package's {@code gen/data}: the command for each test, and the subtasks that it is in. */
final class GenData {
  /** One test, and the words of the line that makes it. */
  record Command(String test, int line, List<String> words) {}

  private final boolean outputOnly;
  private final Map<String, Command> commands = new LinkedHashMap<>();
  private final Map<String, Set<String>> sets = new HashMap<>();
  private final Map<String, Set<String>> subtasks = new LinkedHashMap<>();
  private @Nullable Set<String> current;
  private String prefix = "";
  private int madeInSet;

  /**
   * @param outputOnly whether tests are numbered through, and not within their set
   */
  GenData(Path file, boolean outputOnly) {
    this.outputOnly = outputOnly;
    List<String> lines = TextFiles.readSettings(file).lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      try {
        if (line.startsWith("@")) {
          directive(List.of(line.split("\\s+")));
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          test(i + 1, words(line));
        }
      } catch (BadInputException e) {
        throw new BadInputException(file, i + 1, e.reason());
      }
    }
  }

  /** Leaves out a test set that no subtask includes. */
  List<Command> commands() {
    Set<String> used = subtasks.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
    return commands.values().stream().filter(command -> used.contains(command.test())).toList();
  }

  /** The text of {@code tests/mapping}. */
  String mapping() {
    var text = new StringBuilder();
    subtasks.forEach((name, tests) -> tests.forEach(test -> text.append(name + " " + test + "\n")));
    return text.toString();
  }

  private void directive(List<String> words) {
    String kind = words.get(0);
    switch (kind) {
      case "@subtask", "@testset" -> {
        if (words.size() < 2) {
          throw new BadInputException(TpsMessage.NAME_MISSING.with(kind));
        }
        start(words.get(1), kind.equals("@subtask"));
      }
      case "@include" -> {
        for (String name : words.subList(1, words.size())) {
          Set<String> included = sets.get(name);
          if (included == null) {
            throw new BadInputException(TpsMessage.UNKNOWN_SET.with(name));
          }
          current().addAll(List.copyOf(included));
        }
      }
      default -> throw new BadInputException(TpsMessage.UNKNOWN_DIRECTIVE.with(kind));
    }
  }

  private void start(String name, boolean subtask) {
    Set<String> tests = new TreeSet<>();
    if (sets.put(name, tests) != null) {
      throw new BadInputException(TpsMessage.NAME_TAKEN.with(name));
    }
    prefix = subtask ? String.valueOf(subtasks.size()) : name;
    if (subtask) {
      subtasks.put(name, tests);
    }
    current = tests;
    madeInSet = 0;
  }

  private void test(int line, List<String> words) {
    String name =
        outputOnly
            ? String.format(Locale.ROOT, "%02d", commands.size() + 1)
            : String.format(Locale.ROOT, "%s-%02d", prefix, ++madeInSet);
    current().add(name);
    if (commands.put(name, new Command(name, line, words)) != null) {
      throw new BadInputException(TpsMessage.NAME_TAKEN.with(name));
    }
  }

  private Set<String> current() {
    if (current == null) {
      throw new BadInputException(TpsMessage.NO_SET.with());
    }
    return current;
  }

  /** Splits as a shell does, with no expansion and no comments. */
  static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = null;
    char quote = 0;
    boolean escaped = false;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (quote == 0 && !escaped && (c == ' ' || c == '\t')) {
        if (word != null) {
          words.add(word.toString());
        }
        word = null;
        continue;
      }
      word = word == null ? new StringBuilder() : word;
      if (escaped) {
        word.append(quote != 0 && c != quote && c != '\\' ? "\\" : "").append(c);
        escaped = false;
      } else if (c == '\\' && quote != '\'') {
        escaped = true;
      } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
        quote = quote == 0 ? c : 0;
      } else {
        word.append(c);
      }
    }
    if (quote != 0 || escaped) {
      throw new BadInputException(TpsMessage.OPEN_QUOTE.with());
    }
    if (word != null) {
      words.add(word.toString());
    }
    return words;
  }
}
