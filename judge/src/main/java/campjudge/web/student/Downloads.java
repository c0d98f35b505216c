package campjudge.web.student;

import campjudge.problem.NamedFile;
import campjudge.problem.TestCase;
import campjudge.web.camp.Catalog;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Attempt;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import org.apache.commons.io.FilenameUtils;

/** The files that students save: a problem's handouts, and their own submissions. */
final class Downloads {
  private Downloads() {}

  /** Without an output-only problem's inputs, which are too many to list and are in the zip. */
  static List<NamedFile> listed(Visibility to, Catalog.Ready ready) {
    Set<Path> inputs =
        ready.problem().tests().stream().map(TestCase::input).collect(Collectors.toSet());
    return ready.handouts().files().stream()
        .filter(file -> !inputs.contains(file.path()) && isOffered(to, ready, file))
        .toList();
  }

  static void handout(Request request) throws IOException {
    Catalog.Ready ready = request.problem();
    NamedFile file =
        ready.handouts().files().stream()
            .filter(each -> each.name().equals(request.context().pathParam("name")))
            .filter(each -> isOffered(request.visibility(), ready, each))
            .findFirst()
            .orElseThrow(Refusal::notFound);
    request.download(
        FilenameUtils.getName(file.name()),
        "application/octet-stream",
        Files.newInputStream(file.path()));
  }

  static void submission(Request request) {
    Attempt attempt = request.attempt();

    request.download(
        attempt.fileName(),
        "application/octet-stream",
        new ByteArrayInputStream(request.camp().attempts.source(attempt.id())));
  }

  private static boolean isOffered(Visibility to, Catalog.Ready ready, NamedFile file) {
    return Files.isRegularFile(file.path()) && ProblemPages.maySee(to, ready, file.path());
  }

  static void allHandouts(Request request) throws IOException {
    Catalog.Ready ready = request.problem();
    List<NamedFile> files = ready.handouts().files();
    Visibility to = request.visibility();
    if (files.isEmpty()) {
      throw Refusal.notFound();
    }
    if (!files.stream().allMatch(file -> isOffered(to, ready, file))) {
      throw Refusal.conflict("This problem is being updated. Try again soon.", "本题正在更新，请稍后重试。");
    }
    request.downloadZip(
        ready.name() + ".zip",
        zip -> {
          zip.setLevel(Deflater.BEST_SPEED);
          for (NamedFile file : files) {
            zip.putNextEntry(new ZipEntry(file.name()));
            Files.copy(file.path(), zip);
          }
        });
  }
}
