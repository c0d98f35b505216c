package campjudge.execute;

import campjudge.language.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides what may run on this machine. Work that is overdue goes on, but nobody else waits for it:
 * its slot is lent to other owners, and it no longer has the machine to itself. Nor does anyone
 * wait for work in the background.
 */
final class Turns {
  private enum Kind {
    SLOT,
    BESIDE,
    ALONE
  }

  /** Permission to run, until it is closed. */
  final class Turn implements AutoCloseable {
    private final Kind kind;
    private final @Nullable Job job;
    private boolean overdue;

    private Turn(Kind kind, @Nullable Job job) {
      this.kind = kind;
      this.job = job;
    }

    void markOverdue() {
      synchronized (Turns.this) {
        overdue = true;
        admit(this);
      }
    }

    /** Ends this turn, and waits for one in which nothing else runs. */
    Turn exchangeForAlone() throws InterruptedException {
      synchronized (Turns.this) {
        var alone = new Turn(Kind.ALONE, job);
        repeats.add(alone);
        close();
        try {
          while (!running.contains(alone)) {
            Turns.this.wait();
          }
        } catch (InterruptedException e) {
          alone.close();
          throw e;
        }
        return alone;
      }
    }

    @Override
    public void close() {
      synchronized (Turns.this) {
        if (running.remove(this) || repeats.remove(this)) {
          admit(this);
        }
      }
    }
  }

  private record Request(Turn turn, Consumer<Turn> start) {}

  private final int slots;
  private final FairQueue<Request> queue = new FairQueue<>();
  private final Deque<Turn> repeats = new ArrayDeque<>();
  private final List<Turn> running = new ArrayList<>();

  Turns(int slots) {
    this.slots = slots;
  }

  /**
   * Queues for a slot.
   *
   * @param start must hand the turn on and return at once
   */
  synchronized void request(Job job, Consumer<Turn> start) {
    var turn = new Turn(Kind.SLOT, job);
    queue.add(new Request(turn, start), job);
    admit(turn);
  }

  void request(String owner, int priority, Consumer<Turn> start) {
    request(new Job(new Task.Compile(new Source("", List.of())), owner, priority, false), start);
  }

  /** A turn that needs no slot. One goes on however busy the machine is; more need idle cores. */
  synchronized Turn beside() throws InterruptedException {
    while (isHeld() || isDraining() || isTooBusyForMoreBeside()) {
      wait();
    }
    var turn = new Turn(Kind.BESIDE, null);
    running.add(turn);
    return turn;
  }

  private boolean isTooBusyForMoreBeside() {
    long beside = running.stream().filter(turn -> turn.job == null).count();
    long urgent =
        running.stream().filter(turn -> turn.job != null && !turn.job.isBackground()).count();
    return beside > 0 && urgent > 0 && beside + urgent >= slots;
  }

  /** A second test of a program at once would cost it a second JVM. */
  private boolean isRunning(Source program) {
    for (Turn turn : running) {
      if (turn.job != null && turn.job.task().source().equals(program)) {
        return true;
      }
    }
    return false;
  }

  private void admit(Turn changed) {
    // Between two repeats, the queue gets a turn.
    if (!isHeld() && (changed.kind == Kind.ALONE || !isDraining())) {
      Request next;
      while ((next = queue.poll(this::hasSlotFor, this::isRunning)) != null) {
        running.add(next.turn());
        next.start().accept(next.turn());
      }
    }
    if (running.isEmpty() && !repeats.isEmpty()) {
      running.add(repeats.remove());
    }
    notifyAll();
  }

  private boolean isHeld() {
    return running.size() == 1 && running.get(0).kind == Kind.ALONE && !running.get(0).overdue;
  }

  /** Nothing starts before a repeat, provided that all that runs is about to end. */
  private boolean isDraining() {
    return !repeats.isEmpty() && running.stream().noneMatch(turn -> turn.overdue);
  }

  private boolean hasSlotFor(Job job) {
    int taken = 0;
    int lent = 0;
    for (Turn turn : running) {
      if (turn.job == null) {
        continue;
      }
      boolean own = turn.job.owner().equals(job.owner());
      // Or one student's overlapping slow jobs could put a repeat off for good.
      if (own && turn.overdue && !job.owner().isEmpty() && !repeats.isEmpty()) {
        return false;
      }
      boolean lends = (turn.overdue && !own) || turn.job.isBackground();
      if (lends && !job.isBackground() && lent < slots) {
        lent++;
      } else {
        taken++;
      }
    }
    return taken < slots;
  }
}
