package campjudge.language.java.child;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Allows a thread only as a way to get a big stack: it is joined at once, or starting it is the
 * last thing that {@code main} does. Two threads never work together, so none can win a race thanks
 * to a warm JVM.
 */
public final class ThreadUse extends SharingRule {
  private final TypeElement thread;
  private boolean callsMain;
  private boolean startsLast;

  ThreadUse(JavacTask task) {
    super(task);
    thread = elements.getTypeElement("java.lang.Thread");
  }

  @Override
  void inspect(TreePath path) {
    Tree tree = path.getLeaf();
    Element named = named(tree);
    if (named instanceof ExecutableElement && isCalled(named, "main")) {
      callsMain = true;
    } else if (isCalled(named, "start") && fullName(named).equals("java.lang.Thread.start")) {
      inspectStart(path);
    } else if (tree instanceof MethodTree
        && trees.getElement(path) instanceof ExecutableElement method
        && overridesMoreThanRun(method)) {
      refuse("overrides Thread." + method.getSimpleName());
    } else if (tree instanceof MemberReferenceTree reference
        && isThread(typeOf(reference.getQualifierExpression()))
        && isCalled(named, "<init>")) {
      refuse("a thread as a value");
    } else if (named != null && !(named instanceof TypeElement) && isThread(typeOf(tree))) {
      // As text, a thread shows its number, which counts the threads of earlier runs.
      Tree user = path.getParentPath().getLeaf();
      if (!(user instanceof MemberSelectTree
          || (user instanceof VariableTree && isThread(typeOf(user))))) {
        refuse("a thread as a value");
      }
    }
    if (callsMain && startsLast) {
      refuse("main goes on after Thread.start");
    }
  }

  private boolean isThread(@Nullable TypeMirror type) {
    return type != null
        && type.getKind() == TypeKind.DECLARED
        && types.isSubtype(type, thread.asType());
  }

  private boolean overridesMoreThanRun(ExecutableElement method) {
    return method.getEnclosingElement() instanceof TypeElement owner
        && isThread(owner.asType())
        && !isCalled(method, "run")
        && ElementFilter.methodsIn(thread.getEnclosedElements()).stream()
            .anyMatch(inherited -> elements.overrides(method, inherited, owner));
  }

  private void inspectStart(TreePath name) {
    TreePath statement = name.getParentPath().getParentPath();
    TreePath around = statement.getParentPath();
    if (name.getLeaf() instanceof MemberSelectTree start
        && statement.getLeaf() instanceof ExpressionStatementTree
        && around.getLeaf() instanceof BlockTree block) {
      List<? extends StatementTree> all = block.getStatements();
      int next = all.indexOf(statement.getLeaf()) + 1;
      if (next < all.size() && joins(all.get(next), start.getExpression())) {
        return;
      }
      if (next == all.size()
          && around.getParentPath().getLeaf() instanceof MethodTree method
          && method.getName().contentEquals("main")) {
        startsLast = true;
        return;
      }
    }
    refuse("threads that work together");
  }

  private boolean joins(StatementTree statement, Tree started) {
    if (statement instanceof TryTree attempt) {
      List<? extends StatementTree> body = attempt.getBlock().getStatements();
      return attempt.getResources().isEmpty() && !body.isEmpty() && joins(body.get(0), started);
    }
    return started instanceof IdentifierTree variable
        && statement instanceof ExpressionStatementTree line
        && line.getExpression() instanceof MethodInvocationTree call
        && call.getArguments().isEmpty()
        && call.getMethodSelect() instanceof MemberSelectTree method
        && method.getIdentifier().contentEquals("join")
        && method.getExpression() instanceof IdentifierTree joined
        && joined.getName().contentEquals(variable.getName());
  }
}
