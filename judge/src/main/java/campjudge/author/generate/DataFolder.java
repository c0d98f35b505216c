package campjudge.author.generate;

import campjudge.author.generate.Generated.Change;
import campjudge.author.generate.Generated.Kind;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.message.SystemMessage;
import campjudge.problem.BadInputException;
import campjudge.problem.files.Locations;
import campjudge.problem.setter.Recipe;
import campjudge.store.Hash;
import campjudge.store.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Brings a data folder to the wanted state, and touches only what its {@link GeneratedFiles} lists.
 */
final class DataFolder {
  private static final String STAGE = ".generated.stage";
  private static final String KEPT = ".generated.old-";
  private static final int MAX_NAMED = 8;
  private static final Pattern NAME = Pattern.compile("[^./\\p{Cntrl}][^/\\p{Cntrl}]*");

  /**
   * What the folder should hold.
   *
   * @param files for each name, a file with its content
   * @param spared names that are not generated, and stay even if they once were
   * @param verbatim whether line ends count, as they do to an exact checker
   */
  record Wanted(Map<String, Path> files, Set<String> spared, boolean verbatim) {}

  /**
   * The changes, and the records that hold while they are made and afterwards.
   *
   * @param unsure the files to be replaced or removed that may be hand-made
   */
  private record Plan(
      List<Change> changes, List<String> unsure, GeneratedFiles meanwhile, GeneratedFiles after) {}

  private final Path data;
  private final String owner;
  private final boolean force;

  DataFolder(Recipe recipe, boolean force) {
    data = recipe.data();
    this.force = force;
    owner = "./" + Locations.real(data).relativize(Locations.real(recipe.root()));
  }

  /** Another problem's record gives this one no right to the files. */
  GeneratedFiles generatedFiles() throws IOException {
    GeneratedFiles generatedFiles = GeneratedFiles.read(data);
    if (generatedFiles.owner().isEmpty() || generatedFiles.owner().equals(owner)) {
      return generatedFiles;
    }
    if (!force) {
      throw new BadInputException(
          data,
          GenerateMessage.OTHER_PROBLEM.with(data.resolve(generatedFiles.owner()).normalize()));
    }
    return new GeneratedFiles(generatedFiles.owner(), Set.of());
  }

  List<Change> differences(Wanted wanted) throws IOException {
    return plan(wanted).changes();
  }

  List<Change> update(Wanted wanted, Consumer<Message> notes) throws IOException {
    if (differences(wanted).isEmpty()
        && !Files.exists(data.resolve(STAGE))
        && !Files.exists(data.resolve(FolderLock.FILE))) {
      return List.of();
    }
    requireWritable(Files.createDirectories(data));
    return FolderLock.holding(
        data,
        () -> {
          Plan plan = plan(wanted);
          refuseLosses(plan.changes());
          try {
            discardStage();
            apply(plan, wanted, notes);
          } finally {
            discardStage();
          }
          return plan.changes();
        });
  }

  private Plan plan(Wanted wanted) throws IOException {
    GeneratedFiles before = generatedFiles();
    Set<String> recorded = before.names();
    Set<String> names = new TreeSet<>(recorded);
    names.removeAll(wanted.spared());
    names.addAll(wanted.files().keySet());
    List<Change> changes = new ArrayList<>();
    List<String> unsure = new ArrayList<>();
    Set<GeneratedFiles.Line> after = new HashSet<>();
    for (String name : names) {
      Path file = fileAt(name);
      Path content = wanted.files().get(name);
      Hash next = content == null ? null : GeneratedFiles.fingerprint(content);
      Hash now = Files.exists(file) ? GeneratedFiles.fingerprint(file) : null;
      GeneratedFiles.Line listed = now == null ? null : before.find(name, now).orElse(null);
      if (Objects.equals(now, next)
          && (content == null || !wanted.verbatim() || Files.mismatch(file, content) < 0)) {
        // A hand-made file that matches stays unlisted, and so stays its maker's.
        if (listed != null) {
          after.add(listed);
        }
        continue;
      }
      if (next != null) {
        after.add(new GeneratedFiles.Line(name, next, false));
      }
      if (now == null) {
        changes.add(new Change(name, Kind.ADDED));
      } else if (listed != null) {
        changes.add(new Change(name, next == null ? Kind.REMOVED : Kind.CHANGED));
        if (listed.unsure()) {
          unsure.add(name);
        }
      } else {
        changes.add(new Change(name, recorded.contains(name) ? Kind.EDITED : Kind.FOREIGN));
      }
    }
    boolean current = before.owner().equals(owner) && before.lines().equals(after);
    if (Files.exists(data.resolve(Recipe.UNFINISHED))
        || (changes.isEmpty() && !current && !before.lines().isEmpty())) {
      changes.add(
          new Change(GeneratedFiles.FILE, before.owner().isEmpty() ? Kind.ADDED : Kind.CHANGED));
    }
    Set<GeneratedFiles.Line> both = new HashSet<>(after);
    both.addAll(before.lines());
    return new Plan(
        changes, unsure, new GeneratedFiles(owner, both), new GeneratedFiles(owner, after));
  }

