package campjudge.grade;

import campjudge.execute.JobResult;
import campjudge.store.Hash;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Remembers the results of jobs, under a key that names everything they depend on. */
public interface ResultStore {
  /** Remembers nothing. */
  ResultStore NONE =
      new ResultStore() {
        @Override
        public @Nullable JobResult get(Hash key) {
          return null;
        }

        @Override
        public void put(Hash key, JobResult result) {}

        @Override
        public void forget(Hash key) {}
      };

  @Nullable JobResult get(Hash key) throws IOException;

  void put(Hash key, JobResult result) throws IOException;

  void forget(Hash key) throws IOException;
}
