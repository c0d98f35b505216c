package campjudge.execute;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** Hands out the highest priority first; within it, owners take turns. */
public final class FairQueue<T> {
  private final TreeMap<Integer, LinkedHashMap<String, Deque<T>>> byPriority = new TreeMap<>();

  public synchronized boolean isEmpty() {
    return byPriority.isEmpty();
  }

  public synchronized void add(T item, String owner, int priority) {
    byPriority
        .computeIfAbsent(priority, unused -> new LinkedHashMap<>())
        .computeIfAbsent(owner, unused -> new ArrayDeque<>())
        .add(item);
  }

  /** Call at most once for each item added. */
  public synchronized T take() {
    Map<String, Deque<T>> turns = byPriority.lastEntry().getValue();
    Map.Entry<String, Deque<T>> next = turns.entrySet().iterator().next();
    String owner = next.getKey();
    Deque<T> waiting = next.getValue();
    T item = waiting.remove();
    turns.remove(owner);
    if (!waiting.isEmpty()) {
      turns.put(owner, waiting);
    } else if (turns.isEmpty()) {
      byPriority.pollLastEntry();
    }
    return item;
  }
}
