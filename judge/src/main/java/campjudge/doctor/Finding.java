package campjudge.doctor;

import campjudge.message.Message;

/**
 * The result of one check of the machine.
 *
 * @param detail what was seen; unless all is well, also the fix
 */
public record Finding(String subject, State state, Message detail) {
  /** How a check came out. */
  public enum State {
    OK,
    /** The judge works, but not fully or not at full speed. */
    WARNING,
    FAILED
  }
}
