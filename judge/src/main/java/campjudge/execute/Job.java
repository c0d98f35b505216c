package campjudge.execute;

/**
 * A task and its place in the queue.
 *
 * @param owner owners take turns, so that one's flood does not delay the others; empty for a
 *     command's own work
 * @param priority higher goes first; below zero is the background, which has only idle cores
 * @param alone whether nothing else may run on its machine, for as long as its time limit
 */
public record Job(Task task, String owner, int priority, boolean alone) {
  public boolean isBackground() {
    return priority < 0;
  }
}
