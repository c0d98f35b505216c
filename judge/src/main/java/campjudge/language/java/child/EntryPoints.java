package campjudge.language.java.child;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Finds the class to start, in the entry file if there is one: the only one with {@code main}, or
 * the file's own, or {@code Main}.
 */
public final class EntryPoints {
  private static final boolean HAS_INSTANCE_MAINS = Runtime.version().feature() >= 25;

  private record Candidate(String binaryName, String simpleName, boolean classic) {}

  private final JavacTask task;
  private final String onlyFile;
  private final TypeMirror stringArray;
  private final List<Candidate> candidates = new ArrayList<>();

  EntryPoints(JavacTask task, List<CompilationUnitTree> units, String entry) {
    this.task = task;
    onlyFile = units.size() == 1 ? units.get(0).getSourceFile().getName() : entry;
    stringArray =
        task.getTypes()
            .getArrayType(
                task.getElements()
                    .getTypeElement(
                        task.getElements().getModuleElement("java.base"), "java.lang.String")
                    .asType());
    for (CompilationUnitTree unit : units) {
      for (Tree declaration : unit.getTypeDecls()) {
        if (declaration instanceof ClassTree
            && (entry.isEmpty() || entry.equals(unit.getSourceFile().getName()))) {
          collect(
              (TypeElement)
                  Trees.instance(task).getElement(new TreePath(new TreePath(unit), declaration)));
        }
      }
    }
    // A helper's method that happens to be called main must not outrank the usual kind.
    prefer(Candidate::classic);
    prefer(candidate -> isNamedLikeFile(candidate.simpleName()));
    prefer(candidate -> candidate.simpleName().equals("Main"));
  }

  private boolean isNamedLikeFile(String simpleName) {
    return onlyFile.equalsIgnoreCase(simpleName + ".java");
  }

  private void collect(TypeElement type) {
    String name = type.getSimpleName().toString();
    // Only the expected class may inherit its main, or every subclass would be a rival.
    boolean mayInherit = name.equals("Main") || isNamedLikeFile(name);
    for (ExecutableElement method :
        ElementFilter.methodsIn(
            mayInherit ? task.getElements().getAllMembers(type) : type.getEnclosedElements())) {
      if (method.getSimpleName().contentEquals("main")
          && method.getReturnType().getKind() == TypeKind.VOID) {
        boolean takesArguments =
            method.getParameters().size() == 1
                && task.getTypes().isSameType(method.getParameters().get(0).asType(), stringArray);
        boolean classic =
            takesArguments
                && method.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC));
        boolean modern =
            (takesArguments || method.getParameters().isEmpty())
                && !method.getModifiers().contains(Modifier.PRIVATE);
        var candidate =
            new Candidate(task.getElements().getBinaryName(type).toString(), name, classic);
        if ((classic || (HAS_INSTANCE_MAINS && modern)) && !candidates.contains(candidate)) {
          candidates.add(candidate);
        }
      }
    }
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::collect);
  }

  private void prefer(Predicate<Candidate> better) {
    if (candidates.stream().anyMatch(better)) {
      candidates.removeIf(better.negate());
    }
  }

  /** The classes that are equally good to start. */
  List<String> names() {
    return candidates.stream().map(Candidate::binaryName).toList();
  }
}
