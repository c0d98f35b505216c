package campjudge.contest.handouts;

import campjudge.contest.Contest;
import campjudge.message.Message;
import java.util.List;
import java.util.Set;

/** A contest as it is set, before anybody has handed anything in. */
public record Paper(String title, List<Task> tasks, List<Message> notes) {
  /**
   * One problem.
   *
   * @param readmes those that the coach chose to show as its statement
   */
  public record Task(Contest.Slot slot, Place place, Set<String> readmes) {}

  /** Where a student's work goes. */
  public sealed interface Place {}

  /** It is submitted to the server, under any name. */
  public record OnServer() implements Place {}

  /**
   * It is left in the student's folder.
   *
   * @param ownFolder whether it is in a folder named after the problem
   * @param parts the sources, if the problem asks for several by name
   */
  public record InFolder(boolean ownFolder, List<String> parts) implements Place {}
}
