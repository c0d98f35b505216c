package campjudge.language.java.child;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/**
 * One condition for a program's tests to share a JVM, checked on javac's analysed trees. When in
 * doubt a rule says no, which costs only time.
 */
public abstract class SharingRule extends TreePathScanner<Void, Void> {
  final Trees trees;
  final Elements elements;
  final Types types;
  private @Nullable String obstacle;

  SharingRule(JavacTask task) {
    trees = Trees.instance(task);
    elements = task.getElements();
    types = task.getTypes();
  }

  /** What keeps the program from sharing, in a few words for a developer. */
  static Optional<String> firstObstacle(JavacTask task, List<CompilationUnitTree> units) {
    for (SharingRule rule : List.of(new JdkUse(task), new ThreadUse(task), new HashOrder(task))) {
      for (CompilationUnitTree unit : units) {
        rule.scan(new TreePath(unit), null);
      }
      if (rule.obstacle != null) {
        return Optional.of(rule.obstacle);
      }
    }
    return Optional.empty();
  }

  /** An import that is never used leaves no trace in the program. */
  @Override
  public @Nullable Void visitImport(ImportTree node, Void unused) {
    return null;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, Void unused) {
    if (tree == null || obstacle != null) {
      return null;
    }
    inspect(pathTo(tree));
    return super.scan(tree, null);
  }

  /** Called for each node, before its children. */
  abstract void inspect(TreePath path);

  final void refuse(String reason) {
    obstacle = reason;
  }

  /** Good enough to ask javac about any node, since that looks only at the last one. */
  final TreePath pathTo(Tree tree) {
    return new TreePath(getCurrentPath(), tree);
  }

  /** The class or member that a name, a method reference or a {@code new} refers to. */
  final @Nullable Element named(Tree tree) {
    return switch (tree.getKind()) {
      case IDENTIFIER, MEMBER_SELECT, MEMBER_REFERENCE, NEW_CLASS -> trees.getElement(pathTo(tree));
      default -> null;
    };
  }

  final @Nullable TypeMirror typeOf(Tree tree) {
    return trees.getTypeMirror(pathTo(tree));
  }

  /** Javac's class of arrays, with their length and clone, is in no module of the JDK. */
  final boolean isInJdk(TypeElement type) {
    var module = elements.getModuleOf(type);
    return module != null && !module.isUnnamed();
  }

  /** Such as {@code java.lang.Thread.start}; empty for anything but a member of a class. */
  static String fullName(@Nullable Element member) {
    return member != null && member.getEnclosingElement() instanceof TypeElement owner
        ? owner.getQualifiedName() + "." + member.getSimpleName()
        : "";
  }

  static boolean isCalled(@Nullable Element element, String name) {
    return element != null && element.getSimpleName().contentEquals(name);
  }
}
