package campjudge.bench;

import java.nio.file.Path;
import java.util.List;

/** A problem that is just a folder of {@code N.in} and {@code N.out} files. */
record BareFolder(Path path, List<Test> tests) {
  record Test(Path input, Path answer) {}
}
