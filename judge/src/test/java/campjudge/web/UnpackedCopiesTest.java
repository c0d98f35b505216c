package campjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import campjudge.testing.Judge;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnpackedCopiesTest {
  @Test
  void onlyTheLatestCopyOfAZipStaysUnpacked(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    Files.createDirectory(judge.path("camp"));
    saveZip(judge, "1");
    var site = new Site(judge);
    try (site) {
      saveZip(judge, "22");
      Site.await("the old copy to go", () -> unpackedInputs(judge).equals(List.of("22.in")));
      Files.delete(judge.path("camp/p.zip"));
      Site.await("the last copy to go", () -> unpackedInputs(judge).isEmpty());
    }
  }

  private static void saveZip(Judge judge, String test) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(judge.path("next.zip")))) {
      for (String extension : List.of(".in", ".out")) {
        zip.putNextEntry(new ZipEntry(test + extension));
        zip.write("1\n".getBytes(UTF_8));
      }
    }
    Files.move(judge.path("next.zip"), judge.path("camp/p.zip"), ATOMIC_MOVE);
  }

  private static List<String> unpackedInputs(Judge judge) {
    List<String> names = new ArrayList<>();
    addInputs(judge.temporary().toFile(), names);
    return names;
  }

  /** Unlike Files.walk, it bears with folders that vanish meanwhile. */
  private static void addInputs(File file, List<String> names) {
    File[] children = file.listFiles();
    if (children != null) {
      List.of(children).forEach(child -> addInputs(child, names));
    } else if (file.getName().endsWith(".in")) {
      names.add(file.getName());
    }
  }
}
