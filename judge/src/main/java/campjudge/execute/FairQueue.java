package campjudge.execute;

import campjudge.language.Source;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Hands out the highest priority first; within it, owners take turns. An owner's jobs for one
 * program stay together.
 */
public final class FairQueue<T> {
  private record Entry<T>(T item, Job job) {}

  /** By priority, owner and program. */
  private final TreeMap<Integer, Map<String, Map<Source, Deque<Entry<T>>>>> waiting =
      new TreeMap<>();

  public synchronized void add(T item, Job job) {
    waiting
        .computeIfAbsent(job.priority(), unused -> new LinkedHashMap<>())
        .computeIfAbsent(job.owner(), unused -> new LinkedHashMap<>())
        .computeIfAbsent(job.task().source(), unused -> new ArrayDeque<>())
        .add(new Entry<>(item, job));
  }

  /**
   * The next item that may go, or null. The others keep their places.
   *
   * @param mayGo asked of one job for each owner and priority
   * @param isRunning such a program goes only if no other of its priority can
   */
  public synchronized @Nullable T poll(Predicate<Job> mayGo, Predicate<Source> isRunning) {
    for (Map<String, Map<Source, Deque<Entry<T>>>> owners : waiting.descendingMap().values()) {
      Job first = null;
      for (Map<Source, Deque<Entry<T>>> programs : owners.values()) {
        Job oldest = programs.values().iterator().next().element().job();
        if (mayGo.test(oldest)) {
          first = first == null ? oldest : first;
          for (Source program : programs.keySet()) {
            if (!isRunning.test(program)) {
              return remove(oldest, program);
            }
          }
        }
      }
      if (first != null) {
        return remove(first, first.task().source());
      }
    }
    return null;
  }

  /** Takes a program's next item at that job's priority, and sends its owner to the back. */
  private T remove(Job like, Source program) {
    var owners = Objects.requireNonNull(waiting.get(like.priority()));
    var programs = Objects.requireNonNull(owners.remove(like.owner()));
    Deque<Entry<T>> entries = Objects.requireNonNull(programs.get(program));
    T item = entries.remove().item();
    if (entries.isEmpty()) {
      programs.remove(program);
    }
    if (!programs.isEmpty()) {
      owners.put(like.owner(), programs);
    } else if (owners.isEmpty()) {
      waiting.remove(like.priority());
    }
    return item;
  }
}
