package campjudge.web.camp;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Every time is in the server's zone, whatever a browser's clock says. */
public final class Times {
  public static final ZoneId ZONE = ZoneId.systemDefault();

  private static final DateTimeFormatter SHOWN =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss O", Locale.ROOT).withZone(ZONE);
  private static final DateTimeFormatter TYPED =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm", Locale.ROOT).withZone(ZONE);

  private Times() {}

  /** Such as {@code 2027-07-14 08:30:00 UTC+8}. */
  public static String shown(Instant time) {
    return SHOWN.format(time).replace("GMT", "UTC");
  }

  /** As a {@code datetime-local} field holds it. */
  public static String typed(Instant time) {
    return TYPED.format(time);
  }
}
