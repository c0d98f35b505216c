package campjudge.problem;

import java.util.List;
import java.util.Locale;

/** How a checker or an interactor is called, and how it answers. */
public enum Protocol {
  /** Exit status 42 or 43; {@code score.txt} holds points, {@code score_multiplier.txt} a share. */
  ICPC,
  /** Its {@code points} are a share of the test's score, or a percentage if above 1. */
  TESTLIB,
  /** As testlib, but its {@code points} are the test's score. */
  POLYGON,
  /** As testlib, but its {@code points} are always a percentage. */
  POLYGON_PERCENT,
  /** Writes a whole number of points, out of those that it is told, to a file. */
  LEMON,
  /** Takes input, answer and output; exit status 0 accepts. */
  HUSTOJ,
  /** Takes input and output; exit status 0 accepts. */
  QDUOJ,
  /** Takes input, answer and output; prints a share of the test's score. */
  CMS,
  /** Finds its files under fixed names; prints a percentage. */
  SYZOJ,
  /** As testlib, but its message decides, and its {@code points} are always a share. */
  LEMON_TESTLIB,
  /** As testlib, but its message decides, and may set the points with {@code score(N)}. */
  HYDRO_TESTLIB,
  /** As ICPC, but {@code score.txt} holds the points of an output that is rejected. */
  HYDRO_KATTIS,
  /** As QDUOJ, but every status except 0 rejects. */
  HYDRO_QDUOJ,
  /** As testlib, but its message decides, and its {@code points} are a share in hundredths. */
  UOJ,
  /** Takes input, output and answer; exit status 0 accepts and 1 rejects. */
  DMOJ,
  /** As DMOJ, but 2 rejects too, and 7 gives the share in a line {@code partial A/B}. */
  DMOJ_COCI;

  /** Those that {@code judge.yaml} can name. */
  public static final List<Protocol> NAMED =
      List.of(TESTLIB, CMS, LEMON, ICPC, HUSTOJ, QDUOJ, SYZOJ);

  /** Its name in {@code judge.yaml} and in messages. */
  public String label() {
    return this == ICPC ? "kattis" : name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  public boolean isTestlib() {
    return switch (this) {
      case TESTLIB, POLYGON, POLYGON_PERCENT, LEMON_TESTLIB, HYDRO_TESTLIB, UOJ -> true;
      default -> false;
    };
  }
}
