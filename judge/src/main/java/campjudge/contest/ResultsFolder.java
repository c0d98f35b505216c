package campjudge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import campjudge.problem.BadInputException;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Locations;
import campjudge.store.Cache;
import campjudge.store.FileLocks;
import campjudge.store.FileWalk;
import campjudge.store.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The folder of a contest's reports, held by one command at a time. It gets published, so its
 * journal, which quotes the tests, is kept elsewhere.
 */
public final class ResultsFolder implements AutoCloseable {
  private static final List<String> INPUTS =
      List.of("problems", "submissions", "data", "source", "evaldata", "players");
  private static final String MARK = ".report-contest";
  private static final String JOURNALS = ".journals";
  private static final String HEADER = "campjudge contest 1";
  private static final Pattern FIELDS =
      Pattern.compile("(?s)" + HEADER + "\r?\n([0-9a-f]{16}) ([^\\x00]*?)\r?\n");

  /** A copy of a contest gives its files slightly different times. */
  private static final long COPYING_MS = 5000;

  /** How much the report already in the folder has in common with a contest. */
  public enum Likeness {
    NO_REPORT,
    NONE,
    /** Enough, if it was made from the same folder. */
    SOME,
    /** Enough, unless the folder that it was made from still holds a contest. */
    CLOSE
  }

  /** Names the folder's journal, and the contest that was last graded into it. */
  private record Mark(String journal, Path contest) {}

  private final FileChannel lock;
  private final Path journal;

  private ResultsFolder(FileChannel lock, Path journal) {
    this.lock = lock;
    this.journal = journal;
  }

  /** The chosen folder, or else the usual one. */
  public static Path of(Path contest, @Nullable Path chosen) {
    Path results = chosen != null ? chosen : contest.resolve("results");
    for (String input : INPUTS) {
      if (Locations.real(results).startsWith(Locations.real(contest.resolve(input)))) {
        throw new BadInputException(results, ContestMessage.OUT_INSIDE_INPUT.with());
      }
    }
    if (Files.exists(results) && !Files.isDirectory(results)) {
      throw new BadInputException(results, ContestMessage.OUT_NOT_A_FOLDER.with());
    }
    return results;
  }

  /** A file of the contest that was saved after it was last graded into its usual folder. */
  public static Optional<Path> changedSinceGrading(Path contest) throws IOException {
    long graded = of(contest, null).resolve(MARK).toFile().lastModified();
    if (graded == 0) {
      return Optional.empty();
    }
    List<Path> files = new ArrayList<>(List.of(contest.resolve("contest.yaml")));
    for (String input : INPUTS) {
      files.addAll(
          FileWalk.readable(
              contest.resolve(input),
              path -> TypedNames.isClutter(String.valueOf(path.getFileName()))));
    }
    return files.stream()
        .filter(file -> file.toFile().lastModified() > graded + COPYING_MS)
        .findFirst();
  }

  /**
   * Takes the folder for a contest, or refuses before it changes anything.
   *
   * @param temporary for the journal, if no lasting place can be written to
   */
  public static ResultsFolder take(Path results, Path folder, Likeness likeness, Path temporary)
      throws IOException {
    Path out = Locations.real(results);
    Path contest = Locations.real(folder);
    Mark mark = readMark(out);
    if (!belongsTo(contest, out, mark, likeness)) {
      throw new BadInputException(results, ContestMessage.OUT_OF_ANOTHER_CONTEST.with());
    }
    FileChannel lock =
        FileChannel.open(
            Files.createDirectories(out).resolve(MARK),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE,
            NOFOLLOW_LINKS);
    try {
      requireLock(lock, results);
      // Named by its place, so that a folder that is deleted and made again leaves no journal over.
      Path place = out.startsWith(contest) ? contest.relativize(out) : out;
      String name =
          mark != null ? mark.journal() : Hash.ofParts(place.toString()).hex().substring(0, 16);
      Path journal = journalFolder(contest, out, name, temporary);
      Path file = journal.resolve(Journal.FILE_NAME);
      if (isJournal(out.resolve(Journal.FILE_NAME))) {
        Files.move(out.resolve(Journal.FILE_NAME), file, StandardCopyOption.REPLACE_EXISTING);
      } else if (mark == null && isJournal(file)) {
        Files.delete(file);
      }
      byte[] text = (HEADER + "\n" + name + " " + out.relativize(contest) + "\n").getBytes(UTF_8);
      lock.truncate(lock.write(ByteBuffer.wrap(text)));
      return new ResultsFolder(lock, journal);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  private static @Nullable Mark readMark(Path out) throws IOException {
    Path file = out.resolve(MARK);
    boolean regular = Files.isRegularFile(file, NOFOLLOW_LINKS);
    if (!Files.exists(file, NOFOLLOW_LINKS) || (regular && Files.size(file) == 0)) {
      return null;
    }
    Matcher fields = FIELDS.matcher(regular ? new String(Files.readAllBytes(file), UTF_8) : "");
    if (!fields.lookingAt()) {
      throw new BadInputException(file, ContestMessage.MARK_UNREADABLE.with());
    }
    return new Mark(fields.group(1), Locations.real(out.resolve(fields.group(2)).normalize()));
  }

  private static boolean belongsTo(Path contest, Path out, @Nullable Mark mark, Likeness likeness) {
    if (likeness == Likeness.NO_REPORT || likeness == Likeness.NONE) {
      return likeness == Likeness.NO_REPORT;
    }
    if (mark == null) {
      return likeness == Likeness.CLOSE || out.startsWith(contest);
    }
    if (Files.isDirectory(mark.contest().resolve("submissions"))
        || Files.isDirectory(mark.contest().resolve("source"))) {
      return mark.contest().equals(contest);
    }
    // A contest that was moved took its journal along.
    return likeness == Likeness.CLOSE
        || Files.exists(contest.resolve(JOURNALS).resolve(mark.journal()));
  }

  static void requireLock(FileChannel file, Path results) throws IOException {
    if (!FileLocks.tryLock(file)) {
      throw new BadInputException(results, ContestMessage.OUT_IN_USE.with());
    }
  }

  /** With the contest, whose folder holds the tests anyway, unless that is read-only. */
  private static Path journalFolder(Path contest, Path out, String name, Path temporary) {
    Path state = Cache.userFolder("XDG_STATE_HOME", ".local/state").resolve("journals");
    for (Path parent : List.of(contest.resolve(JOURNALS), state)) {
      Path journal = parent.resolve(name);
      if (!Locations.real(journal).startsWith(out)
          && (journal.toFile().mkdirs() || Files.isDirectory(journal))
          && Files.isWritable(journal)) {
        return journal;
      }
    }
    return temporary;
  }

  private static boolean isJournal(Path file) throws IOException {
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(Journal.HEADER.length()), UTF_8).equals(Journal.HEADER);
    }
  }

  /** The folder that holds the journal. */
  public Path journal() {
    return journal;
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
