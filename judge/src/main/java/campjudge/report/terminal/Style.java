package campjudge.report.terminal;

import campjudge.grade.Verdict;

/** The colours of terminal output. */
public enum Style {
  BOLD(1),
  FAINT(2),
  RED(31),
  GREEN(32),
  YELLOW(33),
  MAGENTA(35);

  final int code;

  Style(int code) {
    this.code = code;
  }

  static Style of(Verdict verdict) {
    return switch (verdict) {
      case AC -> GREEN;
      case WA, RE, CE -> RED;
      case PA, TLE, MLE, OLE -> YELLOW;
      case JE -> MAGENTA;
      case SKIP -> FAINT;
    };
  }
}
