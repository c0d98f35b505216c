package campjudge.language.java;

import campjudge.language.Host;
import campjudge.language.ToolchainMessage;
import campjudge.language.java.child.Idioms;
import campjudge.language.java.child.Launcher;
import campjudge.language.java.child.StockIdioms;
import campjudge.language.java.child.Training;
import campjudge.message.JudgeException;
import campjudge.sandbox.Access;
import campjudge.sandbox.Command;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.KillLimits;
import campjudge.store.Hash;
import campjudge.store.JudgeVersion;
import campjudge.store.PreparedFolder;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is made once for each JDK: a small image that starts fast, and a class archive for each kind
 * of JVM that the judge starts. Any may be missing, which costs only time.
 */
final class JavaRuntime {
  private static final String JAR = "child.jar";
  private static final String IMAGE = "image";
  private static final String LAUNCHER = "launcher";
  private static final String LEAN_ARCHIVE = "lean.jsa";
  private static final String STOCK_ARCHIVE = "stock.jsa";
  private static final String COMPILER_ARCHIVE = "compiler.jsa";
  private static final Duration RETRY_PAUSE = Duration.ofMinutes(5);
  private static final KillLimits TOOL_LIMITS =
      new KillLimits(300_000, 300_000, 4L << 30, JvmOptions.NATIVE_STACK_BYTES, 1L << 30);

  /**
   * The start of a command line, our own part of its class path, and what it must be able to read.
   */
  record Jvm(List<String> arguments, Path classPath, List<Path> readable) {}

  /** Leaves nothing in the cache, so that a later command tries again. */
  private static final class NoImage extends IOException {
    private static final long serialVersionUID = 1L;
  }

  private final Host host;
  private final Jdk jdk;
  private final PreparedFolder prepared;
  private final PreparedFolder image;
  private volatile boolean hasImage;
  private volatile Instant nextTry = Instant.MIN;

  JavaRuntime(Host host, Jdk jdk) throws IOException, InterruptedException {
    this.host = host;
    this.jdk = jdk;
    Hash key =
        Hash.ofParts(
            JudgeVersion.get().hex(),
            jdk.identity(),
            jdk.home().toString(),
            Files.getLastModifiedTime(jdk.home().resolve("lib/modules")).toString());
    prepared = new PreparedFolder(host.cache(), key, this::prepare);
    image = new PreparedFolder(host.cache(), Hash.ofParts(IMAGE, key.hex()), this::prepareImage);
  }

  /** The full JDK, with all the child classes. */
  Jvm forTools() throws IOException, InterruptedException {
    return jvm(prepared.get(), jdk.tool("java"), COMPILER_ARCHIVE, JAR, jdk.files());
  }

  /** The full JDK, with only the launcher. */
  Jvm stock() throws IOException, InterruptedException {
    return jvm(prepared.get(), jdk.tool("java"), STOCK_ARCHIVE, LAUNCHER, jdk.files());
  }

  /** Null where this JDK could not make an image. */
  synchronized @Nullable Jvm lean() throws IOException, InterruptedException {
    if (Instant.now().isBefore(nextTry)) {
      return null;
    }
    try {
      // Opened too, since requireIntact asks about both.
      prepared.get();
      Path folder = image.get();
      hasImage = true;
      return jvm(folder, leanJava(folder), LEAN_ARCHIVE, LAUNCHER, List.of());
    } catch (NoImage failed) {
      hasImage = false;
      nextTry = Instant.now().plus(RETRY_PAUSE);
      return null;
    }
  }

  /** Call after a JVM failed: if its files went missing, the failure is ours. */
  void requireIntact() throws IOException {
    // Both are asked, since asking is what has a damaged one made again.
    boolean imageIntact = !hasImage || image.isIntact();
    if (!prepared.isIntact() || !imageIntact) {
      throw new JudgeException(ToolchainMessage.CACHE_CHANGED_FOR_JAVA.with());
    }
  }

