package campjudge.web.http;

import campjudge.report.Phrase;
import io.javalin.http.HttpStatus;

/** Ends a request with a status, and a page that says why. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public final HttpStatus status;
  public final transient Phrase reason;

  public Refusal(HttpStatus status, Phrase reason) {
    super(reason.english(), null, false, false);
    this.status = status;
    this.reason = reason;
  }

  /** A form that was filled in wrongly. The words name the cause and the fix. */
  public static Refusal badForm(String english, String chinese) {
    return new Refusal(HttpStatus.BAD_REQUEST, new Phrase(english, chinese));
  }

  /** A request that the camp's present state rules out. */
  public static Refusal conflict(String english, String chinese) {
    return new Refusal(HttpStatus.CONFLICT, new Phrase(english, chinese));
  }

  /** Also for what exists but is not the viewer's to see. */
  public static Refusal notFound() {
    return new Refusal(HttpStatus.NOT_FOUND, new Phrase("There is no such page.", "没有这个页面。"));
  }
}
