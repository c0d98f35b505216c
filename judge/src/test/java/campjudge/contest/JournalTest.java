package campjudge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.check.Judgement;
import campjudge.execute.JobResult;
import campjudge.grade.ResultStore;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.language.Execution;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.sandbox.Usage;
import campjudge.store.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {

  @TempDir Path folder;

  private static Hash key(int number) {
    return Hash.ofParts(String.valueOf(number));
  }

  private static JobResult report(int number) {
    return new JobResult.NotCompiled(Message.of("第 " + number + " 行\nline"));
  }

  private byte[] journalOfFive() throws IOException {
    try (Journal journal = Journal.open(folder, ResultStore.NONE)) {
      for (int i = 0; i < 5; i++) {
        journal.put(key(i), report(i));
      }
    }
    return Files.readAllBytes(folder.resolve(Journal.FILE_NAME));
  }

  private static JobResult ran(Judgement judgement, String errors) {
    return new JobResult.Ran(
        new Execution(Execution.Status.FINISHED, 0, new Usage(1, 1, null), Message.none(), errors),
        judgement,
        null);
  }

  @Test
  void standardErrorIsKeptOnlyForFailures() throws IOException {
    JobResult wrong = ran(new Judgement.Wrong(Message.of("no"), null), "debug");
    try (Journal journal = Journal.open(folder, ResultStore.NONE)) {
      journal.put(key(0), ran(new Judgement.Accepted(), "debug"));
      journal.put(key(1), wrong);
      assertEquals(ran(new Judgement.Accepted(), ""), journal.get(key(0)));
      assertEquals(wrong, journal.get(key(1)));
    }
  }

  @Test
  void keysThatStartAlikeAreNotConfused() throws IOException {
    try (Journal journal = Journal.open(folder, ResultStore.NONE)) {
      journal.put(new Hash("0".repeat(64)), report(0));
      assertNull(journal.get(new Hash("0".repeat(63) + "1")));
    }
  }

  @Test
  void damageAnywhereLosesAtMostTwoLinesAndInventsNothing() throws IOException {
    byte[] whole = journalOfFive();
    int header = new String(whole, UTF_8).indexOf('\n') + 1;
    var random = new Random(5);
    for (int round = 0; round < 300; round++) {
      byte[] damaged = whole.clone();
      damaged[random.nextInt(header, whole.length)] = (byte) random.nextInt(256);
      Files.write(folder.resolve(Journal.FILE_NAME), damaged);
      try (Journal journal = Journal.open(folder, ResultStore.NONE)) {
        int found = 0;
        for (int i = 0; i < 5; i++) {
          JobResult report = journal.get(key(i));
          assertTrue(report == null || report.equals(report(i)));
          found += report == null ? 0 : 1;
        }
        assertTrue(found >= 3);
      }
    }
  }

  @Test
  void aJournalCutShortGoesOn() throws IOException {
    byte[] whole = journalOfFive();
    Files.write(folder.resolve(Journal.FILE_NAME), Arrays.copyOf(whole, whole.length - 7));
    try (Journal journal = Journal.open(folder, ResultStore.NONE)) {
      assertNull(journal.get(key(4)));
      journal.put(key(9), report(9));
      journal.forget(key(0));
    }
    try (Journal journal = Journal.open(folder, ResultStore.NONE)) {
      assertEquals(report(9), journal.get(key(9)));
      assertEquals(report(3), journal.get(key(3)));
      assertNull(journal.get(key(0)));
    }
  }

  @Test
  void otherFilesAreRefusedAndLeftWhole() throws IOException {
    for (String text : List.of("my diary", "Camp Judge journal, format 2\nx")) {
      Path file = Files.writeString(folder.resolve(Journal.FILE_NAME), text);
      assertThrows(BadInputException.class, () -> Journal.open(folder, ResultStore.NONE));
      assertEquals(text, Files.readString(file));
    }
  }

  @Test
  void tiesShareARank() {
    var result =
        new SubmissionResult("a", "java", Verdict.AC, 0, 0, Message.none(), List.of(), List.of());
    List<Standings.Sheet> sheets = new ArrayList<>();
    for (double[] points : new double[][] {{0.3}, {0.1, 0.2}, {}, {7}}) {
      sheets.add(
          new Standings.Sheet(
              "s" + sheets.size(),
              Arrays.stream(points)
                  .mapToObj(each -> Optional.of(new Standings.Entry(result, each, List::of)))
                  .toList()));
    }
    assertEquals(
        List.of("1 s3", "2 s0", "2 s1", "4 s2"),
        Standings.rank(sheets).stream().map(row -> row.rank() + " " + row.contestant()).toList());
  }
}
