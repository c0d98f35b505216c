package campjudge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.check.Judgement;
import campjudge.execute.Faults;
import campjudge.execute.JobResult;
import campjudge.grade.ResultStore;
import campjudge.message.JudgeException;
import campjudge.problem.BadInputException;
import campjudge.store.Hash;
import campjudge.store.Json;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A contest's record of every run, in a file that is only ever added to. After the header, each
 * line is a checksum, a key and JSON, with a space between them; the last line for a key counts. A
 * line that a kill or a power cut damaged is passed over, which only means that its run is done
 * again.
 */
public final class Journal implements ResultStore, AutoCloseable {
  public static final String FILE_NAME = "journal.txt";

  static final String HEADER = "Camp Judge journal, format ";
  private static final int FORMAT = 1;
  private static final int CHECKSUM_LENGTH = 8;
  private static final int KEY_START = CHECKSUM_LENGTH + 1;
  private static final int KEY_LENGTH = 64;
  private static final int JSON_START = KEY_START + KEY_LENGTH + 1;
  private static final Hash SCORES = Hash.ofParts("scores");

  /** Where a line lies. Results stay on disk, so that memory does not grow with them. */
  private record Span(long start, int length) {}

  private final Path path;
  private final RandomAccessFile file;
  private final ResultStore cache;

  /** By the start of the key. Of two keys that share it, the earlier is only run again. */
  private final Map<Long, Span> index = new HashMap<>();

  private Journal(Path path, ResultStore cache) throws IOException {
    this.path = path;
    file = new RandomAccessFile(path.toFile(), "rw");
    this.cache = cache;
  }

  /** Opens or starts the journal in a folder. Results that it lacks are looked for in the cache. */
  public static Journal open(Path folder, ResultStore cache) throws IOException {

    Path path = Files.createDirectories(folder).resolve(FILE_NAME);
    if (Files.isSymbolicLink(path)) {
      throw new BadInputException(path, ContestMessage.JOURNAL_IS_LINK.with());
    }
    var journal = new Journal(path, cache);
    try {
      ResultsFolder.requireLock(journal.file.getChannel(), path);
      journal.load();
      return journal;
    } catch (IOException | RuntimeException e) {
      journal.file.close();
      throw e;
    }
  }

  private void load() throws IOException {
    if (file.length() == 0) {
      writeAtEnd((HEADER + FORMAT + "\n").getBytes(UTF_8));
      return;
    }
    // Not closed: closing any descriptor of the file would drop the lock.
    InputStream in =
        new UnsynchronizedBufferedInputStream.Builder()
            .setInputStream(new FileInputStream(file.getFD()))
            .setBufferSize(1 << 16)
            .get();
    var line = new ByteArrayOutputStream();
    long start = 0;
    for (int next; (next = in.read()) >= 0; ) {
      if (next != '\n') {
        line.write(next);
        continue;
      }
      if (start == 0) {
        requireHeader(line.toString(UTF_8).strip());
      } else {
        indexLine(start, line.toByteArray());
      }
      start += line.size() + 1;
      line.reset();
    }
    if (start == 0) {
      requireHeader("");
    }
    // What follows the last newline is half a line.
    file.setLength(start);
  }

  private void requireHeader(String header) {
    if (!header.equals(HEADER + FORMAT)) {
      throw new BadInputException(
          path,
          header.startsWith(HEADER)
              ? ContestMessage.JOURNAL_TOO_NEW.with()
              : ContestMessage.NOT_A_JOURNAL.with());
    }
  }

  private void indexLine(long start, byte[] line) {
    // A copy made on Windows may have gained CRs.
    int length = line.length > 0 && line[line.length - 1] == '\r' ? line.length - 1 : line.length;
    if (length >= JSON_START
        && checksum(line, length).equals(new String(line, 0, CHECKSUM_LENGTH, UTF_8))) {
      index.put(startOf(keyOf(line)), new Span(start, length));
    }
  }

  private static Hash keyOf(byte[] line) {
    return new Hash(new String(line, KEY_START, KEY_LENGTH, UTF_8));
  }

  private static long startOf(Hash key) {
    return HexFormat.fromHexDigitsToLong(key.hex(), 0, 16);
  }

  private static String checksum(byte[] line, int length) {
    var crc = new CRC32C();
    crc.update(line, CHECKSUM_LENGTH, length - CHECKSUM_LENGTH);
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  private synchronized byte @Nullable [] read(Hash key) throws IOException {
    Span span = index.get(startOf(key));
    if (span == null) {
      return null;
    }
    byte[] line = new byte[span.length()];
    file.seek(span.start());
    file.readFully(line);
    return keyOf(line).equals(key) ? Arrays.copyOfRange(line, JSON_START, line.length) : null;
  }

  private synchronized void append(Hash key, byte[] json) throws IOException {
    byte[] line =
        ByteBuffer.allocate(JSON_START + json.length + 1)
            .position(CHECKSUM_LENGTH)
            .put((" " + key + " ").getBytes(UTF_8))
            .put(json)
            .put((byte) '\n')
            .array();
    System.arraycopy(checksum(line, line.length - 1).getBytes(UTF_8), 0, line, 0, CHECKSUM_LENGTH);
    index.put(startOf(key), new Span(writeAtEnd(line), line.length - 1));
  }

  /** Writes all of a line or none, and returns where it starts. */
  private long writeAtEnd(byte[] line) throws IOException {
    long start = file.length();
    file.seek(start);
    try {
      file.write(line);
    } catch (IOException e) {
      file.setLength(start);
      throw new JudgeException(ContestMessage.JOURNAL_NOT_WRITTEN.with(path, Faults.reason(e)), e);
    }
    return start;
  }

  @Override
  public @Nullable JobResult get(Hash key) throws IOException {
    byte[] json = read(key);
    if (json != null) {
      return json.length == 0 ? null : Json.read(json, JobResult.class);
    }
    JobResult cached = cache.get(key);
    if (cached != null) {
      append(key, jsonOf(cached));
    }
    return cached;
  }

  @Override
  public void put(Hash key, JobResult result) throws IOException {
    append(key, jsonOf(result));
    cache.put(key, result);
  }

  /** No view shows what an accepted run wrote to standard error. */
  private static byte[] jsonOf(JobResult result) {
    return Json.write(
        result instanceof JobResult.Ran ran && ran.judgement() instanceof Judgement.Accepted
            ? new JobResult.Ran(
                ran.execution().withErrors(""), ran.judgement(), ran.output(), ran.origin())
            : result);
  }

  @Override
  public void forget(Hash key) throws IOException {
    append(key, new byte[0]);
    cache.forget(key);
  }

  /** How these points differ from those of the last finished run; nothing, if this is the first. */
  public List<ScoreChange> changesIn(Standings standings) throws IOException {
    byte[] last = read(SCORES);
    return last == null
        ? List.of()
        : ScoreChange.between(
            Json.read(last, ScoreChange.Snapshot.class), ScoreChange.Snapshot.of(standings));
  }

  /** Marks the run as finished. Call it once its changes have been shown. */
  public void finish(Standings standings) throws IOException {
    byte[] points = Json.write(ScoreChange.Snapshot.of(standings));
    if (!Arrays.equals(points, read(SCORES))) {
      append(SCORES, points);
    }
    file.getFD().sync();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
