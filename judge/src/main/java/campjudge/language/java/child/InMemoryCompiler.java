package campjudge.language.java.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.Source;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles a submission with javac, from memory to memory. */
public final class InMemoryCompiler {
  private static final int MAX_MESSAGE = 8000;

  sealed interface Result {}

  record Classes(String mainClass, boolean lean, boolean shareable, List<ClassFile> files)
      implements Result {}

  /** Each is named like the judge's {@code CompileMessage}, which this process cannot load. */
  enum Cause {
    OUTPUT,
    NESTED_TOO_DEEPLY,
    NO_MAIN,
    SEVERAL_MAINS,
    LINE_NOT_UTF8
  }

  record Errors(Cause cause, String argument) implements Result {}

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager jdkFiles =
      javac.getStandardFileManager(null, Locale.ROOT, UTF_8);

  InMemoryCompiler() throws IOException {
    jdkFiles.setLocation(StandardLocation.CLASS_PATH, List.of());
    jdkFiles.setLocation(StandardLocation.SOURCE_PATH, List.of());
  }

  /**
   * @param entry the file whose main method starts the program, or empty
   * @param lean whether to compile for the lean runtime if the program is fit for it
   */
  Result compile(List<Text> sources, String entry, boolean lean) throws IOException {
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    try {
      return attempt(sources, entry, lean, diagnostics);
    } catch (RuntimeException | AssertionError | StackOverflowError e) {
      if (e instanceof StackOverflowError || e.getCause() instanceof StackOverflowError) {
        return new Errors(Cause.NESTED_TOO_DEEPLY, "");
      }
      // javac may fail while it recovers from an error that it has reported.
      return reported(diagnostics).orElseThrow(() -> new IllegalStateException(e));
    }
  }

  private Result attempt(
      List<Text> sources,
      String entry,
      boolean lean,
      DiagnosticCollector<JavaFileObject> diagnostics)
      throws IOException {
    List<ClassFile> classes = new ArrayList<>();
    // With -g, a NullPointerException names the variable.
    List<String> options =
        new ArrayList<>(List.of("-proc:none", "-g", "-Xlint:none", "-Xmaxerrs", "20"));
    if (lean) {
      options.add("-XDstringConcat=inline");
    }
    var task =
        (JavacTask)
            javac.getTask(
                Writer.nullWriter(),
                new Collector(jdkFiles, classes),
                diagnostics,
                options,
                null,
                sources);
    List<CompilationUnitTree> units = new ArrayList<>();
    task.parse().forEach(units::add);
    Optional<Errors> problem =
        Undecodable.find(task, units, errorsOf(diagnostics))
            .map(place -> new Errors(Cause.LINE_NOT_UTF8, place))
            .or(() -> reported(diagnostics));
    if (problem.isEmpty()) {
      task.analyze();
      if (entry.equals(Source.GRADER_ALONE)) {
        Optional<Errors> own =
            reported(
                errorsOf(diagnostics).stream().filter(error -> !mayLackSubmission(error)).toList());
        return own.isPresent() ? own.get() : new Classes("", false, false, List.of());
      }
      problem = reported(diagnostics);
    }
    if (problem.isPresent()) {
      return problem.get();
    }
    if (lean && !LeanFitness.isFit(task, units)) {
      return compile(sources, entry, false);
    }
    boolean shareable = lean && SharingRule.firstObstacle(task, units).isEmpty();
    List<String> mains = new EntryPoints(task, units, entry).names();
    task.generate();
    problem = reported(diagnostics);
    if (problem.isPresent()) {
      return problem.get();
    }
    return mains.size() == 1
        ? new Classes(mains.get(0), lean, shareable, classes)
        : new Errors(
            mains.isEmpty() ? Cause.NO_MAIN : Cause.SEVERAL_MAINS, String.join(", ", mains));
  }

  private static List<Diagnostic<? extends JavaFileObject>> errorsOf(
      DiagnosticCollector<JavaFileObject> diagnostics) {
    return diagnostics.getDiagnostics().stream()
        .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
        .toList();
  }

  private static boolean mayLackSubmission(Diagnostic<?> error) {
    return error
        .getCode()
        .matches(
            "compiler\\.err\\.(cant\\.resolve|doesnt\\.exist|method\\.does\\.not\\.override|import\\.static).*");
  }

  private static Optional<Errors> reported(DiagnosticCollector<JavaFileObject> diagnostics) {
    return reported(errorsOf(diagnostics));
  }

  private static Optional<Errors> reported(List<Diagnostic<? extends JavaFileObject>> errors) {
    String message = errors.stream().map(Object::toString).collect(Collectors.joining("\n"));
    return message.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Errors(
                Cause.OUTPUT, message.substring(0, Math.min(message.length(), MAX_MESSAGE))));
  }

  private static URI uriOf(String name) {
    try {
      return new URI("memory", null, "/" + name, null);
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** A source file whose public class may have any name. */
  static final class Text extends SimpleJavaFileObject {
    private final String name;
    private final String content;

    Text(String name, String content) {
      super(uriOf(name), Kind.SOURCE);
      this.name = name;
      this.content = content;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return content;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, kind);
    }
  }

  static final class ClassFile extends SimpleJavaFileObject {
    final String className;
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    ClassFile(String className) {
      super(uriOf(className), Kind.CLASS);
      this.className = className;
    }

    @Override
    public OutputStream openOutputStream() {
      return bytes;
    }
  }

  private static final class Collector extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final List<ClassFile> classes;

    Collector(StandardJavaFileManager jdkFiles, List<ClassFile> classes) {
      super(jdkFiles);
      this.classes = classes;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
      var file = new ClassFile(className);
      classes.add(file);
      return file;
    }
  }
}