  private static Jvm jvm(
      Path folder, String java, String archive, String classPath, List<Path> files) {
    List<String> arguments = new ArrayList<>(List.of(java));
    arguments.addAll(JvmOptions.COMMON);
    if (Files.exists(folder.resolve(archive))) {
      arguments.add("-XX:SharedArchiveFile=" + folder.resolve(archive));
    }
    List<Path> readable = new ArrayList<>(files);
    readable.add(folder);
    return new Jvm(arguments, folder.resolve(classPath), readable);
  }

  private static String leanJava(Path folder) {
    return folder.resolve(IMAGE).resolve("bin/java").toString();
  }

  private void prepare(Path folder) throws IOException, InterruptedException {
    Path jar = folder.resolve(JAR);
    ChildClasses.writeJar(jar);
    Path loose = unpackClasses(folder);
    archive(folder, jdk.tool("java"), Training.class, jar, COMPILER_ARCHIVE);
    archive(folder, jdk.tool("java"), StockIdioms.class, loose, STOCK_ARCHIVE);
    Workspace.delete(loose);
  }

  /** Writes the launcher, and gives a temporary folder of all the classes to train with. */
  private static Path unpackClasses(Path folder) throws IOException {
    // Opening a jar would cost each test a fifth of its start-up.
    ChildClasses.write(ChildClasses.all(), folder.resolve(LAUNCHER));
    return ChildClasses.write(ChildClasses.all(), folder.resolve("classes"));
  }

  private void prepareImage(Path folder) throws IOException, InterruptedException {
    List<String> link =
        new ArrayList<>(
            List.of(jdk.tool("jlink"), "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"));
    link.addAll(List.of("--add-modules", "java.base,jdk.charsets", "--output", IMAGE));
    if (!Files.isExecutable(Path.of(jdk.tool("jlink"))) || !succeeds(folder, link)) {
      throw new NoImage();
    }
    Path loose = unpackClasses(folder);
    archive(folder, leanJava(folder), Idioms.class, loose, LEAN_ARCHIVE);
    if (!Files.exists(folder.resolve(LEAN_ARCHIVE))) {
      throw new NoImage();
    }
    Workspace.delete(loose);
  }

  /**
   * Archives the classes that a training program loads, and no more, since Java 25 loads them all
   * at every start. The program's own are included only if they come from a jar.
   */
  private void archive(Path folder, String java, Class<?> training, Path classPath, String archive)
      throws IOException, InterruptedException {
    Path list = folder.resolve("classes.txt");
    List<String> train = new ArrayList<>(List.of(java));
    train.addAll(JvmOptions.COMMON);
    train.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Xshare:off",
            "-XX:DumpLoadedClassList=" + list,
            "-cp",
            classPath.toString(),
            Launcher.class.getName(),
            training.getName()));
    if (!succeeds(folder, train)) {
      return;
    }
    List<String> dump =
        new ArrayList<>(
            List.of(
                java,
                "-Xshare:dump",
                "-Xmx256m",
                "-XX:-UsePerfData",
                "-XX:SharedClassListFile=" + list,
                "-XX:SharedArchiveFile=" + folder.resolve(archive)));
    if (Files.isRegularFile(classPath)) {
      dump.addAll(List.of("-cp", classPath.toString()));
    }
    if (jdk.feature() >= 25) {
      dump.add("-XX:+AOTClassLinking");
    }
    if (!succeeds(folder, dump)) {
      Files.deleteIfExists(folder.resolve(archive));
    }
    Files.delete(list);
  }

  private boolean succeeds(Path folder, List<String> arguments)
      throws IOException, InterruptedException {
    var command =
        new Command(
            arguments,
            List.of(),
            folder,
            Endpoint.NOTHING,
            Endpoint.NOTHING,
            Access.TRUSTED,
            TOOL_LIMITS);
    boolean succeeded = host.sandbox().run(command).succeeded();
    if (!succeeded) {
      Host.requireSpace(folder);
    }
    return succeeded;
  }
}
