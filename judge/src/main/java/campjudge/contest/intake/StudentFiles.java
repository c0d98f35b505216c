package campjudge.contest.intake;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Zip;
import campjudge.store.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Everything in one student's folder and zips. Closing it deletes what was unpacked. */
final class StudentFiles implements Closeable {
  private static final Zip.Bounds ZIP_BOUNDS = new Zip.Bounds(256L << 20, 10_000);
  private static final int MAX_ZIPS = 20;
  private static final int MAX_DEPTH = 20;

  /** A place in a folder or a zip, which links may not leave. */
  private record Place(Path realRoot, List<String> folders, String label, boolean zipped) {
    Place enter(String folder, String entry) {
      return new Place(
          realRoot,
          Stream.concat(folders.stream(), Stream.of(folder)).toList(),
          label + "/" + entry,
          zipped);
    }
  }

  /** A link, archive or folder whose contents stay unknown. */
  record Unopened(StudentFile file, Message why) {}

  private final Workspace workspace;
  private final StudentNotes notes;
  private final List<Unopened> unopened = new ArrayList<>();
  private final List<StudentFile> files = new ArrayList<>();
  private final List<StudentFile> unreadable = new ArrayList<>();
  private final List<Path> unpacked = new ArrayList<>();
  private int zips;

  StudentFiles(Workspace workspace, StudentNotes notes) {
    this.workspace = workspace;
    this.notes = notes;
  }

  List<StudentFile> files() {
    return files;
  }

  /** Folders and zips that we may not open. Their own names are among their {@code folders}. */
  List<StudentFile> unreadable() {
    return unreadable;
  }

  List<Unopened> unopened() {
    return unopened;
  }

  /** Adds the student's own folder or archive. */
  void add(Path origin, String label) throws IOException {
    if (Files.isSymbolicLink(origin)) {
      leave(
          origin,
          new Place(origin, List.of(), label, false),
          IntakeMessage.FOLDER_IS_LINK.with(label));
    } else if (Files.isDirectory(origin)) {
      addFolder(origin, new Place(origin.toRealPath(), List.of(), label, false));
    } else {
      addArchive(origin, new Place(origin, List.of(), label, false));
    }
  }

  private void addFolder(Path folder, Place place) throws IOException {
    if (!Files.isReadable(folder) || !Files.isExecutable(folder)) {
      addUnreadable(folder, place);
      return;
    }
    if (place.folders().size() > MAX_DEPTH) {
      leave(folder, place, IntakeMessage.TOO_DEEP.with(place.label(), MAX_DEPTH));
      return;
    }
    for (Path entry : Names.entriesOf(folder)) {
      String name = Names.of(entry);
      String label = place.label() + "/" + name;
      if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
        addFolder(entry, place.enter(name, name));
      } else if (Files.isSymbolicLink(entry)
          && !(Files.isRegularFile(entry) && entry.toRealPath().startsWith(place.realRoot()))) {
        leave(entry, place, IntakeMessage.LINK_LEAVES.with(label));
      } else if (Names.isArchive(name)) {
        addArchive(entry, place.enter(Names.withoutArchiveExtension(name), name));
      } else if (Files.isRegularFile(entry)) {
        files.add(new StudentFile(entry, place.folders(), label, place.zipped()));
      } else {
        leave(entry, place, IntakeMessage.NOT_A_FILE.with(label));
      }
    }
  }

  private void addArchive(Path archive, Place place) throws IOException {
    if (!Names.isZip(Names.of(archive)) || !Files.isRegularFile(archive)) {
      leave(archive, place, IntakeMessage.NOT_A_ZIP.with(place.label()));
    } else if (place.zipped() || ++zips > MAX_ZIPS) {
      leave(archive, place, IntakeMessage.ZIP_NOT_OPENED.with(place.label(), MAX_ZIPS));
    } else if (!Files.isReadable(archive)) {
      addUnreadable(archive, place);
    } else {
      try {
        Path folder = Zip.unpack(archive, workspace, ZIP_BOUNDS).folder();
        unpacked.add(Objects.requireNonNull(folder.getParent()));
        addUnpacked(folder, place);
      } catch (BadInputException e) {
        leave(
            archive,
            place,
            e.reason().mapText(text -> text.replace(archive.toString(), place.label())));
      }
    }
  }

  /** Zipping a folder puts the folder itself in the zip, which is no fault of the student's. */
  private void addUnpacked(Path folder, Place place) throws IOException {
    List<Path> entries = Names.entriesOf(folder);
    boolean wrapped =
        entries.size() == 1
            && Files.isDirectory(entries.get(0), LinkOption.NOFOLLOW_LINKS)
            && TypedNames.key(Names.of(entries.get(0))).equals(TypedNames.key(Names.of(folder)));
    Path top = wrapped ? entries.get(0) : folder;
    String label = wrapped ? place.label() + "/" + Names.of(top) : place.label();
    addFolder(top, new Place(folder.toRealPath(), place.folders(), label, true));
  }

  private void leave(Path path, Place place, Message why) {
    unopened.add(
        new Unopened(new StudentFile(path, place.folders(), place.label(), place.zipped()), why));
  }

  private void addUnreadable(Path path, Place place) {
    notes.remark(IntakeMessage.DENIED.with(place.label()));
    unreadable.add(new StudentFile(path, place.folders(), place.label(), place.zipped()));
  }

  @Override
  public void close() throws IOException {
    for (Path folder : unpacked) {
      Workspace.delete(folder);
    }
  }
}
