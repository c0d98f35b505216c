package campjudge.language.java.child;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Keeps identity hash codes from deciding anything. A fresh JVM hands out the same ones every time
 * and a shared one does not, so a hash table of enums or plain objects would change its order.
 */
public final class HashOrder extends SharingRule {
  /** The linked and sorted ones have an order of their own. */
  private static final Set<String> TABLES =
      Set.of("java.util.HashMap", "java.util.HashSet", "java.util.Hashtable");

  private static final Set<String> MAYBE_TABLES = Set.of("java.util.Map", "java.util.Set");
  private static final Set<String> TABLE_COLLECTORS = Set.of("toSet", "toMap", "groupingBy");
  private static final Set<String> HASH_METHODS = Set.of("hashCode", "hash", "deepHashCode");

  /** Classes of the JDK whose hash code comes from their contents. */
  private static final Set<String> VALUES =
      Set.of(
          ("String Integer Long Short Byte Character Boolean Double Float BigInteger BigDecimal"
                  + " BitSet List ArrayList LinkedList Vector Stack Set HashSet TreeSet"
                  + " LinkedHashSet Map HashMap TreeMap LinkedHashMap Entry SimpleEntry"
                  + " SimpleImmutableEntry")
              .split(" ", -1));

  private boolean makesTable;
  private boolean hasIdentityKey;

  HashOrder(JavacTask task) {
    super(task);
  }

  @Override
  void inspect(TreePath path) {
    Tree tree = path.getLeaf();
    Element named = named(tree);
    if (named instanceof ExecutableElement method
        && method.getEnclosingElement() instanceof TypeElement owner
        && isInJdk(owner)) {
      String name = method.getSimpleName().toString();
      if (HASH_METHODS.contains(name) && !hashesValues(path, method)) {
        refuse("an identity hash code");
      }
      boolean table =
          method.getKind() == ElementKind.CONSTRUCTOR && TABLES.contains(owner.toString());
      makesTable |= table || TABLE_COLLECTORS.contains(name);
      // Only the interface that HashSet::new becomes tells what its keys are.
      hasIdentityKey |=
          table
              && tree instanceof MemberReferenceTree
              && !(typeOf(tree) instanceof DeclaredType target
                  && areValues(target.getTypeArguments(), new HashSet<>()));
    }
    // An interface that declares it may get Object's, and would hide that from the check above.
    if (tree instanceof MethodTree declared
        && declared.getName().contentEquals("hashCode")
        && declared.getBody() == null) {
      refuse("an identity hash code");
    }
    // The entries of a map are never hashed themselves.
    if (tree instanceof MethodInvocationTree call
        ? !isCalled(named(call.getMethodSelect()), "entrySet")
        : tree instanceof NewClassTree || tree instanceof ClassTree) {
      hasIdentityKey |= hasIdentityKey(typeOf(tree), new HashSet<>());
    }
    if (makesTable && hasIdentityKey) {
      refuse("a hash table in the order of identity hash codes");
    }
  }

  private boolean hashesValues(TreePath name, ExecutableElement method) {
    if (!(name.getParentPath().getLeaf() instanceof MethodInvocationTree call)
        || !call.getMethodSelect().equals(name.getLeaf())) {
      return false;
    }
    if (!method.getModifiers().contains(Modifier.STATIC)) {
      return name.getLeaf() instanceof MemberSelectTree select
          && isValue(typeOf(select.getExpression()), new HashSet<>());
    }
    boolean ofElements = fullName(method).startsWith("java.util.Arrays.");
    for (Tree argument : call.getArguments()) {
      TypeMirror type = typeOf(argument);
      for (int depth = 0;
          ofElements
              && type instanceof ArrayType array
              && (depth == 0 || isCalled(method, "deepHashCode"));
          depth++) {
        type = array.getComponentType();
      }
      if (!isValue(type, new HashSet<>())) {
        return false;
      }
    }
    return true;
  }

  /** Looks in the type, its arguments and, for the program's own classes, their superclasses. */
  private boolean hasIdentityKey(@Nullable TypeMirror type, Set<Element> seen) {
    if (!(type instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement of)) {
      return false;
    }
    List<? extends TypeMirror> arguments = declared.getTypeArguments();
    String name = of.getQualifiedName().toString();
    if ((TABLES.contains(name) || MAYBE_TABLES.contains(name))
        && (arguments.isEmpty() || !isValue(arguments.get(0), new HashSet<>()))) {
      return true;
    }
    return arguments.stream().anyMatch(argument -> hasIdentityKey(argument, seen))
        || (!isInJdk(of) && seen.add(of) && hasIdentityKey(of.getSuperclass(), seen));
  }

  private boolean areValues(List<? extends TypeMirror> all, Set<Element> seen) {
    return all.stream().allMatch(type -> isValue(type, seen));
  }

  /** A class's own hashCode is trusted, since this rule also checks whatever that calls. */
  private boolean isValue(@Nullable TypeMirror type, Set<Element> seen) {
    if (type instanceof WildcardType wildcard) {
      TypeMirror lower = wildcard.getSuperBound();
      return isValue(lower != null ? lower : wildcard.getExtendsBound(), seen);
    }
    if (!(type instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement of)) {
      return type != null && type.getKind().isPrimitive();
    }
    if (isInJdk(of)) {
      return VALUES.contains(of.getSimpleName().toString())
          && declared.getTypeArguments().size() == of.getTypeParameters().size()
          && areValues(declared.getTypeArguments(), seen);
    }
    if (of.getKind() == ElementKind.RECORD) {
      return !seen.add(of)
          || areValues(of.getRecordComponents().stream().map(Element::asType).toList(), seen);
    }
    return ElementFilter.methodsIn(of.getEnclosedElements()).stream()
        .anyMatch(method -> isCalled(method, "hashCode") && method.getParameters().isEmpty());
  }
}
