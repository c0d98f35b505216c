package campjudge.problem.files;

import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** The temporary files that one reading of a problem makes, such as what a zip held. */
public final class Scratch {
  private final Workspace workspace;
  private final List<Path> folders = new CopyOnWriteArrayList<>();
  private final List<Zip> zips = new CopyOnWriteArrayList<>();

  public Scratch(Workspace workspace) {
    this.workspace = workspace;
  }

  public Zip unzip(Path file) throws IOException {
    return kept(Zip.unpack(file, workspace, Zip.Bounds.DEFAULT));
  }

  /** An empty folder of this name, for what will be taken out of the source. */
  public Zip folderFor(Path source, String name) throws IOException {
    return kept(new Zip(source, Files.createDirectory(workspace.newFolder().resolve(name))));
  }

  private Zip kept(Zip zip) {
    zips.add(zip);
    folders.add(zip.folder().resolveSibling(""));
    return zip;
  }

  Path write(String name, String text) throws IOException {
    Path folder = workspace.newFolder();
    folders.add(folder);
    return Files.writeString(folder.resolve(name), text);
  }

  public boolean isEmpty() {
    return folders.isEmpty();
  }

  public boolean isUsedBy(Problem problem) {
    return Stream.of(
            Stream.of(problem.root()),
            problem.tests().stream().map(TestCase::input),
            problem.tests().stream().flatMap(test -> Stream.ofNullable(test.answer())),
            problem.rules().includes().stream()
                .flatMap(include -> include.files().stream())
                .map(NamedFile::path))
        .flatMap(paths -> paths)
        .anyMatch(path -> folders.stream().anyMatch(path::startsWith));
  }

  /** As {@link Zip#inUsersTerms}. The latest comes first, as it may lie in an earlier one. */
  public String inUsersTerms(String message) {
    String text = message;
    for (int i = zips.size() - 1; i >= 0; i--) {
      text = zips.get(i).inUsersTerms(text);
    }
    return text;
  }

  public void delete() throws IOException {
    for (Path folder : folders) {
      Workspace.delete(folder);
    }
  }
}
