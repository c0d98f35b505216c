package campjudge.grade;

import campjudge.execute.Report;
import campjudge.store.Hash;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Remembers reports, under a key that names everything they depend on. */
public interface ReportStore {
  /** Remembers nothing. */
  ReportStore NONE =
      new ReportStore() {
        @Override
        public @Nullable Report get(Hash key) {
          return null;
        }

        @Override
        public void put(Hash key, Report report) {}

        @Override
        public void forget(Hash key) {}
      };

  @Nullable Report get(Hash key) throws IOException;

  void put(Hash key, Report report) throws IOException;

  void forget(Hash key) throws IOException;
}
