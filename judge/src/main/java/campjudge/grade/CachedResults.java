package campjudge.grade;

import campjudge.execute.JobResult;
import campjudge.store.Blobs;
import campjudge.store.Cache;
import campjudge.store.Hash;
import campjudge.store.Packed;
import java.io.IOException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** Keeps the results of jobs in the cache, with the outputs that they name. */
public final class CachedResults implements ResultStore {
  private final Cache cache;
  private final Blobs blobs;

  public CachedResults(Cache cache, Blobs blobs) {
    this.cache = cache;
    this.blobs = blobs;
  }

  @Override
  public @Nullable JobResult get(Hash key) throws IOException {
    byte[] stored = cache.get(key);
    JobResult result = stored == null ? null : Packed.read(stored, JobResult.class);
    if (result instanceof JobResult.Ran ran
        && ran.output() != null
        && !blobs.contains(ran.output())) {
      byte[] output = cache.get(ran.output());
      if (output == null) {
        return null;
      }
      blobs.add(output);
    }
    return result;
  }

  @Override
  public void put(Hash key, JobResult result) throws IOException {
    if (result instanceof JobResult.Ran ran
        && ran.output() != null
        && cache.canHold(Files.size(blobs.path(ran.output())))) {
      cache.put(ran.output(), blobs.read(ran.output()));
    }
    cache.put(key, Packed.write(result, JobResult.class));
  }

  @Override
  public void forget(Hash key) {
    cache.remove(key);
  }
}
