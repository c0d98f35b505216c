package campjudge.contest.intake;

import campjudge.language.Language;
import campjudge.language.SourceReader;
import campjudge.store.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** A chosen source, with the other files that make one program with it. */
record Project(Candidate entry, List<StudentFile> companions) {
  /** Generators and earlier attempts lie beside many a solution, so only what it uses is taken. */
  static Project around(Candidate entry, List<StudentFile> neighbours) throws IOException {
    Language language = entry.name().language();
    return new Project(
        entry,
        language == null ? List.of() : Dependencies.usedBy(entry.file(), language, neighbours));
  }

  /**
   * The file itself if it can be graded where it lies, or else a copy in the workspace. A part that
   * cannot be read stands for the whole, so that grading reports it.
   */
  Path place(Workspace workspace) throws IOException {
    for (StudentFile companion : companions) {
      if (!Files.isReadable(companion.path())) {
        return companion.path();
      }
    }
    StudentFile file = entry.file();
    String extension = entry.name().extension();
    boolean wellNamed = SourceReader.extension(file.path()).equals(extension);
    if (!Files.isReadable(file.path()) || (companions.isEmpty() && wellNamed && !file.zipped())) {
      return file.path();
    }
    Path folder = workspace.newFolder();

    boolean keepsName = wellNamed && (companions.isEmpty() || !startsAtMain());
    Path name = keepsName ? file.path().getFileName() : Path.of("main." + extension);
    if (companions.isEmpty()) {
      return copy(file, folder.resolve(name), SourceReader.MAX_BYTES);
    }
    Path base = Objects.requireNonNull(file.path().getParent());
    for (StudentFile companion : companions) {
      while (!companion.path().startsWith(base)) {
        base = Objects.requireNonNull(base.getParent());
      }
    }
    long room = SourceReader.MAX_BYTES;
    room -=
        Files.size(
            copy(file, folder.resolve(base.relativize(file.path())).resolveSibling(name), room));
    for (StudentFile companion : companions) {
      Path target = folder.resolve(base.relativize(companion.path()));
      if (room >= 0 && !Files.exists(target)) {
        room -= Files.size(copy(companion, target, room));
      }
    }
    return folder;
  }

  /** Whether, of several files in its language, the one called main starts the program. */
  private boolean startsAtMain() {
    Language language = entry.name().language();
    return language != null
        && (language.family().equals(Language.PYTHON) || language.name().equals("rust"));
  }

  /** One byte too many is enough for the source to be refused as too large. */
  static Path copy(StudentFile file, Path target, long room) throws IOException {
    Files.createDirectories(target.getParent());
    try (InputStream in = Files.newInputStream(file.path())) {
      return Files.write(target, in.readNBytes((int) room + 1));
    }
  }
}
