package campjudge.execute;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * Decides what may run on this machine. Work that is overdue goes on, but nobody else waits for it:
 * its slot is lent to other owners, and it no longer has the machine to itself.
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
    private final String owner;
    private boolean overdue;

    private Turn(Kind kind, String owner) {
      this.kind = kind;
      this.owner = owner;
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
        var alone = new Turn(Kind.ALONE, owner);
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
  synchronized void request(String owner, int priority, Consumer<Turn> start) {
    var turn = new Turn(Kind.SLOT, owner);
    queue.add(new Request(turn, start), owner, priority);
    admit(turn);
  }

  /** A turn that needs no slot, and waits only for repeats. */
  synchronized Turn beside() throws InterruptedException {
    while (isHeld() || isDraining()) {
      wait();
    }
    var turn = new Turn(Kind.BESIDE, "");
    running.add(turn);
    return turn;
  }

  private void admit(Turn changed) {
    // Between two repeats, the queue gets a turn.
    if (!isHeld() && (changed.kind == Kind.ALONE || !isDraining())) {
      Request next;
      while ((next = queue.poll(this::hasSlotFor)) != null) {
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

  private boolean hasSlotFor(String owner) {
    int taken = 0;
    int lent = 0;
    for (Turn turn : running) {
      boolean own = turn.owner.equals(owner);
      // Or one student's overlapping slow jobs could put a repeat off for good.
      if (own && turn.overdue && !owner.isEmpty() && !repeats.isEmpty()) {
        return false;
      }
      if (turn.kind != Kind.BESIDE) {
        if (turn.overdue && !own && lent < slots) {
          lent++;
        } else {
          taken++;
        }
      }
    }
    return taken < slots;
  }
}
