package campjudge.web.coach;

import static java.util.stream.Collectors.joining;

import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Materials;
import campjudge.problem.Problem;
import campjudge.problem.StatementFile;
import campjudge.problem.Statements;
import campjudge.problem.TestCase;
import campjudge.report.Phrase;
import campjudge.web.camp.Catalog;
import campjudge.web.camp.Visibility;
import campjudge.web.data.ProblemSettings;
import campjudge.web.http.Frame;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How a problem was read, for the coach to check before students see it. */
public record ProblemReading(Frame frame, Visibility to, Catalog.Ready ready) {
  public static final Phrase NO_STATEMENT =
      new Phrase("No statement: students see only the samples.", "没有题面：学生只能看到样例。");

  /** A group of tests. Its name has those of the groups around it in front. */
  public record Subtask(String name, Group group) {}

  static void show(Request request) {
    request.render(
        "coach/reading",
        new ProblemReading(
            request.frame(),
            request.visibility(),
            readable(request, request.context().pathParam("problem"))));
  }

  static Catalog.Ready readable(Request request, String problem) {
    return request
        .camp()
        .catalog
        .find(problem)
        .orElseThrow(
            () ->
                request.camp().access.latest(problem).isEmpty()
                    ? Refusal.notFound()
                    : Refusal.conflict(
                        "This problem cannot be read now, or has left the folder. See the Coach page.",
                        "本题目前无法读取，或已被移走，请查看教练页面。"));
  }

  public static String path(String problem) {
    return "/coach/problems/" + Request.segment(problem);
  }

  /** The names of the files that students see as the statement. */
  public static List<String> statementFiles(Catalog.Ready ready, ProblemSettings settings) {
    Statements found = ready.problem().materials().statements();
    return found.shown(ready.name(), settings.statementFiles(ready.name())).stream()
        .map(StatementFile::name)
        .toList();
  }

  public static Phrase format(Problem problem) {
    String name = problem.materials().detected().map(Materials.Detected::format).orElse("");
    return switch (name) {
      case "bare" -> new Phrase("Bare folder", "纯数据文件夹");
      case "luogu" -> new Phrase("Luogu", "洛谷");
      case "hydro" -> same("Hydro");
      case "polygon" -> same("Polygon");
      default -> same(name.toUpperCase(Locale.ROOT));
    };
  }

  public List<Subtask> subtasks() {
    List<Subtask> found = new ArrayList<>();
    addSubtasks(ready.problem().scoring(), "", found);
    return found;
  }

  private static void addSubtasks(Group parent, String outer, List<Subtask> found) {
    for (var child : parent.children()) {
      if (child instanceof Group group) {
        String name = group.name().startsWith(outer) ? group.name() : outer + group.name();
        found.add(new Subtask(name, group));
        addSubtasks(group, name + "/", found);
      }
    }
  }

  public static Phrase rule(Group group) {
    return switch (group.aggregation()) {
      case SUM -> new Phrase("Sum", "加和");
      case MIN -> new Phrase("Lowest", "取最小值（捆绑）");
      case MAX -> new Phrase("Highest", "取最大值");
      case AVERAGE -> new Phrase("Mean", "取平均值");
      case PRODUCT -> new Phrase("Product", "按比例相乘");
      case LAST -> new Phrase("The last only", "只计最后一项");
    };
  }

  public List<Phrase> checkers() {
    return ready.problem().tests().stream()
        .map(TestCase::checker)
        .map(ProblemReading::words)
        .distinct()
        .toList();
  }

  private static Phrase words(Checker checker) {
    if (checker instanceof Checker.External external) {
      String programs =
          external.programs().stream()
                  .map(tool -> tool.path().getFileName().toString())
                  .collect(joining(", "))
              + " ("
              + lowerCase(external.protocol())
              + ")";
      return new Phrase("Program: " + programs, "Special Judge：" + programs);
    } else if (checker instanceof Checker.Tokens tokens) {
      return words(tokens);
    } else if (checker instanceof Checker.Stock stock) {
      return same("testlib: " + lowerCase(stock.checker()));
    } else if (checker instanceof Checker.Dmoj dmoj) {
      return same("DMOJ: " + lowerCase(dmoj.rule()));
    } else if (checker instanceof Checker.Lines) {
      return new Phrase(
          "Lines, ignoring blanks at line ends and empty lines at the end", "全文比较（忽略行末空格和文末空行）");
    } else if (checker instanceof Checker.WordLines) {
      return new Phrase("Words, line by line", "逐行按单词比较");
    } else if (checker instanceof Checker.Exact) {
      return new Phrase("Byte for byte", "逐字节比较");
    } else if (checker instanceof Checker.None) {
      return new Phrase("None: the interactor or manager decides", "无，由交互器判定");
    }
    return new Phrase("Lines, where every blank counts", "逐行严格比较（不忽略空格）");
  }

  private static Phrase words(Checker.Tokens tokens) {
    String english = "Tokens" + (tokens.caseSensitive() ? "" : ", in either case");
    String chinese = "按单词比较" + (tokens.caseSensitive() ? "" : "，忽略大小写");
    if (tokens.spaceSensitive()) {
      english += ", with the same blanks";
      chinese += "，空白须一致";
    }
    if (tokens.tolerance() != null) {
      String absolute = plain(tokens.tolerance().absolute());
      String relative = plain(tokens.tolerance().relative());
      english += "; numbers within " + absolute + " absolute or " + relative + " relative";
      chinese += "；实数允许绝对误差 " + absolute + " 或相对误差 " + relative;
    }
    return new Phrase(english, chinese);
  }

  private static String plain(double number) {
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : "∞";
  }

  private static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static Phrase same(String name) {
    return new Phrase(name, name);
  }
}
