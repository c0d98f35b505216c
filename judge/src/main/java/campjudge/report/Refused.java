package campjudge.report;

import campjudge.message.Message;

/** One of a command's problems that it could do nothing with. */
public record Refused(String path, Message reason) {
  // BRIDGE
  public Refused(String path, String message) {
    this(path, Message.of(message));
  }
}
