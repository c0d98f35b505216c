package campjudge.problem.format.cms;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.StockChecker;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Checkers;
import campjudge.problem.format.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** Checkers and managers as CMS runs them. TPS packages are made for CMS, and share this. */
public final class CmsPrograms {
  private CmsPrograms() {}

  /**
   * The source of the first of these programs that the package has. Its binary is never used.
   *
   * @param names such as {@code check/checker}
   */
  public static Optional<Tool> find(ProblemFolder folder, String... names) {
    for (String name : names) {
      Path binary = folder.root().resolve(name);
      String stem = binary.getFileName().toString();
      List<Path> sources =
          filesIn(folder, binary.resolveSibling("")).stream()
              .filter(file -> stemOf(file).equalsIgnoreCase(stem))
              .filter(file -> !file.toString().matches("(?is).*\\.(h|hpp|o|txt|md|out|bak)"))
              .sorted(Comparator.comparing(file -> !isSource(folder, file)))
              .toList();
      if (sources.isEmpty()) {
        continue;
      }
      Path first = sources.get(0);
      if (!isSource(folder, first)) {
        throw new BadInputException(first, CmsMessage.NO_SOURCE.with(stem));
      }
      if (sources.size() > 1 && isSource(folder, sources.get(1))) {
        throw new BadInputException(
            binary, CmsMessage.TWO_SOURCES.with(first.getFileName(), sources.get(1).getFileName()));
      }
      return Optional.of(Tools.of(folder, folder.file(first)));
    }
    return Optional.empty();
  }

  /** The program, or else CMS's own comparison. */
  public static Checker checker(Optional<Tool> program) {
    return program
        .map(tool -> Checkers.program(tool, Protocol.CMS))
        .orElse(new Checker.Stock(StockChecker.LCMP));
  }

  /**
   * A communication task with this manager.
   *
   * @param io {@code fifo_io} or {@code std_io}; if it is empty, {@code fifos} decides
   */
  public static TaskKind communication(
      Tool manager, YamlNode processes, YamlNode io, boolean fifos) {
    int count = processes.isEmpty() ? 1 : processes.as(Numbers::whole);
    if (count < 1 || count > TaskKind.Communication.MOST_PROCESSES) {
      throw processes.error(CmsMessage.PROCESSES.with(TaskKind.Communication.MOST_PROCESSES));
    }
    boolean named = io.isEmpty() ? fifos : io.oneOf(List.of("fifo_io", "std_io")).equals("fifo_io");
    return new TaskKind.Communication(
        manager,
        Protocol.CMS,
        count,
        named ? TaskKind.Communication.Style.FIFOS : TaskKind.Communication.Style.STREAMS);
  }

  /** CMS has the outputs of an output-only task named {@code output_TEST.txt}. */
  public static Rules withOutputNames(Rules rules, Group scoring) {
    if (!rules.kind().takesOutputs()) {
      return rules;
    }
    Map<Path, Rules.OutputName> names = new LinkedHashMap<>();
    for (TestCase test : scoring.tests()) {
      names.putIfAbsent(
          test.input(), new Rules.OutputName(test.input(), "output_" + test.name() + ".txt"));
    }
    return rules.with(own -> own.outputNames = List.copyOf(names.values()));
  }

  /** The total is rounded to {@code score_precision} decimals; more than nine change nothing. */
  public static Group.Policy rounding(int decimals) {
    return Group.Policy.RUN_ALL.roundedTo(Math.min(decimals, 9));
  }

  /** The files directly in a folder, which need not exist. */
  public static List<Path> filesIn(ProblemFolder folder, Path directory) {
    return Files.isDirectory(directory)
        ? folder.list(directory).stream().filter(Files::isRegularFile).toList()
        : List.of();
  }

  public static boolean isSource(ProblemFolder folder, Path file) {
    return folder.sources().isSource(file.getFileName().toString());
  }

  public static String stemOf(Path file) {
    return FilenameUtils.getBaseName(TypedNames.withoutAddedTxt(file.getFileName().toString()));
  }
}
