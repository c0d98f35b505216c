package campjudge.language.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.Compilation;
import campjudge.language.CompileMessage;
import campjudge.language.Host;
import campjudge.language.Source;
import campjudge.language.ToolchainMessage;
import campjudge.language.java.child.CompilerServer;
import campjudge.message.JudgeException;
import campjudge.problem.ToolLimits;
import campjudge.sandbox.Access;
import campjudge.sandbox.Command;
import campjudge.sandbox.KillLimits;
import campjudge.sandbox.LongLivedChild;
import campjudge.sandbox.Outcome;
import campjudge.sandbox.Sandbox;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** A pool of sandboxed compilers that stay alive between submissions. */
final class WarmCompilers implements AutoCloseable {
  /**
   * A warm compiler is free again long before a new one would have started. This is its CPU time,
   * since a second compiler would only slow down a busy machine.
   */
  private static final long WAIT_FOR_IDLE_MS = 700;

  private static final long POLL_MS = 100;

  /** Elapsed time, after which a source starts again in a compiler of its own. */
  private static final long SHARED_MS = 10_000;

  private static final int MAX_FILE_NAME_BYTES = 255;

  private static final long MIN_HEAP_BYTES = 128L << 20;

  /** What a JVM needs beside its heap. */
  private static final long OVERHEAD_BYTES = 1L << 30;

  private final Host host;
  private final long defaultLimitMs;

  /** By the size of their heap. */
  private final Map<Long, BlockingQueue<LongLivedChild>> idle = new ConcurrentHashMap<>();

  private final Map<LongLivedChild, Long> heaps = new HashMap<>();
  private boolean closed;

  WarmCompilers(Host host, long defaultLimitMs) {
    this.host = host;
    this.defaultLimitMs = defaultLimitMs;
  }

  /**
   * @param lean whether to compile for a fast start, rather than exactly as javac does by default
   */
  Compilation compile(JavaRuntime runtime, Source source, boolean lean)
      throws IOException, InterruptedException, TimeoutException {
    JavaRuntime.Jvm jvm = runtime.forTools();
    ToolLimits stated = source.compilation();
    long timeLimitMs = Objects.requireNonNullElse(stated.timeMs(), defaultLimitMs);
    long memory = Objects.requireNonNullElse(stated.memoryBytes(), Compilation.MEMORY_BYTES);
    long heapBytes = Math.max(MIN_HEAP_BYTES, memory / 2);
    List<byte[]> texts = new ArrayList<>();
    for (Source.Part file : source.files()) {
      texts.add(host.blobs().read(file.content()));
    }
    LongLivedChild.Exchange<Compilation> exchange =
        (requests, replies) -> {
          requests.writeBoolean(lean);
          requests.writeUTF(source.entry());
          requests.writeInt(texts.size());
          for (int i = 0; i < texts.size(); i++) {
            requests.writeUTF(source.files().get(i).name());
            CompilerServer.writeBytes(requests, texts.get(i));
          }
          requests.flush();
          return readReply(replies);
        };
    try {
      try {
        return inShared(jvm, heapBytes, exchange, Math.min(SHARED_MS, timeLimitMs));
      } catch (TimeoutException slowOrStarved) {
        // In its own compiler the limit is on CPU time, so a busy machine causes no compile error.
        LongLivedChild own = start(host.sandbox(), jvm, heapBytes, timeLimitMs);
        try {
          return own.exchange(LongLivedChild.FOR_EVER_MS, exchange);
        } finally {
          discard(own);
        }
      }
    } catch (LongLivedChild.Died died) {
      Outcome.Ending ending = died.outcome().ending();
      if (ending.equals(JvmOptions.OUT_OF_MEMORY) || ending == Outcome.Exceeded.MEMORY) {
        return new Compilation.Rejected(CompileMessage.OUT_OF_MEMORY.with());
      }
      if (ending == Outcome.Exceeded.CPU || ending == Outcome.Exceeded.WALL) {
        throw new TimeoutException();
      }
      runtime.requireIntact();
      throw new JudgeException(ToolchainMessage.JAVAC_ENDED.with(died.reason()), died);
    }
  }

