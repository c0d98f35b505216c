package campjudge.language.java.child;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a program behaves the same on the small image, compiled with inline string
 * concatenation, as it does on the full JDK. When in doubt it says no, which costs only time.
 */
public final class LeanFitness extends TreePathScanner<Void, Void> {
  private static final Set<String> PACKAGES =
      Set.of(
          "java.io",
          "java.lang",
          "java.math",
          "java.nio",
          "java.nio.channels",
          "java.nio.charset",
          "java.nio.file",
          "java.text",
          "java.util",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "java.util.concurrent.locks",
          "java.util.function",
          "java.util.regex",
          "java.util.stream");

  /** These find classes, providers or locale data by name. */
  private static final Set<String> LOOK_UP_BY_NAME =
      Set.of(
          "Class",
          "ClassLoader",
          "Module",
          "ModuleLayer",
          "Package",
          "ServiceLoader",
          "ResourceBundle",
          "Locale",
          "Builder",
          "Currency",
          "TimeZone",
          "FileSystems",
          "ObjectInputStream");

  private static final Set<String> HARMLESS_MEMBERS =
      Set.of(
          "ROOT", "US", "ENGLISH", "getDefault", "setDefault", "getName", "getSimpleName", "class");

  private static final Set<String> IMMUTABLE =
      Set.of(
          "java.lang.String",
          "java.lang.Integer",
          "java.lang.Long",
          "java.lang.Double",
          "java.lang.Character",
          "java.lang.Boolean",
          "java.math.BigInteger",
          "java.math.BigDecimal");

  private final Trees trees;
  private final Elements elements;
  private boolean fit = true;

  private LeanFitness(JavacTask task) {
    trees = Trees.instance(task);
    elements = task.getElements();
  }

  static boolean isFit(JavacTask task, List<CompilationUnitTree> units) {
    var scanner = new LeanFitness(task);
    units.forEach(unit -> scanner.scan(unit, null));
    return scanner.fit;
  }

  /** An import that is never used leaves no trace in the program. */
  @Override
  public @Nullable Void visitImport(ImportTree node, Void unused) {
    return null;
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree node, Void unused) {
    inspectName();
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree node, Void unused) {
    inspectName();
    return super.visitMemberSelect(node, null);
  }

  @Override
  public Void visitMemberReference(MemberReferenceTree node, Void unused) {
    inspectName();
    return super.visitMemberReference(node, null);
  }

  @Override
  public Void visitNewClass(NewClassTree node, Void unused) {
    inspectName();
    return super.visitNewClass(node, null);
  }

  private void inspectName() {
    Element named = trees.getElement(getCurrentPath());
    Element owner =
        named == null || named instanceof TypeElement ? named : named.getEnclosingElement();
    if (named == null || !(owner instanceof TypeElement type)) {
      return;
    }
    ModuleElement module = elements.getModuleOf(type);
    if (module == null || module.isUnnamed() || type.getSimpleName().contentEquals("Array")) {
      return;
    }
    String member = named.getSimpleName().toString();
    String packageName = elements.getPackageOf(type).getQualifiedName().toString();
    // Random inherits its bounded methods from another package.
    boolean inherited = member.startsWith("next") && packageName.equals("java.util.random");
    boolean looksUp =
        !named.equals(type)
            && LOOK_UP_BY_NAME.contains(type.getSimpleName().toString())
            && !HARMLESS_MEMBERS.contains(member);
    fit &=
        (inherited || PACKAGES.contains(packageName))
            && !looksUp
            && !member.equals("getAvailableLocales");
  }

  /**
   * Before Java 19, stock concatenation turns objects into text only after evaluating all operands.
   */
  @Override
  public Void visitBinary(BinaryTree node, Void unused) {
    if (node.getKind() == Tree.Kind.PLUS
        && !isAddition(getCurrentPath().getParentPath().getLeaf())) {
      inspectOperands(List.of(node));
    }
    return super.visitBinary(node, null);
  }

  @Override
  public Void visitCompoundAssignment(CompoundAssignmentTree node, Void unused) {
    if (node.getKind() == Tree.Kind.PLUS_ASSIGNMENT) {
      inspectOperands(List.of(node.getVariable(), node.getExpression()));
    }
    return super.visitCompoundAssignment(node, null);
  }

  private static boolean isAddition(Tree tree) {
    return tree.getKind() == Tree.Kind.PLUS;
  }

  private void inspectOperands(List<ExpressionTree> start) {
    Deque<ExpressionTree> pending = new ArrayDeque<>(start);
    boolean afterMutable = false;
    while (!pending.isEmpty()) {
      ExpressionTree operand = pending.pop();
      if (operand instanceof ParenthesizedTree inner) {
        pending.push(inner.getExpression());
      } else if (operand instanceof BinaryTree sum && isAddition(sum)) {
        pending.push(sum.getRightOperand());
        pending.push(sum.getLeftOperand());
      } else {
        fit &= !afterMutable || isBeyondToString(operand);
        TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), operand));
        afterMutable |=
            type == null || !(type.getKind().isPrimitive() || IMMUTABLE.contains(type.toString()));
      }
    }
  }

  /** Whether no toString can change the operand's value, or be changed by evaluating it. */
  private boolean isBeyondToString(ExpressionTree operand) {
    Element name = trees.getElement(new TreePath(getCurrentPath(), operand));
    return operand instanceof LiteralTree
        || (operand instanceof IdentifierTree && name != null && !name.getKind().isField());
  }
}