  /**
   * Names come from problems and records that anyone may have written, so none may leave the folder
   * or use a link.
   */
  Path fileAt(String name) {
    Path file = data;
    for (String part : name.split("/", -1)) {
      if (!NAME.matcher(part).matches()) {
        throw new BadInputException(data, GenerateMessage.BAD_NAME.with(name));
      }
      if (Files.exists(file) && !Files.isDirectory(file)) {
        throw new BadInputException(file, GenerateMessage.NOT_A_FOLDER.with());
      }
      file = file.resolve(part);
      if (Files.isSymbolicLink(file)) {
        throw new BadInputException(file, GenerateMessage.IS_LINK.with());
      }
    }
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadInputException(file, GenerateMessage.NOT_A_FILE.with());
    }
    return file;
  }

  private void refuseLosses(List<Change> changes) {
    List<Message> losses = new ArrayList<>();
    for (Change change : changes) {
      if (change.kind() == Kind.EDITED) {
        losses.add(GenerateMessage.EDITED.with(change.file()));
      } else if (change.kind() == Kind.FOREIGN) {
        losses.add(GenerateMessage.NOT_GENERATED.with(change.file()));
      }
    }
    if (!force && !losses.isEmpty()) {
      int more = losses.size() - MAX_NAMED;
      throw new BadInputException(
          data,
          more > 0
              ? GenerateMessage.WOULD_LOSE_MORE.with(
                  Message.list(losses.subList(0, MAX_NAMED)), more)
              : GenerateMessage.WOULD_LOSE.with(Message.list(losses)));
    }
  }

  /** Everything that needs space or permission comes before the first file is replaced. */
  private void apply(Plan plan, Wanted wanted, Consumer<Message> notes) throws IOException {
    Path stage = data.resolve(STAGE);
    Path meanwhile = stage.resolve("meanwhile");
    Path after = stage.resolve("after");
    List<String> names =
        plan.changes().stream()
            .map(Change::file)
            .filter(name -> !name.equals(GeneratedFiles.FILE))
            .toList();
    try {
      writeStage(Files.createDirectory(stage), names, wanted);
      Files.write(meanwhile, plan.meanwhile().bytes());
      Files.write(after, plan.after().bytes());
      if (!plan.unsure().isEmpty()) {
        notes.accept(GenerateMessage.OLD_CONTENT_KEPT.with(keep(plan.unsure())));
      }
    } catch (IOException e) {
      throw new JudgeException(GenerateMessage.WRITE_FAILED.with(data, SystemMessage.of(e)), e);
    }
    for (String name : names) {
      requireWritable(
          Files.createDirectories(data.resolve(name).toAbsolutePath().resolveSibling("")));
    }
    Files.move(meanwhile, data.resolve(Recipe.UNFINISHED), StandardCopyOption.ATOMIC_MOVE);
    for (int i = 0; i < names.size(); i++) {
      if (wanted.files().containsKey(names.get(i))) {
        Files.move(
            stage.resolve(String.valueOf(i)),
            data.resolve(names.get(i)),
            StandardCopyOption.ATOMIC_MOVE);
      }
    }
    for (String name : names) {
      if (!wanted.files().containsKey(name)) {
        remove(name);
      }
    }
    Files.move(after, data.resolve(GeneratedFiles.FILE), StandardCopyOption.ATOMIC_MOVE);
    Files.deleteIfExists(data.resolve(Recipe.UNFINISHED));
  }

  /** Copies the files into a new hidden folder, and returns it. */
  private Path keep(List<String> names) throws IOException {
    int number = 1;
    while (Files.exists(data.resolve(KEPT + number), LinkOption.NOFOLLOW_LINKS)) {
      number++;
    }
    Path kept = Files.createDirectory(data.resolve(KEPT + number));
    for (String name : names) {
      Files.copy(data.resolve(name), Workspace.placeIn(kept.toRealPath(), name));
    }
    return kept;
  }

  /** Each file is named by its index. */
  private static void writeStage(Path stage, List<String> names, Wanted wanted) throws IOException {
    for (int i = 0; i < names.size(); i++) {
      Path content = wanted.files().get(names.get(i));
      if (content != null) {
        // Written, not copied, so that it gets the user's usual permissions.
        try (OutputStream out = Files.newOutputStream(stage.resolve(String.valueOf(i)))) {
          Files.copy(content, out);
        }
      }
    }
  }

  /** Removes the folders that it leaves empty too, as other tools would take them for groups. */
  private void remove(String name) throws IOException {
    Files.deleteIfExists(data.resolve(name));
    for (Path above = Path.of(name).getParent();
        above != null && PathUtils.isEmptyDirectory(data.resolve(above));
        above = above.getParent()) {
      Files.delete(data.resolve(above));
    }
  }

  private void discardStage() throws IOException {
    Path stage = data.resolve(STAGE);
    if (Files.isDirectory(stage, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> files = Files.list(stage)) {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      }
    }
    Files.deleteIfExists(stage);
  }

  private static void requireWritable(Path folder) {
    if (!Files.isWritable(folder)) {
      throw new BadInputException(folder, GenerateMessage.NOT_WRITABLE.with());
    }
  }
}
