package campjudge.contest.intake;

import campjudge.contest.Note;
import campjudge.message.Message;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import campjudge.problem.files.NaturalOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Who takes part: whoever has a folder or an archive, and whoever is on the roster. */
final class Students {

  private final Map<String, List<Path>> origins = new TreeMap<>(new NaturalOrder());
  private final List<Path> strays = new ArrayList<>();
  private final List<Note> notes;

  /** Folders of one name in several of the given folders, as on several days, are one student's. */
  Students(List<Path> folders, List<Note> notes) throws IOException {
    this.notes = notes;
    Map<String, List<Path>> all = new HashMap<>();
    for (Path folder : folders) {
      addAll(folder);
      origins.forEach(
          (name, own) -> all.computeIfAbsent(name, unused -> new ArrayList<>()).addAll(own));
      origins.clear();
    }
    origins.putAll(all);
  }

  private void addAll(Path folder) throws IOException {
    List<Path> archives = new ArrayList<>();

    for (Path entry : Names.requiredEntriesOf(folder, IntakeMessage.NO_STUDENTS_FOLDER.with())) {
      if (!Files.isDirectory(entry) && Names.isArchive(Names.of(entry))) {
        archives.add(entry);
      } else if (Files.isDirectory(entry) || Files.isSymbolicLink(entry)) {
        addNew(Names.tidy(Names.of(entry)), entry);
      } else {
        strays.add(entry);
      }
    }
    for (Path archive : archives) {
      String name = Names.tidy(Names.withoutArchiveExtension(Names.of(archive)));
      List<Path> known = origins.get(name);
      if (known == null || name.contains(TextFiles.UNDECODED)) {
        addNew(name, archive);
      } else {
        known.add(archive);
      }
    }
  }

  /** Notes the files beside the folders, each for the student whom its name mentions, if any. */
  void noteStrays() {
    Map<String, List<String>> byKey =
        origins.keySet().stream().collect(Collectors.groupingBy(TypedNames::key));
    List<String> nobodys = new ArrayList<>();
    for (Path file : strays) {
      String label = Names.of(file.resolveSibling("")) + "/" + Names.of(file);
      String stem = FilenameUtils.removeExtension(TypedNames.key(Names.of(file)));
      List<String> owners =
          Stream.concat(Stream.of(stem), Candidates.BETWEEN_WORDS.splitAsStream(stem))
              .distinct()
              .flatMap(word -> byKey.getOrDefault(word, List.of()).stream())
              .toList();
      // A student's page must not show another's name.
      if (owners.size() == 1) {
        notes.add(
            new Note(
                owners.get(0),
                IntakeMessage.OUTSIDE_FOLDER.with(label),
                Note.Kind.WRONG_PLACE,
                null));
      } else {
        nobodys.add(label);
      }
    }
    if (!nobodys.isEmpty()) {
      notes.add(new Note(null, IntakeMessage.IN_NO_FOLDER.with(Message.list(nobodys))));
    }
  }

  /** Each student's folder and archives, in order of name. */
  Map<String, List<Path>> origins() {
    return origins;
  }

  /** Two folders are never one student, however alike their names. */
  private void addNew(String name, Path origin) {
    String free = name;
    for (int number = 2; origins.containsKey(free); number++) {
      free = name + " (" + number + ")";
    }
    origins.put(free, new ArrayList<>(List.of(origin)));
    if (name.contains(TextFiles.UNDECODED)) {
      notes.add(new Note(free, IntakeMessage.NAME_NOT_UTF_8.with()));
    } else if (!free.equals(name)) {
      notes.add(new Note(free, IntakeMessage.SAME_FOLDER_NAME.with(Names.of(origin))));
    }
  }

  /** Ranks these too, even if they have no folder. */
  void expect(List<String> names) {
    names.forEach(name -> origins.putIfAbsent(Names.tidy(name), List.of()));
  }

  /** Gives folders the roster's spelling where only one name can be meant. */
  void follow(List<String> roster) {
    Set<String> listed = new HashSet<>(roster);
    Map<String, List<String>> unlisted =
        origins.keySet().stream()
            .filter(name -> !listed.contains(name))
            .collect(Collectors.groupingBy(TypedNames::key));
    Map<String, Long> absent =
        roster.stream()
            .filter(name -> !origins.containsKey(name))
            .collect(Collectors.groupingBy(TypedNames::key, Collectors.counting()));
    for (String name : roster) {
      String key = TypedNames.key(name);
      List<String> alike = unlisted.getOrDefault(key, List.of());
      if (!origins.containsKey(name) && alike.size() == 1 && absent.getOrDefault(key, 0L) == 1) {
        origins.put(name, Objects.requireNonNull(origins.remove(alike.get(0))));
        notes.add(new Note(name, IntakeMessage.MATCHED_TO_ROSTER.with(alike.get(0))));
      }
    }
    origins.keySet().stream()
        .filter(name -> !listed.contains(name))
        .forEach(name -> notes.add(new Note(name, IntakeMessage.NOT_ON_ROSTER.with())));
    expect(roster);
  }
}
