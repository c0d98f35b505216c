package campjudge.report.contest;

import campjudge.report.Phrase;
import java.time.LocalDate;
import java.time.ZoneId;

/**
 * When a report is written, and for whom.
 *
 * @param chinese if not, pages follow the browser, and spreadsheets hold both languages
 */
public record Edition(LocalDate date, boolean chinese) {
  public static Edition today(boolean chinese) {
    return new Edition(LocalDate.now(ZoneId.systemDefault()), chinese);
  }

  public Phrase dateLine() {
    return new Phrase("Report of " + date, "报告日期：" + date);
  }

  /** For a place that has no language switch. */
  public String words(Phrase phrase) {
    return chinese ? phrase.chinese() : phrase.both();
  }
}
