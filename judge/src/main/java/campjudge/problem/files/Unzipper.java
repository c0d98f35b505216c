package campjudge.problem.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Unpacks a stranger's zip. Links are made last, so that nothing is written through one. */
final class Unzipper {
  private static final int MAX_NAME_BYTES = 255;
  private static final int MAX_PATH_BYTES = 1024;
  private static final int OWNER_EXECUTES = 0b001_000_000;

  private static final Pattern ABSOLUTE = Pattern.compile("([A-Za-z]:)?/");

  private record Link(Path path, String target) {}

  private record Plain(ZipArchiveEntry entry, String name, Path path) {}

  private final Path file;
  private final Path root;
  private final Zip.Bounds bounds;
  private final Set<Path> folders = new HashSet<>();
  private final List<Link> links = new ArrayList<>();
  private final List<Plain> plainFiles = new ArrayList<>();

  Unzipper(Path file, Path root, Zip.Bounds bounds) {
    this.file = file;
    this.root = root;
    this.bounds = bounds;
  }

  void unpack() throws IOException {
    try (ZipFile zip = open()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      if (entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > bounds.bytes()) {
        throw new BadInputException(file, FilesMessage.ZIP_TOO_LARGE.with(bounds.bytes() >> 20));
      }
      int files = (int) entries.stream().filter(entry -> !entry.isDirectory()).count();
      checkCount(files);
      Charset charset = charsetOfNames(entries);
      for (ZipArchiveEntry entry : entries) {
        String name =
            isUnlabelled(entry) ? new String(entry.getRawName(), charset) : entry.getName();
        unpack(zip, entry, name.replace('\\', '/'), charset);
        checkCount(files + folders.size());
      }
      writePlainFiles(zip);
      makeLinks();
    } catch (FileAlreadyExistsException e) {
      throw new BadInputException(
          file, FilesMessage.ZIP_HOLDS_TWICE.with(root.relativize(Path.of(e.getFile()))));
    }
  }

  private ZipFile open() {
    try {
      return ZipFile.builder().setPath(file).get();
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException(file, FilesMessage.ZIP_DAMAGED.with());
    }
  }

  private static boolean isUnlabelled(ZipArchiveEntry entry) {
    return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME;
  }

  /** Neither macOS, which writes UTF-8, nor Chinese Windows says how its names are encoded. */
  private static Charset charsetOfNames(List<ZipArchiveEntry> entries) {
    try {
      for (ZipArchiveEntry entry : entries) {
        if (isUnlabelled(entry)) {
          UTF_8.newDecoder().decode(ByteBuffer.wrap(entry.getRawName()));
        }
      }
      return UTF_8;
    } catch (CharacterCodingException e) {
      return Charset.forName("GB18030");
    }
  }

  private void unpack(ZipFile zip, ZipArchiveEntry entry, String name, Charset charset)
      throws IOException {
    List<String> parts = List.of(name.split("/"));
    if (ABSOLUTE.matcher(name).lookingAt() || parts.contains("..")) {
      throw new BadInputException(file, FilesMessage.ZIP_ENTRY_OUTSIDE.with(name));
    }
    if (!isUsable(name, MAX_PATH_BYTES)
        || !parts.stream().allMatch(part -> isUsable(part, MAX_NAME_BYTES))) {
      throw new BadInputException(file, FilesMessage.ZIP_BAD_NAME.with());
    }
    if (parts.contains("__MACOSX")) {
      return;
    }
    Path path = root.resolve(name).normalize();
    if (name.endsWith("/") || path.equals(root)) {
      makeFolders(path);
      return;
    }
    makeFolders(Objects.requireNonNull(path.getParent()));
    if (!zip.canReadEntryData(entry)) {
      throw new BadInputException(file, FilesMessage.ZIP_PASSWORD.with(name));
    }
    if (entry.isUnixSymlink()) {
      if (entry.getSize() > MAX_PATH_BYTES) {
        throw badLink(path);
      }
      var target = new ByteArrayOutputStream();
      copy(zip, entry, name, target);
      links.add(new Link(path, target.toString(charset)));
      return;
    }
    plainFiles.add(new Plain(entry, name, path));
  }

  /** On all cores. Every write has ended before the first failure is thrown. */
  private void writePlainFiles(ZipFile zip) throws IOException {
    List<Exception> failures =
        plainFiles.parallelStream().flatMap(plain -> tryToWrite(zip, plain).stream()).toList();
    if (!failures.isEmpty()) {
      if (failures.get(0) instanceof IOException failure) {
        throw failure;
      }
      throw (RuntimeException) failures.get(0);
    }
  }

  private Optional<Exception> tryToWrite(ZipFile zip, Plain plain) {
    try (OutputStream out = Files.newOutputStream(plain.path(), StandardOpenOption.CREATE_NEW)) {
      copy(zip, plain.entry(), plain.name(), out);
      if ((plain.entry().getUnixMode() & OWNER_EXECUTES) != 0) {
        Files.setPosixFilePermissions(plain.path(), PosixFilePermissions.fromString("rwx------"));
      }
      return Optional.empty();
    } catch (IOException | RuntimeException e) {
      return Optional.of(e);
    }
  }

  private static boolean isUsable(String name, int maxBytes) {
    return name.indexOf('\0') < 0 && name.getBytes(UTF_8).length <= maxBytes;
  }

  private void makeFolders(Path folder) throws IOException {
    if (!folder.equals(root) && folders.add(folder)) {
      makeFolders(Objects.requireNonNull(folder.getParent()));
      Files.createDirectory(folder);
    }
  }

  /** Holds the entry to its stated size. A failure to write is the machine's, not the zip's. */
  private void copy(ZipFile zip, ZipArchiveEntry entry, String name, OutputStream out)
      throws IOException {
    var checksum = new CRC32();
    long left = entry.getSize();
    byte[] buffer = new byte[(int) Math.max(1, Math.min(left, 1 << 16))];
    boolean writing = false;
    try (InputStream in = zip.getInputStream(entry)) {
      for (int count; (count = in.read(buffer)) >= 0 && (left -= count) >= 0; ) {
        checksum.update(buffer, 0, count);
        writing = true;
        out.write(buffer, 0, count);
        writing = false;
      }
    } catch (IOException e) {
      if (writing) {
        throw e;
      }
      left = -1;
    } catch (NoClassDefFoundError e) {
      // The library leaves xz and zstd to others.
      throw new BadInputException(file, FilesMessage.ZIP_COMPRESSION.with(name));
    }
    if (left != 0 || checksum.getValue() != entry.getCrc()) {
      throw new BadInputException(file, FilesMessage.ZIP_ENTRY_DAMAGED.with(name));
    }
  }

  private void makeLinks() throws IOException {
    for (Link link : links) {
      String target = link.target();
      if (target.isEmpty() || target.startsWith("/") || !isUsable(target, MAX_PATH_BYTES)) {
        throw badLink(link.path());
      }
      Files.createSymbolicLink(link.path(), Path.of(target));
    }
    // Only now, as one link may lead through another.
    for (Link link : links) {
      if (!Files.exists(link.path()) || !link.path().toRealPath().startsWith(root)) {
        throw badLink(link.path());
      }
    }
  }

  private BadInputException badLink(Path link) {
    return new BadInputException(file, FilesMessage.ZIP_LINK_OUTSIDE.with(root.relativize(link)));
  }

  private void checkCount(int count) {
    if (count > bounds.files()) {
      throw new BadInputException(file, FilesMessage.ZIP_TOO_MANY.with(bounds.files()));
    }
  }
}
