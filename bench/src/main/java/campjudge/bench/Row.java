package campjudge.bench;

import java.time.Duration;
import java.util.Locale;

/** One line of the results table. */
record Row(String measure, String judge, String baseline, String result) {
  static Row speedUp(String measure, Timing.Medians wall) {
    return of(measure, wall, String.format(Locale.ROOT, "%.2f× as fast", wall.baselineOverJudge()));
  }

  static Row surcharge(String measure, Timing.Medians cpu) {
    double percent = 100 * (1 / cpu.baselineOverJudge() - 1);
    return of(measure, cpu, String.format(Locale.ROOT, "%+.1f%% CPU", percent));
  }

  static Row withoutBaseline(String measure, Duration judge, String result) {
    return new Row(measure, seconds(judge), "–", result);
  }

  static Row of(String measure, Timing.Medians medians, String result) {
    return new Row(measure, seconds(medians.judge()), seconds(medians.baseline()), result);
  }

  private static String seconds(Duration duration) {
    return String.format(Locale.ROOT, "%.3f s", duration.toMillis() / 1000.0);
  }
}
