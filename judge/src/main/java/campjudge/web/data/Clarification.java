package campjudge.web.data;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A student's question with the coach's answer. An announcement is an answer without a question.
 *
 * @param asker null for an announcement, and once the account is removed
 * @param problem null if it is about none
 * @param question empty for an announcement
 * @param answer null until there is one
 */
public record Clarification(
    long id,
    @Nullable Account asker,
    @Nullable String problem,
    String question,
    Instant created,
    @Nullable Answer answer) {
  /** What the coach wrote. Each change of it has a higher version, and is unread again. */
  public record Answer(String text, boolean toAll, Instant written, int version) {}

  public boolean isAnnouncement() {
    return question.isEmpty();
  }

  public boolean isAskedBy(Account account) {
    return asker != null && asker.id() == account.id();
  }

  /** Names the answer as it is now, so that reading it does not mark a later one as read. */
  public String key() {
    return id + "." + (answer == null ? 0 : answer.version());
  }
}
