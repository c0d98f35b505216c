package campjudge.web.data;

import campjudge.problem.Attachment;
import campjudge.problem.NamedFile;
import campjudge.problem.TestCase;
import campjudge.store.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tells an edit of a problem from another problem that was copied over it. Each file stands here as
 * its size and a hash of its beginning, so its name and date make no difference.
 *
 * @param texts the files that could be a statement
 * @param attachments its images, and the files that students may download
 */
public record Fingerprint(Set<String> texts, Set<String> attachments, Set<String> inputs) {
  private static final int BYTES_READ = 4096;

  /** Leaves out what cannot be read, as while files are being copied. */
  public static Fingerprint of(List<Path> documents, List<TestCase> tests) {
    var print = new Fingerprint(new HashSet<>(), new HashSet<>(), new HashSet<>());
    tests.forEach(test -> print.inputs.add(mark(test.input())));
    documents.forEach(
        file -> (Attachment.isImage(file) ? print.attachments : print.texts).add(mark(file)));
    return print;
  }

  public Fingerprint withHandouts(List<NamedFile> files) {
    Set<String> all = new HashSet<>(attachments);
    files.forEach(file -> all.add(mark(file.path())));
    return new Fingerprint(texts, all, inputs);
  }

  private static String mark(Path file) {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Files.size(file) + ":" + Hash.of(in.readNBytes(BYTES_READ)).hex().substring(0, 16);
    } catch (IOException gone) {
      return "";
    }
  }

  /** Whether a text, attachment or input still holds what one of them held. */
  public boolean has(Path file) {
    String mark = mark(file);
    return texts.contains(mark) || attachments.contains(mark) || inputs.contains(mark);
  }

  /**
   * New tests under the same statement are an edit, and so is a new statement with all tests but
   * one as they were.
   */
  boolean replaces(Fingerprint old) {
    long kept = inputs.stream().filter(old.inputs::contains).count();
    if (!old.texts.containsAll(texts)) {
      return kept == 0 || Math.max(inputs.size(), old.inputs.size()) - kept > 1;
    }
    return texts.isEmpty() && 2 * kept < old.inputs.size();
  }
}
