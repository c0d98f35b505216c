package campjudge.execute;

import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.Program;
import campjudge.language.SecretFiles;
import campjudge.language.Source;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.store.Hash;
import campjudge.store.JudgeVersion;
import campjudge.store.Memo;
import campjudge.store.Packed;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Compiles each source once, however many jobs ask for it, and remembers it between commands. Only
 * the programs in use and the last few others keep their files.
 */
final class CompiledPrograms {
  /** The source gave no program. */
  static final class Uncompilable extends JudgeException {
    private static final long serialVersionUID = 1L;

    private final transient JobResult report;

    Uncompilable(JobResult report) {
      super(
          report instanceof JobResult.NotCompiled rejected
              ? rejected.reason()
              : RunMessage.COMPILER_TOO_SLOW.with());
      this.report = report;
    }

    JobResult report() {
      return report;
    }
  }

  /** A program whose files stay until this is closed. */
  final class Lease implements AutoCloseable {
    final Program program;
    private final Slot slot;

    private Lease(Program program, Slot slot) {
      this.program = program;
      this.slot = slot;
    }

    @Override
    public void close() throws IOException {
      giveBack(slot);
    }
  }

  /** A program, or else the compiler's message. */
  private record Loaded(@Nullable Program program, Message reason) {}

  /** A toolchain changes when one of its headers is edited. */
  private record Key(Source source, String toolchain) {}

  private final class Slot {
    final Path folder = host.workspace().newPath();
    final Memo<Loaded> loaded = new Memo<>();
    int borrowers;
  }

  private final Host host;
  private final Languages languages;
  private final boolean reuseCompiled;
  private final int kept;

  /** The least recently borrowed first. */
  private final Map<Key, Slot> slots = new LinkedHashMap<>(16, 0.75f, true);

  /**
   * @param kept how many programs may keep their files, unless more are in use
   */
  CompiledPrograms(Host host, Languages languages, boolean reuseCompiled, int kept) {
    this.host = host;
    this.languages = languages;
    this.reuseCompiled = reuseCompiled;
    this.kept = kept;
  }

  Lease borrow(Source source) throws IOException, InterruptedException {
    Slot slot = take(new Key(source, languages.named(source.language()).toolchain()));
    Lease lease = null;
    try {
      Loaded known = slot.loaded.get(() -> load(source, slot.folder));
      if (known.program() == null) {
        throw new Uncompilable(new JobResult.NotCompiled(known.reason()));
      }
      lease = new Lease(known.program(), slot);
      return lease;
    } finally {
      if (lease == null) {
        giveBack(slot);
      }
    }
  }

  private synchronized Slot take(Key key) {
    Slot slot = slots.computeIfAbsent(key, unused -> new Slot());
    slot.borrowers++;
    return slot;
  }

  private synchronized void giveBack(Slot returned) throws IOException {
    returned.borrowers--;
    for (Iterator<Slot> oldest = slots.values().iterator();
        slots.size() > kept && oldest.hasNext(); ) {
      Slot slot = oldest.next();
      if (slot.borrowers == 0) {
        oldest.remove();
        Workspace.delete(slot.folder);
      }
    }
  }

  private Loaded load(Source source, Path folder) throws IOException, InterruptedException {
    Language language = languages.named(source.language());
    Compilation compilation = compile(language, source);
    return compilation instanceof Compilation.Built built
        ? new Loaded(language.load(source, built, Files.createDirectories(folder)), Message.none())
        : new Loaded(null, ((Compilation.Rejected) compilation).reason());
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
      return Packed.read(stored, Compilation.class);
    }
    try {
      Compilation compilation = SecretFiles.compile(language, source, host.blobs());
      if (!(compilation instanceof Compilation.Built built)
          || (built.isInMemory() && host.cache().canHold(built.bytes()))) {
        host.cache().put(key, Packed.write(compilation, Compilation.class));
      }
      return compilation;
    } catch (TimeoutException e) {
      throw new Uncompilable(new JobResult.CompilerTimedOut());
    }
  }
}
