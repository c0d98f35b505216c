package campjudge.cluster;

import campjudge.execute.Job;
import campjudge.execute.JobResult;
import campjudge.message.Message;
import campjudge.store.Hash;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What travels through the broker. */
public sealed interface Packet {
  /**
   * Jobs for one worker, all for one source. It comes back to its inbox if the broker gives up on
   * it.
   */
  record Order(long number, String inbox, List<Item> items) implements Packet {}

  /** One job of an order. */
  record Item(long ticket, Job job) {}

  /**
   * What a worker has done of an order since it last said so.
   *
   * @param inbox the worker's
   * @param slots how many jobs the worker runs at once
   * @param slow whether the rest looks like much work
   */
  record Progress(long order, List<Result> results, String inbox, int slots, boolean slow)
      implements Packet {}

  /**
   * A worker's answer to one job.
   *
   * @param report null if the job was recalled
   */
  record Result(long ticket, @Nullable JobResult report) {}

  /** Asks a worker to give up jobs of the coordinator with this inbox. If it is lost, they run. */
  record Recall(String inbox, List<Long> tickets) implements Packet {}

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
  record Misfit(Message reason) implements Packet {}
}
