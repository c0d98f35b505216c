package campjudge.problem.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A problem's files. Problems come from strangers, so whatever is read must really lie in the
 * folder, or in the data folder that its {@code judge.yaml} names.
 */
final class ProblemFolder {
  private static final int MAX_SETTINGS_BYTES = 1 << 20;

  private final Path root;
  private final List<Path> allowed;
  private final boolean zipped;

  private ProblemFolder(Path root, List<Path> allowed, boolean zipped) {
    this.zipped = zipped;
    this.root = root;
    this.allowed = allowed;
  }

  static ProblemFolder open(Path root) {
    if (!Files.exists(root)) {
      throw new BadInputException(root, "no such problem folder");
    }
    if (!Files.isDirectory(root)) {
      throw new BadInputException(
          root, "is a file; give the problem's folder (a zip will do, except to generate tests)");
    }
    return new ProblemFolder(root, List.of(real(root)), false);
  }

  /** The problem may lie in a folder that is all the zip holds. */
  static ProblemFolder open(Zip zip) {
    ProblemFolder whole = new ProblemFolder(zip.folder(), List.of(real(zip.folder())), true);
    Path root = zip.folder();
    for (List<Path> entries = whole.list(root);
        entries.size() == 1 && isWrapper(entries.get(0));
        entries = whole.list(root)) {
      root = entries.get(0);
    }
    return new ProblemFolder(root, List.of(real(root)), true);
  }

  /** Folders whose names mean something to a format are part of the problem, or a whole one. */
  private static boolean isWrapper(Path entry) {
    return Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)
        && (Files.exists(entry.resolve("problem.yaml"))
            || (!LooseTests.isForTests(entry)
                && !(entry.endsWith("data") && Files.isDirectory(entry.resolve("secret")))));
  }

  /** Checks a path that may lead outside a folder, but not outside a zip. */
  Path reachable(Path path) {
    if (zipped && !real(path).startsWith(allowed.get(0))) {
      throw new BadInputException("this path leads outside the zip; copy the files in");
    }
    return path;
  }

  ProblemFolder alsoAllowing(Path data) {
    return new ProblemFolder(root, List.of(allowed.get(0), real(data)), zipped);
  }

  /** With a stand-in for the data folder, which may be the problem's own folder. */
  ProblemFolder previewing(Path data, Path preview) {
    return new ProblemFolder(
        real(data).equals(allowed.get(0)) ? preview : root,
        List.of(allowed.get(0), real(data), real(preview)),
        zipped);
  }

  Path root() {
    return root;
  }

  String name() {
    Path name = allowed.get(0).getFileName();
    return name == null ? "/" : name.toString();
  }

  boolean has(String name) {
    return Files.exists(root.resolve(name), LinkOption.NOFOLLOW_LINKS);
  }

  /** The file's content, or an empty node if there is no such file. */
  YamlNode yaml(Path file) {
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        ? YamlNode.read(file(file))
        : YamlNode.empty(file);
  }

  /** Checks that this is a readable, ordinary file of the problem. */
  Path file(Path file) {
    if (!Files.isRegularFile(inside(file))) {
      throw new BadInputException(file, "is not an ordinary file");
    }
    if (!Files.isReadable(file)) {
      throw new BadInputException(file, "cannot be read: permission denied");
    }
    return file;
  }

  /** The file that the package names, which has to be there. */
  Path declared(Path base, String typed) {
    Path file = inside(Settings.resolve(base, typed));
    if (!Files.exists(file)) {
      throw new BadInputException("'" + typed + "' is missing from the problem; add it");
    }
    return file(file);
  }

  /** Checks that the path, which need not exist yet, stays in the problem. */
  Path inside(Path path) {
    Path real = real(path);
    if (allowed.stream().noneMatch(real::startsWith)) {
      throw new BadInputException(path, "leads outside the problem's folder; copy it in");
    }
    return path;
  }

  /** The folder's entries by name, without hidden ones. */
  List<Path> list(Path folder) {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(inside(folder))) {
      for (Path entry : stream) {
        String name = entry.getFileName().toString();
        if (!name.startsWith(".") && !name.equals("__MACOSX")) {
          entries.add(entry);
        }
      }
    } catch (IOException e) {
      throw unreadable(folder, e);
    }
    Collections.sort(entries);
    return entries;
  }

  static String readSettings(Path file) {
    try (InputStream in = TextFiles.open(file)) {
      byte[] bytes = in.readNBytes(MAX_SETTINGS_BYTES + 1);
      if (bytes.length > MAX_SETTINGS_BYTES) {
        throw new BadInputException(file, "is over 1 MB, too large for a settings file");
      }
      return new String(bytes, UTF_8);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  /** Where the path leads, or will lead once its missing parts are made. */
  static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    if (parent != null && !Files.exists(absolute, LinkOption.NOFOLLOW_LINKS)) {
      return real(parent).resolve(absolute.getFileName()).normalize();
    }
    try {
      return absolute.toRealPath();
    } catch (NoSuchFileException e) {
      throw new BadInputException(path, "is a link to a file that does not exist");
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  private static BadInputException unreadable(Path path, IOException e) {
    String cause = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
    return new BadInputException(path, "cannot be read: " + cause);
  }
}
