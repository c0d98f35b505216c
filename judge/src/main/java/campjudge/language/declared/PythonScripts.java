package campjudge.language.declared;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.store.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The judge's own Python code. */
final class PythonScripts {
  private static final String START = "sitecustomize.py";
  private static final String PATH = "PYTHONPATH=";

  private PythonScripts() {}

  static String syntaxCheck() {
    return read("check.py");
  }

  /** Puts the start-up code into a program's folder, and gives the environment that runs it. */
  static List<String> install(Path folder, List<String> environment) throws IOException {
    // Hidden, so that no source can have this name.
    Path script = Files.writeString(Workspace.placeIn(folder, ".start/" + START), read(START));
    List<String> changed = new ArrayList<>();
    var path = new StringBuilder(PATH).append(script.getParent());
    for (String variable : environment) {
      if (variable.startsWith(PATH)) {
        path.append(':').append(variable.substring(PATH.length()));
      } else {
        changed.add(variable);
      }
    }
    changed.add(path.toString());
    return changed;
  }

  private static String read(String name) {
    try (InputStream in = Objects.requireNonNull(PythonScripts.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
