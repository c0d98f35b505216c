package campjudge.report.summary;

import campjudge.message.Code;
import campjudge.report.Phrase;

/** The words of a summary's pages, sheets and terminal table. */
public enum SummaryViewMessage implements Code {
  TITLE,
  HEADING,
  CONTESTS,
  MAXIMUM,
  ATTENDED,
  ABSENT,
  SOLVED,
  PENALTY,
  MEAN,
  MEAN_TOTAL,
  APPEALS_BELOW,
  NOTES_BELOW,
  PERCENT,
  PROGRESS,
  SCORE,
  CLASS_MEAN,
  RANK_CHART,
  SCORE_CHART,
  ABSENCE_RULE,
  CELL_RULE,
  LOWER_BOUNDS,
  MAY_RISE,
  APPEALS,
  APPEAL,
  DOWNLOAD,
  NO_ROUNDS,
  FROZEN_LEFT_OUT,
  FROZEN_INCLUDED;

  public Phrase phrase(Object... args) {
    return Phrase.of(with(args));
  }
}
