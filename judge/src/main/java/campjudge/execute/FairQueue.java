package campjudge.execute;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Hands out the highest priority first; within it, owners take turns. */
public final class FairQueue<T> {
  private final TreeMap<Integer, LinkedHashMap<String, Deque<T>>> byPriority = new TreeMap<>();

  public synchronized void add(T item, String owner, int priority) {
    byPriority
        .computeIfAbsent(priority, unused -> new LinkedHashMap<>())
        .computeIfAbsent(owner, unused -> new ArrayDeque<>())
        .add(item);
  }

  /** The next item of an owner that may go, or null. The other owners keep their places. */
  public synchronized @Nullable T poll(Predicate<String> mayGo) {
    for (int priority : byPriority.descendingKeySet()) {
      Map<String, Deque<T>> turns = Objects.requireNonNull(byPriority.get(priority));
      String owner = turns.keySet().stream().filter(mayGo).findFirst().orElse(null);
      if (owner != null) {
        Deque<T> waiting = Objects.requireNonNull(turns.remove(owner));
        T item = waiting.remove();
        if (!waiting.isEmpty()) {
          turns.put(owner, waiting);
        } else if (turns.isEmpty()) {
          byPriority.remove(priority);
        }
        return item;
      }
    }
    return null;
  }
}
