package campjudge.language.java;

import campjudge.language.java.child.AllowList;
import campjudge.language.java.child.CompilerServer;
import campjudge.language.java.child.EntryPoints;
import campjudge.language.java.child.HashOrder;
import campjudge.language.java.child.Idioms;
import campjudge.language.java.child.InMemoryCompiler;
import campjudge.language.java.child.JdkUse;
import campjudge.language.java.child.Launcher;
import campjudge.language.java.child.LeanFitness;
import campjudge.language.java.child.Redirection;
import campjudge.language.java.child.RepeatServer;
import campjudge.language.java.child.SharingRule;
import campjudge.language.java.child.SmallStackThread;
import campjudge.language.java.child.StandIns;
import campjudge.language.java.child.StockIdioms;
import campjudge.language.java.child.ThreadUse;
import campjudge.language.java.child.Training;
import campjudge.language.java.child.Undecodable;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.commons.io.IOUtils;

/** Copies out the judge's classes that run in other JVMs. */
final class ChildClasses {
  private static final List<Class<?>> OUTERMOST =
      List.of(
          Launcher.class,
          CompilerServer.class,
          InMemoryCompiler.class,
          EntryPoints.class,
          Undecodable.class,
          SharingRule.class,
          AllowList.class,
          JdkUse.class,
          ThreadUse.class,
          HashOrder.class,
          LeanFitness.class,
          RepeatServer.class,
          StandIns.class,
          SmallStackThread.class,
          Redirection.class,
          Training.class,
          StockIdioms.class,
          Idioms.class);

  private ChildClasses() {}

  static void writeJar(Path jar) throws IOException {
    try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Class<?> type : all()) {
        out.putNextEntry(new JarEntry(fileOf(type)));
        out.write(bytesOf(type));
      }
    }
  }

  static Path write(List<Class<?>> types, Path folder) throws IOException {
    for (Class<?> type : types) {
      Files.write(Workspace.placeIn(folder, fileOf(type)), bytesOf(type));
    }
    return folder;
  }

  static List<Class<?>> all() {
    return OUTERMOST.stream().flatMap(outer -> Arrays.stream(outer.getNestMembers())).toList();
  }

  private static String fileOf(Class<?> type) {
    return type.getName().replace('.', '/') + ".class";
  }

  private static byte[] bytesOf(Class<?> type) throws IOException {
    return IOUtils.resourceToByteArray("/" + fileOf(type));
  }
}
