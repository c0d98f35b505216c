package campjudge.cli;

import campjudge.store.Cache;
import picocli.AutoComplete;

/** Prints the completion script for bash and zsh, which the build puts in the archive. */
public final class Completion {
  private Completion() {}

  public static void main(String[] arguments) {
    System.out.print(
        AutoComplete.bash("judge", JudgeCommand.parser(Console.ofProcess(), Cache.defaultRoot())));
  }
}
