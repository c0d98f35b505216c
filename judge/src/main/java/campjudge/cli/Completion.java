package campjudge.cli;

import campjudge.store.Cache;
import picocli.AutoComplete;

/** Prints the completion script for bash and zsh, which the build puts in the archive. */
public final class Completion {
  private Completion() {}

  public static void main(String[] arguments) {
    String script =
        AutoComplete.bash("judge", JudgeCommand.parser(Console.ofProcess(), Cache.defaultRoot()));
    // Paths are left to the shell. Picocli's script expands them, which would run a student's
    // file name, such as $(command).java.
    System.out.print(script.replaceAll("(?m)^.*(compgen -f|type compopt).*\n", ""));
  }
}
