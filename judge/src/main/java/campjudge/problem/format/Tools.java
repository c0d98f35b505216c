package campjudge.problem.format;

import campjudge.problem.Tool;
import campjudge.problem.files.ProblemFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Gives a problem's programs the folders where it keeps their headers. */
public final class Tools {
  private Tools() {}

  /** A testlib.h in the problem's root serves every program that has no nearer one. */
  public static Tool of(ProblemFolder folder, Path program, Path... headerFolders) {
    List<Path> folders = new ArrayList<>(List.of(headerFolders));
    if (folder.has("testlib.h")) {
      folders.add(folder.root());
    }
    return new Tool(program, List.copyOf(folders));
  }
}
