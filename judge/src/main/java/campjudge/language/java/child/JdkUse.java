package campjudge.language.java.child;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModuleTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * Holds a program to the {@link AllowList}. What javac itself calls for lambdas, records, enums and
 * switches is linked anew for each class loader.
 */
public final class JdkUse extends SharingRule {
  private static final Set<String> PLAIN_BASES =
      Set.of("java.lang.Object", "java.lang.Enum", "java.lang.Record");

  JdkUse(JavacTask task) {
    super(task);
  }

  @Override
  void inspect(TreePath path) {
    Tree tree = path.getLeaf();
    Element named = named(tree);
    if (tree instanceof MethodTree method && method.getName().contentEquals("finalize")) {
      refuse("finalize");
    } else if (tree instanceof ModuleTree
        || (tree instanceof PackageTree own
            && own.getPackageName().toString().startsWith("campjudge"))) {
      refuse("a name of the JDK or the judge");
    } else if (tree instanceof ClassTree
        && trees.getElement(path) instanceof TypeElement type
        && lendsJdkMethods(type)) {
      refuse("an interface over a class of the JDK");
    } else if (named != null
        && !(named instanceof TypeElement)
        && named.getEnclosingElement() instanceof TypeElement owner
        && isInJdk(owner)
        && !isCalled(named, "class")
        && (!AllowList.allows(owner, named)
            || (isCalled(named, "getProperty") && !readsSteadyProperty(path)))) {
      refuse(fullName(named));
    }
  }

  /**
   * Whether the class may implement an interface of the program's with methods that it inherits
   * from the JDK. A call through that interface would name no member of the JDK.
   */
  private boolean lendsJdkMethods(TypeElement type) {
    TypeElement base = type;
    while (!isInJdk(base) && types.asElement(base.getSuperclass()) instanceof TypeElement above) {
      base = above;
    }
    return isInJdk(base)
        && !PLAIN_BASES.contains(base.getQualifiedName().toString())
        && type.getInterfaces().stream()
            .anyMatch(face -> !isInJdk((TypeElement) types.asElement(face)));
  }

  /** The JVM's own properties, which tell how it was started, all have a dot in their names. */
  private static boolean readsSteadyProperty(TreePath method) {
    return method.getParentPath().getLeaf() instanceof MethodInvocationTree call
        && call.getMethodSelect().equals(method.getLeaf())
        && call.getArguments().get(0) instanceof LiteralTree literal
        && literal.getValue() instanceof String key
        && (!key.contains(".") || key.equals("line.separator"));
  }
}
