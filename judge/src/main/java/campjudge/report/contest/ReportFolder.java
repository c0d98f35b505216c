package campjudge.report.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import campjudge.execute.Faults;
import campjudge.message.JudgeException;
import campjudge.problem.BadInputException;
import campjudge.report.ReportMessage;
import campjudge.report.contest.ContestFiles.Part;
import campjudge.store.AtomicFile;
import campjudge.store.Hash;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;

/**
 * Replaces and removes only files that are still as the judge wrote them. It knows them from a list
 * of hashes, to which each is added before it gets its name, so that a kill disowns none.
 */
public final class ReportFolder {
  public static final String LIST = ".report-files";
  private static final String HEADER = "campjudge report files 1";
  private static final Pattern LINE =
      Pattern.compile("([0-9a-f]{64}) ((?:" + PageNames.FOLDER + "/)?[^/.\\x00]+\\.[a-z]+)");

  private final Path folder;
  private final Path list;
  private final Set<String> listedNames = new HashSet<>();
  private final Set<Hash> listedContents = new HashSet<>();

  private ReportFolder(Path folder, String list) {
    this.folder = folder;
    this.list = folder.resolve(list);
  }

  public static void update(Path folder, List<Part> parts) throws IOException {
    update(folder, LIST, parts);
  }

  /** Files that are on another list are left alone. */
  public static void update(Path folder, String list, List<Part> parts) throws IOException {
    new ReportFolder(folder, list).update(parts);
  }

  private void update(List<Part> parts) throws IOException {
    Path pages = folder.resolve(PageNames.FOLDER);
    if (Files.exists(pages, NOFOLLOW_LINKS) && !Files.isDirectory(pages, NOFOLLOW_LINKS)) {
      throw inTheWay(pages);
    }
    readList();
    for (Part part : parts) {
      Path file = folder.resolve(part.name());
      if (Files.exists(file, NOFOLLOW_LINKS) && !isOurs(file)) {
        throw inTheWay(file);
      }
      listedNames.remove(part.name());
    }

    AtomicFile.clearAbandoned(Files.createDirectories(folder));
    if (parts.stream().anyMatch(part -> part.name().startsWith(PageNames.FOLDER + "/"))) {
      AtomicFile.clearAbandoned(Files.createDirectories(pages));
    }
    if (!Files.exists(list)) {
      replaceList(HEADER);
    }
    // Removed first: where case is ignored, a renamed student's old page is also the new one.
    for (String stale : listedNames) {
      if (isOurs(folder.resolve(stale))) {
        Files.delete(folder.resolve(stale));
      }
    }
    var lines = new StringBuilder(HEADER);
    try (OutputStream log =
        Files.newOutputStream(list, StandardOpenOption.APPEND, NOFOLLOW_LINKS)) {
      for (Part part : parts) {
        Path file = folder.resolve(part.name());
        Hash old = Files.exists(file) ? hashOf(file) : null;
        if (old != null
            && old.equals(Hash.writing(part.content(), OutputStream.nullOutputStream()))) {
          lines.append(lineOf(old, part));
        } else {
          write(
              file,
              out -> {
                String line = lineOf(Hash.writing(part.content(), out), part);
                log.write(line.getBytes(UTF_8));
                lines.append(line);
              });
        }
      }
    }
    replaceList(lines.toString());
  }

  private void readList() throws IOException {
    if (!Files.exists(list, NOFOLLOW_LINKS)) {
      return;
    }
    List<String> lines =
        Files.isRegularFile(list, NOFOLLOW_LINKS)
            ? new String(Files.readAllBytes(list), UTF_8).lines().toList()
            : List.of();
    if (lines.isEmpty() || !lines.get(0).equals(HEADER)) {
      throw new BadInputException(list, ReportMessage.UNKNOWN_LIST.with());
    }
    for (String line : lines) {
      Matcher fields = LINE.matcher(line);
      if (fields.matches()) {
        listedContents.add(new Hash(fields.group(1)));
        listedNames.add(fields.group(2));
      }
    }
  }

  private void replaceList(String text) throws IOException {
    write(list, out -> out.write(text.getBytes(UTF_8)));
  }

  private static void write(Path file, IOConsumer<OutputStream> content) throws IOException {
    try {
      AtomicFile.write(file, content);
    } catch (IOException e) {
      throw new JudgeException(ReportMessage.NOT_WRITTEN.with(file, Faults.reason(e)), e);
    }
  }

  private static String lineOf(Hash content, Part part) {
    return "\n" + content + " " + part.name();
  }

  private boolean isOurs(Path file) throws IOException {
    return Files.isRegularFile(file, NOFOLLOW_LINKS) && listedContents.contains(hashOf(file));
  }

  private static Hash hashOf(Path file) throws IOException {
    return Hash.of(() -> Files.newInputStream(file, NOFOLLOW_LINKS));
  }

  private static BadInputException inTheWay(Path file) {
    return new BadInputException(file, ReportMessage.IN_THE_WAY.with());
  }
}
