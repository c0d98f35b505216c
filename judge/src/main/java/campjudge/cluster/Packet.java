package campjudge.cluster;

import campjudge.execute.Job;
import campjudge.execute.JobResult;
import campjudge.message.Message;
import campjudge.store.Hash;
import java.util.List;

/** What travels through the broker. */
public sealed interface Packet {
  /** A job for a worker. It comes back to its inbox if the broker gives up on it. */
  record Order(long ticket, String inbox, Job job) implements Packet {}

  /** A worker's answer. */
  record Result(long ticket, JobResult report) implements Packet {}

  /** Asks for the piece of a file that starts at an offset. */
  record Want(Hash file, long offset, String inbox) implements Packet {}

  /** Part of a file. */
  @SuppressWarnings("ArrayRecordComponent")
  record Piece(Hash file, long offset, boolean last, byte[] bytes) implements Packet {}

  /**
   * Tells every worker that jobs are waiting for one with this environment. Its form must never
   * change.
   */
  record Need(String inbox, List<String> languages, String environment) implements Packet {
    Message languageList() {
      return Message.joined(ClusterMessage.ALL_OF, languages);
    }
  }

  /**
   * Why a worker takes no part, in English, as any version can show it. Its form must never change.
   */
  record Misfit(String reason) implements Packet {}
}
