package campjudge.web.data;

import campjudge.execute.Faults;
import campjudge.execute.Threads;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dated copies of the database, in the folder {@code backups} beside it. */
public final class Backups implements AutoCloseable {
  private static final int DAYS_KEPT = 5;
  private static final int LATEST_KEPT = 2;
  private static final int CHECK_MINUTES = 10;

  /** A routine backup must not take the room that submissions need. */
  private static final long SPARE_BYTES = 100_000_000;

  private static final String BEFORE_UPGRADE = "-before-upgrade";
  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss");
  private static final Pattern NAME =
      Pattern.compile("camp-(\\d{4}-\\d\\d-\\d\\d)-\\d{6}(" + BEFORE_UPGRADE + ")?\\.db");

  /** One stored copy. */
  public record Backup(String name, String day, boolean beforeUpgrade, long bytes) {}

  private final Database database;
  private final Path folder;
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private volatile @Nullable Message fault;

  public Backups(Database database) {
    this.database = database;
    folder = database.file.resolveSibling("backups");
  }

  /** Takes a backup now, and one on each later day. One that fails is tried again. */
  public void start(Consumer<Message> log) {
    takeDated(now(), log);
    var unused =
        timer.scheduleWithFixedDelay(
            () -> takeIfDue(now(), log), CHECK_MINUTES, CHECK_MINUTES, TimeUnit.MINUTES);
  }

  /** Why the latest backup failed. */
  public Optional<Message> fault() {
    return Optional.ofNullable(fault);
  }

  /** The newest first. Files under other names are not ours, and are left alone. */
  public List<Backup> all() {
    return Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
        .sorted(Comparator.reverseOrder())
        .map(NAME::matcher)
        .filter(Matcher::matches)
        .map(
            name ->
                new Backup(
                    name.group(),
                    name.group(1),
                    name.group(2) != null,
                    folder.resolve(name.group()).toFile().length()))
        .toList();
  }

  public InputStream read(Backup backup) throws IOException {
    return Files.newInputStream(folder.resolve(backup.name()));
  }

  /** A copy of the database as it is now, which is gone once the stream is closed. */
  public synchronized InputStream readFresh() throws IOException {
    Path copy = copy(SPARE_BYTES);
    try {
      return Files.newInputStream(copy);
    } finally {
      Files.delete(copy);
    }
  }

  public static String freshName() {
    return name(now(), "");
  }

  void takeBeforeUpgrade() throws IOException {
    take(name(now(), BEFORE_UPGRADE), 0);
  }

  void takeIfDue(LocalDateTime now, Consumer<Message> log) {
    String today = LocalDate.from(now).toString();
    if (fault != null || dated().stream().noneMatch(backup -> backup.day().equals(today))) {
      takeDated(now, log);
    }
  }

  void takeDated(LocalDateTime now, Consumer<Message> log) {
    try {
      String name = name(now, "");
      take(name, SPARE_BYTES);
      prune(name);
      fault = null;
    } catch (IOException e) {
      if (fault == null) {
        log.accept(DatabaseMessage.BACKUP_FAILED.with(Faults.reason(e)));
      }
      fault = Faults.reason(e);
    }
  }

  private synchronized void take(String name, long spareBytes) throws IOException {
    Path copy = copy(spareBytes);
    force(copy);
    Files.move(copy, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    force(folder);
  }

  private Path copy(long spareBytes) throws IOException {
    Database.createPrivateFolder(folder);
    try (DirectoryStream<Path> leftByAKill = Files.newDirectoryStream(folder, ".camp*.partial*")) {
      for (Path file : leftByAKill) {
        Files.delete(file);
      }
    }
    if (folder.toFile().getUsableSpace() < Files.size(database.file) + spareBytes) {
      throw new JudgeException(DatabaseMessage.DISK_NEARLY_FULL.with());
    }
    Path copy = Files.createTempFile(folder, ".camp", ".partial");
    try {
      database.copyInto(copy);
      return copy;
    } catch (IOException e) {
      Files.deleteIfExists(copy);
      throw e;
    }
  }

  /**
   * Keeps each day's first, so that restarts after a mishap cannot push out what came before it.
   * The one just taken stays even if the clock was set back.
   */
  private void prune(String justTaken) throws IOException {
    List<Backup> dated = dated();
    var firstOfDay = new TreeMap<String, Backup>(Comparator.reverseOrder());
    dated.forEach(backup -> firstOfDay.put(backup.day(), backup));
    Set<Backup> kept = new HashSet<>();
    firstOfDay.values().stream().limit(DAYS_KEPT).forEach(kept::add);
    dated.stream().limit(LATEST_KEPT).forEach(kept::add);
    for (Backup backup : dated) {
      if (!kept.contains(backup) && !backup.name().equals(justTaken)) {
        Files.deleteIfExists(folder.resolve(backup.name()));
      }
    }
  }

  private List<Backup> dated() {
    return all().stream().filter(backup -> !backup.beforeUpgrade()).toList();
  }

  private static void force(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(path)) {
      channel.force(true);
    }
  }

  private static String name(LocalDateTime time, String ending) {
    return "camp-" + TIME.format(time) + ending + ".db";
  }

  private static LocalDateTime now() {
    return LocalDateTime.now(ZoneId.systemDefault());
  }

  @Override
  public void close() {
    Threads.awaitEnd(timer);
  }
}
