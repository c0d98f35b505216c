package campjudge.web.follow;

import campjudge.store.Hash;
import campjudge.web.camp.Camp;
import campjudge.web.camp.Catalog;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Attempts;
import campjudge.web.data.Clarification;
import campjudge.web.data.Round;
import campjudge.web.http.Frame;
import campjudge.web.http.Request;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What every open page asks for every few seconds. The answer comes at once, so no tab holds one of
 * the browser's six connections, and the server keeps nothing that a restart would lose.
 *
 * @param stamp changes with the topics that the page follows. It is made only from what the viewer
 *     may see, so it does not tell when a hidden result arrives.
 * @param unread a student's new answers and announcements, or the questions that await the coach
 */
public record Updates(Frame frame, Instant now, Hash stamp, List<Clarification> unread) {
  private static final int RENEW_SECONDS = 30;

  /** What an element's {@code data-follows} may name. Every page follows {@code rounds}. */
  private enum Topic {
    PROBLEMS,
    SUBMISSIONS,
    QUESTIONS,
    /** For what changes too often to follow, such as a scoreboard. */
    TIME
  }

  static void show(Request request) {
    Visibility to = request.visibility();
    List<Clarification> unread = Questions.unread(request.camp(), to);
    List<String> state = new ArrayList<>();
    for (Round round : to.rounds()) {
      Instant now = to.now();
      state.add(
          List.of(round, round.hasStarted(now), round.isFrozen(now), round.hasEnded(now))
              .toString());
    }
    List<String> followed = List.of(request.query("follows").split(" ", -1));
    for (Topic topic : Topic.values()) {
      if (followed.contains(topic.name().toLowerCase(Locale.ROOT))) {
        state.add(state(topic, request.camp(), to, unread).toString());
      }
    }
    Hash stamp = Hash.ofParts(state.toArray(String[]::new));
    request.render("follow/updates", new Updates(request.frame(), Instant.now(), stamp, unread));
  }

  private static Object state(Topic topic, Camp camp, Visibility to, List<Clarification> unread) {
    boolean coach = to.viewer().coach();
    var own = new Attempts.Filter(null, to.viewer().id(), null, null);
    return switch (topic) {
      case PROBLEMS -> camp.problems(to).stream().map(Catalog.Ready::name).toList();
      case SUBMISSIONS ->
          coach
              ? camp.changes.stamp()
              : List.of(
                  camp.attempts.all(own).stream().map(to::shown).toList(),
                  camp.scoreboards.adjusted(to, own));
      case QUESTIONS -> List.of(Questions.shown(camp, to), unread);
      case TIME -> to.now().getEpochSecond() / RENEW_SECONDS;
    };
  }
}
