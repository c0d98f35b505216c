package campjudge.problem;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The checkers that come with testlib. Each skips a byte-order mark and whitespace at the end. */
public enum StockChecker {
  /** Tokens. */
  WCMP,
  /** Tokens, line by line. This is also Lemon's comparison mode 1. */
  LCMP,
  /** Exact lines. */
  FCMP,
  /** 64-bit integers. */
  NCMP,
  /** 64-bit integers in any order. */
  UNCMP,
  /** One 32-bit integer. */
  ICMP,
  /** One integer of any size. */
  HCMP,
  /** Numbers within 1e-4, absolutely or relatively. */
  RCMP4,
  /** Numbers within 1e-6, absolutely or relatively. */
  RCMP6,
  /** Numbers within 1e-9, absolutely or relatively. */
  RCMP9,
  /** One number within 1e-6, absolutely or relatively. */
  DCMP,
  /** One number within 1.5e-6. */
  RCMP,
  /** The same as {@link #RCMP}. */
  ACMP,
  /** Numbers within 1.5e-5. */
  RNCMP,
  /** One YES or NO, in any case. */
  YESNO,
  /** Any number of them. */
  NYESNO;

  /** The name as testlib spells it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static Optional<StockChecker> named(String label) {
    return Arrays.stream(values()).filter(stock -> stock.label().equals(label)).findFirst();
  }
}
