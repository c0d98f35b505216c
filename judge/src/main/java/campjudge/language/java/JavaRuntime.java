package campjudge.language.java;

import campjudge.language.Host;
import campjudge.language.java.child.CompilerServer;
import campjudge.language.java.child.EntryPoints;
import campjudge.language.java.child.Idioms;
import campjudge.language.java.child.InMemoryCompiler;
import campjudge.language.java.child.Launcher;
import campjudge.language.java.child.LeanFitness;
import campjudge.language.java.child.Redirection;
import campjudge.language.java.child.RepeatServer;
import campjudge.language.java.child.StandIns;
import campjudge.language.java.child.Training;
import campjudge.language.java.child.Undecodable;
import campjudge.sandbox.Access;
import campjudge.sandbox.Budget;
import campjudge.sandbox.Command;
import campjudge.sandbox.Endpoint;
import campjudge.store.Hash;
import campjudge.store.PreparedFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * What is made once for each JDK: a small image that starts fast, and class archives for it and for
 * the full JDK. Either may be missing, which costs only time.
 */
final class JavaRuntime {
  private static final List<Class<?>> CHILD_CLASSES =
      List.of(
          Launcher.class,
          CompilerServer.class,
          InMemoryCompiler.class,
          EntryPoints.class,
          Undecodable.class,
          LeanFitness.class,
          RepeatServer.class,
          StandIns.class,
          Redirection.class,
          Training.class,
          Idioms.class);
  private static final String JAR = "child.jar";
  private static final String IMAGE = "image";
  private static final String LEAN_ARCHIVE = "lean.jsa";
  private static final String FULL_ARCHIVE = "full.jsa";
  private static final Budget TOOL_BUDGET =
      new Budget(300_000, 300_000, 4L << 30, JvmOptions.NATIVE_STACK_BYTES, 1L << 30);

  /** The start of a command line, and what that JVM must be able to read. */
  record Jvm(List<String> arguments, Path childJar, List<Path> readable) {}

  private final Host host;
  private final Jdk jdk;
  private final Map<String, byte[]> childClasses = new TreeMap<>();
  private final PreparedFolder prepared;

  JavaRuntime(Host host, Jdk jdk) throws IOException {
    this.host = host;
    this.jdk = jdk;
    List<String> key =
        new ArrayList<>(
            List.of(
                jdk.identity(),
                jdk.home().toString(),
                Files.getLastModifiedTime(jdk.home().resolve("lib/modules")).toString()));
    for (Class<?> outer : CHILD_CLASSES) {
      for (Class<?> member : outer.getNestMembers()) {
        String name = member.getName().replace('.', '/') + ".class";
        childClasses.put(name, IOUtils.resourceToByteArray("/" + name));
      }
    }
    childClasses.values().forEach(bytes -> key.add(Hash.of(bytes).hex()));
    prepared =
        new PreparedFolder(host.cache(), Hash.ofParts(key.toArray(String[]::new)), this::prepare);
  }

  Jvm full() throws IOException, InterruptedException {
    return jvm(prepared.get(), jdk.tool("java"), FULL_ARCHIVE, jdk.files());
  }

  /** Null where this JDK could not make an image. */
  @Nullable Jvm lean() throws IOException, InterruptedException {
    Path folder = prepared.get();
    return Files.exists(folder.resolve(LEAN_ARCHIVE))
        ? jvm(folder, leanJava(folder), LEAN_ARCHIVE, List.of())
        : null;
  }

  /** Call after a JVM failed: if its files went missing, the failure is ours. */
  void requireIntact() throws IOException {
    if (!prepared.isIntact()) {
      throw new IOException(
          "the cache was deleted or changed while Java was running from it: run the command again");
    }
  }

  private static Jvm jvm(Path folder, String java, String archive, List<Path> files) {
    List<String> arguments = new ArrayList<>(List.of(java));
    arguments.addAll(JvmOptions.COMMON);
    if (Files.exists(folder.resolve(archive))) {
      arguments.add("-XX:SharedArchiveFile=" + folder.resolve(archive));
    }
    List<Path> readable = new ArrayList<>(files);
    readable.add(folder);
    return new Jvm(arguments, folder.resolve(JAR), readable);
  }

  private static String leanJava(Path folder) {
    return folder.resolve(IMAGE).resolve("bin/java").toString();
  }

  private void prepare(Path folder) throws IOException, InterruptedException {
    try (var jar = new JarOutputStream(Files.newOutputStream(folder.resolve(JAR)))) {
      for (Map.Entry<String, byte[]> file : childClasses.entrySet()) {
        jar.putNextEntry(new JarEntry(file.getKey()));
        jar.write(file.getValue());
      }
    }
    archive(folder, jdk.tool("java"), Training.class, FULL_ARCHIVE);
    if (Files.isExecutable(Path.of(jdk.tool("jlink")))
        && succeeds(
            folder,
            List.of(
                jdk.tool("jlink"),
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:-UsePerfData",
                "--add-modules",
                "java.base,jdk.charsets",
                "--output",
                IMAGE))) {
      archive(folder, leanJava(folder), Idioms.class, LEAN_ARCHIVE);
    }
  }

  /** Archives the JDK's usual classes and those that a training program loads. */
  private void archive(Path folder, String java, Class<?> training, String archive)
      throws IOException, InterruptedException {
    Path list = folder.resolve("classes.txt");
    String jar = folder.resolve(JAR).toString();
    List<String> train = new ArrayList<>(List.of(java));
    train.addAll(JvmOptions.COMMON);
    train.addAll(
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Xshare:off",
            "-XX:DumpLoadedClassList=" + list,
            "-cp",
            jar,
            Launcher.class.getName(),
            training.getName()));
    if (!succeeds(folder, train)) {
      return;
    }
    Set<String> classes = new LinkedHashSet<>();
    for (Path file : List.of(jdk.home().resolve("lib/classlist"), list)) {
      if (Files.exists(file)) {
        // Each list numbers its classes, and the numbers would clash.
        Files.readAllLines(file).forEach(line -> classes.add(line.replaceFirst(" id: \\d+$", "")));
      }
    }
    Files.write(list, classes);
    List<String> dump =
        new ArrayList<>(
            List.of(
                java,
                "-Xshare:dump",
                "-Xmx256m",
                "-XX:-UsePerfData",
                "-XX:SharedClassListFile=" + list,
                "-XX:SharedArchiveFile=" + folder.resolve(archive),
                "-cp",
                jar));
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
            TOOL_BUDGET);
    boolean succeeded = host.sandbox().run(command).succeeded();
    if (!succeeded) {
      Host.requireSpace(folder);
    }
    return succeeded;
  }
}
