package campjudge.problem.files;

import static campjudge.problem.files.Locations.real;

import campjudge.problem.BadInputException;
import campjudge.problem.SourceTypes;
import campjudge.problem.format.loose.LooseTests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem's files. Problems come from strangers, so whatever is read must really lie in the
 * folder, or in the data folder that its {@code judge.yaml} names.
 */
public final class ProblemFolder {

  private final FileTree tree;
  private final Path root;
  private final List<Path> allowed;
  private final boolean zipped;
  private final SourceTypes sources;
  private final @Nullable Scratch scratch;

  private ProblemFolder(
      FileTree tree,
      Path root,
      List<Path> allowed,
      boolean zipped,
      SourceTypes sources,
      @Nullable Scratch scratch) {
    this.tree = tree;
    this.root = root;
    this.allowed = allowed;
    this.zipped = zipped;
    this.sources = sources;
    this.scratch = scratch;
  }

  public static ProblemFolder open(Path root, SourceTypes sources) {
    if (!Files.exists(root)) {
      throw new BadInputException(root, FilesMessage.NO_FOLDER.with());
    }
    if (!Files.isDirectory(root)) {
      throw new BadInputException(root, FilesMessage.NOT_A_FOLDER.with());
    }
    return new ProblemFolder(new FileTree(), root, List.of(real(root)), false, sources, null);
  }

  /** The problem may lie in a folder that is all the zip holds. */
  public static ProblemFolder open(Zip zip, SourceTypes sources) {
    var tree = new FileTree();
    Path root = zip.folder();
    for (List<Path> entries = tree.list(root);
        entries.size() == 1 && isWrapper(entries.get(0));
        entries = tree.list(root)) {
      root = entries.get(0);
    }
    return new ProblemFolder(tree, root, List.of(real(root)), true, sources, null);
  }

  /** Folders whose names mean something to a format are part of the problem, or a whole one. */
  private static boolean isWrapper(Path entry) {
    return Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
        && (Files.exists(entry.resolve("problem.yaml"))
            || (!LooseTests.isForTests(entry)
                && !(entry.endsWith("data") && Files.isDirectory(entry.resolve("secret")))));
  }

  /** Checks a path that may lead outside a folder, but not outside a zip. */
  public Path reachable(Path path) {
    if (zipped && !real(path).startsWith(allowed.get(0))) {
      throw new BadInputException(FilesMessage.OUTSIDE_ZIP.with());
    }
    return path;
  }

  public ProblemFolder alsoAllowing(Path data) {
    return new ProblemFolder(
        tree, root, List.of(allowed.get(0), real(data)), zipped, sources, scratch);
  }

  /** With a stand-in for the data folder, which may be the problem's own folder. */
  public ProblemFolder previewing(Path data, Path preview) {
    return new ProblemFolder(
        tree,
        real(data).equals(allowed.get(0)) ? preview : root,
        List.of(allowed.get(0), real(data), real(preview)),
        zipped,
        sources,
        scratch);
  }

  /** With room for the files that a reader has to make. */
  public ProblemFolder using(Scratch room) {
    return new ProblemFolder(tree, root, allowed, zipped, sources, room);
  }

  /** What one of the problem's zips holds. */
  public ProblemFolder unzipped(Path zip) {
    try {
      Path folder = scratch().unzip(zip).folder();
      return new ProblemFolder(tree, folder, List.of(real(folder)), true, sources, scratch);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A temporary file that lasts as long as the problem. */
  public Path made(String name, String text) {
    try {
      return scratch().write(name, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Stands for the input or the answer of a test that has none. */
  public Path emptyFile() {
    return made("empty", "");
  }

  private Scratch scratch() {
    if (scratch == null) {
      throw new BadInputException(root, FilesMessage.NEEDS_UNPACKING.with());
    }
    return scratch;
  }

  /**
   * As {@link #declared}, for a name that a file of settings implies. A refusal names that file.
   */
  public Path namedIn(Path settings, String typed) {
    try {
      return declared(settings.resolveSibling(""), typed);
    } catch (BadInputException e) {
      throw new BadInputException(settings, e.reason());
    }
  }

  public SourceTypes sources() {
    return sources;
  }

  public FileTree tree() {
    return tree;
  }

  public Path root() {
    return root;
  }

  public String name() {
    Path name = allowed.get(0).getFileName();
    return name == null ? "/" : name.toString();
  }

  public boolean has(String name) {
    return Files.exists(root.resolve(name), LinkOption.NOFOLLOW_LINKS);
  }

  /** The file's content, or an empty node if there is no such file. */
  public YamlNode yaml(Path file) {
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        ? tree.yaml(file(file))
        : YamlNode.empty(file);
  }

  /** Checks that this is a readable, ordinary file of the problem. */
  public Path file(Path file) {
    if (!tree.isFile(inside(file))) {
      throw new BadInputException(file, FilesMessage.NOT_A_FILE.with());
    }
    if (!Files.isReadable(file)) {
      throw new BadInputException(file, FilesMessage.NO_PERMISSION.with());
    }
    return file;
  }

  /** The file that the package names, which has to be there. */
  public Path declared(Path base, String typed) {
    Path file = Locations.resolve(base, typed);
    if (!tree.isFile(file) && !Files.exists(inside(file))) {
      throw new BadInputException(FilesMessage.MISSING.with(typed));
    }
    return file(file);
  }

  /** Checks that the path, which need not exist yet, stays in the problem. */
  public Path inside(Path path) {
    Path real = tree.real(path);
    if (allowed.stream().noneMatch(real::startsWith)) {
      throw new BadInputException(path, FilesMessage.OUTSIDE_FOLDER.with());
    }
    return path;
  }

  /** The folder's entries by name, without clutter. */
  public List<Path> list(Path folder) {
    return tree.list(inside(folder));
  }
}
