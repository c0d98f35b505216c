package campjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a JVM holds, as seen from outside it. */
record Census(
    long descriptors,
    long threads,
    long children,
    long temporaryFiles,
    long heapKb,
    long residentKb) {
  static Census of(Process process, Path temporary, Jdk jdk)
      throws IOException, InterruptedException {
    String pid = String.valueOf(process.pid());
    Path proc = Path.of("/proc", pid);
    // Counted first, since a collection would close descriptors that were only forgotten.
    long descriptors = count(proc.resolve("fd"), 1);
    // The histogram counts only live objects.
    byte[] histogram =
        Commands.output(Commands.of(List.of(jdk.tool("jcmd"), pid, "GC.class_histogram")));
    return new Census(
        descriptors,
        count(proc.resolve("task"), 1),
        process.descendants().count(),
        count(temporary, Integer.MAX_VALUE),
        Long.parseLong(WebUser.find("Total +\\d+ +(\\d+)", new String(histogram, UTF_8))) >> 10,
        Long.parseLong(WebUser.find("VmRSS:\\s+(\\d+)", Files.readString(proc.resolve("status")))));
  }

  private static long count(Path folder, int depth) throws IOException {
    try (Stream<Path> files = Files.walk(folder, depth)) {
      return files.skip(1).count();
    }
  }
}
