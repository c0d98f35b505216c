package campjudge.execute;

import campjudge.language.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The folder in which a program runs.
 *
 * @param files put there before it starts
 * @param inputFile the name under which it finds its input; null for standard input
 * @param outputFile the one file that it must write; null for standard output
 * @param writable whether the problem invites it to write files of its own there
 * @param outputToken the line that its output must start with, which is then removed; or null
 */
public record WorkingFolder(
    List<Source.Part> files,
    @Nullable String inputFile,
    @Nullable String outputFile,
    boolean writable,
    @Nullable String outputToken) {
  public static final WorkingFolder EMPTY = new WorkingFolder(List.of(), null, null, false, null);
}
