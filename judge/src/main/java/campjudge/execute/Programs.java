package campjudge.execute;

import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.store.Hash;
import campjudge.store.Json;
import campjudge.store.JudgeVersion;
import campjudge.store.Memo;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Compiles each source once, however many jobs ask for it, and remembers it between commands. */
final class Programs {
  /** The source gave no program. */
  static final class Uncompilable extends IOException {
    private static final long serialVersionUID = 1L;
    private final transient Report report;

    Uncompilable(Report report) {
      super(
          report instanceof Report.NotCompiled rejected
              ? rejected.message()
              : "the compiler ran too long");
      this.report = report;
    }

    Report report() {
      return report;
    }
  }

  /** A program, or else the compiler's message. */
  private record Loaded(@Nullable Program program, String message) {}

  private final Host host;
  private final Languages languages;
  private final boolean reuseCompiled;
  private final Map<Hash, Memo<Loaded>> loaded = new ConcurrentHashMap<>();

  Programs(Host host, Languages languages, boolean reuseCompiled) {
    this.host = host;
    this.languages = languages;
    this.reuseCompiled = reuseCompiled;
  }

  Program get(Source source) throws IOException, InterruptedException {
    Loaded known =
        loaded
            .computeIfAbsent(source.id(), unused -> new Memo<>())
            .get(
                () -> {
                  Language language = languages.named(source.language());
                  Compilation compilation = compile(language, source);
                  return compilation instanceof Compilation.Built built
                      ? new Loaded(language.load(source, built), "")
                      : new Loaded(null, ((Compilation.Rejected) compilation).message());
                });
    if (known.program() == null) {
      throw new Uncompilable(new Report.NotCompiled(known.message()));
    }
    return known.program();
  }

  private Compilation compile(Language language, Source source)
      throws IOException, InterruptedException {
    // An unconfined compiler may have read anything, so what it made is kept apart.
    Hash key =
        Hash.ofParts(
            "compiled",
            JudgeVersion.get().hex(),
            language.toolchain(),
            String.valueOf(host.confined()),
            source.id().hex());
    byte[] stored = reuseCompiled ? host.cache().get(key) : null;
    if (stored != null) {
      return Json.read(stored, Compilation.class);
    }
    try {
      Compilation compilation = language.compile(source);
      host.cache().put(key, Json.write(compilation));
      return compilation;
    } catch (TimeoutException e) {
      throw new Uncompilable(new Report.CompilerTimedOut());
    }
  }
}
