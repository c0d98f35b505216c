package campjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A submission that runs again and again in this JVM, so that the JIT has done its work. */
final class WarmProgram {
  private record Static(Field field, Object initial) {}

  private final Method main;
  private final List<Static> statics = new ArrayList<>();

  WarmProgram(Path source, String mainClass, Path scratch) throws IOException {
    Path classes = Files.createTempDirectory(scratch, "classes");
    try (Stream<Path> files = Files.walk(source)) {
      Stream<String> sources = files.filter(Files::isRegularFile).map(Path::toString);
      String[] arguments =
          Stream.concat(
                  Stream.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString()), sources)
              .toArray(String[]::new);
      if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0) {
        throw new BenchmarkFailure(source + " does not compile");
      }
      Class<?> type =
          new URLClassLoader(new URL[] {classes.toUri().toURL()}, null).loadClass(mainClass);
      main = type.getMethod("main", String[].class);
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
          field.setAccessible(true);
          statics.add(new Static(field, field.get(null)));
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    }
  }

  String run(String input) throws IOException {
    InputStream realIn = System.in;
    PrintStream realOut = System.out;
    var output = new ByteArrayOutputStream();
    try {
      for (Static state : statics) {
        state.field().set(null, copy(state.initial()));
      }
      System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
      System.setOut(new PrintStream(output, true, UTF_8));
      main.invoke(null, (Object) new String[0]);
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    } finally {
      System.setIn(realIn);
      System.setOut(realOut);
    }
    return output.toString(UTF_8);
  }

  private static Object copy(Object value) {
    if (value instanceof Object[] array) {
      Object[] copy = array.clone();
      Arrays.setAll(copy, i -> copy(array[i]));
      return copy;
    }
    return value instanceof int[] array ? array.clone() : value;
  }
}