  private Compilation inShared(
      JavaRuntime.Jvm jvm,
      long heapBytes,
      LongLivedChild.Exchange<Compilation> exchange,
      long elapsedMs)
      throws IOException, InterruptedException, TimeoutException {
    BlockingQueue<LongLivedChild> free =
        idle.computeIfAbsent(heapBytes, unused -> new LinkedBlockingQueue<>());
    LongLivedChild compiler = take(jvm, heapBytes, free);
    try {
      Compilation result = compiler.exchange(elapsedMs, exchange);
      free.add(compiler);
      return result;
    } catch (IOException | InterruptedException | TimeoutException | RuntimeException e) {
      discard(compiler);
      throw e;
    }
  }

  private static Compilation readReply(DataInputStream reply) throws IOException {
    if (!reply.readBoolean()) {
      CompileMessage code = CompileMessage.valueOf(reply.readUTF());
      String argument = new String(CompilerServer.readBytes(reply), UTF_8);
      return new Compilation.Rejected(argument.isEmpty() ? code.with() : code.with(argument));
    }
    String entry = reply.readUTF();
    boolean portable = reply.readBoolean();
    boolean shareable = reply.readBoolean();
    List<Compilation.Output> files = new ArrayList<>();
    for (int left = reply.readInt(); left > 0; left--) {
      files.add(
          new Compilation.Output(
              reply.readUTF().replace('.', '/') + ".class", CompilerServer.readBytes(reply)));
    }
    if (files.stream()
        .flatMap(file -> Stream.of(file.name().split("/")))
        .anyMatch(name -> name.getBytes(UTF_8).length > MAX_FILE_NAME_BYTES)) {
      return new Compilation.Rejected(CompileMessage.NAME_TOO_LONG.with());
    }
    return new Compilation.Built(entry, portable, shareable, files);
  }

  private LongLivedChild take(
      JavaRuntime.Jvm jvm, long heapBytes, BlockingQueue<LongLivedChild> free)
      throws IOException, InterruptedException {
    Sandbox sandbox = host.sandbox();
    Map<LongLivedChild, Long> cpuBefore = new HashMap<>();
    while (true) {
      synchronized (this) {
        if (free.isEmpty() && !worthWaiting(heapBytes, cpuBefore)) {
          return start(sandbox, jvm, heapBytes, LongLivedChild.FOR_EVER_MS);
        }
      }
      LongLivedChild compiler = free.poll(POLL_MS, TimeUnit.MILLISECONDS);
      if (compiler != null) {
        return compiler;
      }
    }
  }

  /**
   * @param cpuBefore gains each compiler's CPU time when it is first seen
   */
  private boolean worthWaiting(long heapBytes, Map<LongLivedChild, Long> cpuBefore) {
    if (closed || !heaps.containsValue(heapBytes)) {
      return false;
    }
    for (LongLivedChild compiler : heaps.keySet()) {
      long cpuMs = compiler.cpuMs();
      if (cpuMs - cpuBefore.computeIfAbsent(compiler, unused -> cpuMs) > WAIT_FOR_IDLE_MS) {
        return false;
      }
    }
    return true;
  }

  private synchronized LongLivedChild start(
      Sandbox sandbox, JavaRuntime.Jvm jvm, long heapBytes, long cpuMs) throws IOException {
    if (closed) {
      throw new JudgeException(ToolchainMessage.STOPPING.with());
    }
    List<String> arguments = new ArrayList<>(jvm.arguments());
    arguments.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Xmx" + (heapBytes >> 20) + "m",
            "-Xmn48m",
            "-Xss64m",
            "-cp",
            jvm.classPath().toString(),
            CompilerServer.class.getName()));
    var access = new Access(Access.Profile.SINGLE_PROCESS, jvm.readable(), List.of());
    var killLimits =
        new KillLimits(
            cpuMs, 2 * cpuMs, heapBytes + OVERHEAD_BYTES, JvmOptions.NATIVE_STACK_BYTES, 1L << 20);
    var compiler =
        new LongLivedChild(
            sandbox,
            (in, out) ->
                new Command(arguments, List.of(), Path.of("/"), in, out, access, killLimits));
    heaps.put(compiler, heapBytes);
    return compiler;
  }

  private synchronized void discard(LongLivedChild compiler) {
    heaps.remove(compiler);
    compiler.close();
  }

  @Override
  public synchronized void close() {
    closed = true;
    heaps.keySet().forEach(LongLivedChild::close);
  }
}
