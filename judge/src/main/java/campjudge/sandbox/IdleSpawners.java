package campjudge.sandbox;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Restricted threads between two runs. Making one costs as much as a small test. */
final class IdleSpawners {
  private static final int MOST = 4 * Runtime.getRuntime().availableProcessors();

  private final Deque<Spawner> newestFirst = new ArrayDeque<>();

  /** One that has exactly these grants, or null. */
  synchronized @Nullable Spawner take(String grants) {
    for (Iterator<Spawner> all = newestFirst.iterator(); all.hasNext(); ) {
      Spawner spawner = all.next();
      if (grants.equals(spawner.grants())) {
        all.remove();
        if (spawner.claim()) {
          return spawner;
        }
      }
    }
    return null;
  }

  void add(Spawner spawner) {
    spawner.rest();
    Spawner oldest;
    synchronized (this) {
      newestFirst.addFirst(spawner);
      oldest = newestFirst.size() > MOST ? newestFirst.removeLast() : null;
    }
    if (oldest != null) {
      oldest.close();
    }
  }
}
