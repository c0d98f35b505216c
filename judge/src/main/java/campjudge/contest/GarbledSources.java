package campjudge.contest;

import campjudge.language.Decoded;
import campjudge.message.Message;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A class's misread sources, and the settings of {@code contest.yaml} that would mend them. */
final class GarbledSources {
  /**
   * One student's sources.
   *
   * @param beyondAscii the problems whose sources depend on the encoding at all
   */
  private record Sources(Map<String, Garbling> byProblem, Set<String> beyondAscii) {}

  private final Map<String, Sources> students = new HashMap<>();

  synchronized void check(String student, String problem, List<Decoded> files, Charset readAs) {
    Sources own =
        students.computeIfAbsent(student, unused -> new Sources(new TreeMap<>(), new HashSet<>()));
    for (Decoded file : files) {
      if (!file.isAscii()) {
        own.beyondAscii().add(problem);
      }
      Garbling.of(file, readAs)
          .ifPresent(garbling -> own.byProblem().putIfAbsent(problem, garbling));
    }
  }

  /** One note for each cause, since half a class may share it. */
  synchronized List<Note> notes(List<String> inOrder) {
    Map<Garbling, List<String>> affected = new LinkedHashMap<>();
    for (String student : inOrder.stream().filter(students::containsKey).toList()) {
      sourcesOf(student).byProblem().values().stream()
          .distinct()
          .forEach(
              garbling ->
                  affected.computeIfAbsent(garbling, unused -> new ArrayList<>()).add(student));
    }
    List<Note> notes = new ArrayList<>();
    affected.forEach(
        (garbling, names) ->
            notes.add(
                new Note(
                    null,
                    explain(
                        garbling, EncodingMessage.SOURCES_OF.with(Message.list(names)), names))));
    return notes;
  }

  /** The cause and the fix. Call it once every source is checked. */
  synchronized Message explain(Garbling garbling, Message subject, List<String> names) {
    String settings =
        names.stream()
            .map(name -> key(name) + ": " + setting(name))
            .collect(Collectors.joining(", ", "{", "}"));
    return EncodingMessage.SET_IN_CONTEST.with(garbling.cause(subject), settings);
  }

  /** One encoding for the student, unless that would spoil a source that is sound. */
  private String setting(String student) {
    Sources own = sourcesOf(student);
    List<String> likely =
        own.byProblem().values().stream().map(Garbling::likely).distinct().toList();
    if (likely.size() == 1 && own.byProblem().keySet().containsAll(own.beyondAscii())) {
      return likely.get(0);
    }
    return own.byProblem().entrySet().stream()
        .map(each -> key(each.getKey()) + ": " + each.getValue().likely())
        .collect(Collectors.joining(", ", "{", "}"));
  }

  private Sources sourcesOf(String student) {
    return Objects.requireNonNull(students.get(student));
  }

  /** As YAML takes it. */
  private static String key(String name) {
    return name.matches("[\\p{L}\\d][-\\p{L}\\d_·]*") ? name : new TextNode(name).toString();
  }
}
