package campjudge.language.java.child;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.StringConcatException;
import java.lang.invoke.StringConcatFactory;
import java.util.List;

/** Adds to {@link Idioms} the string concatenation that javac writes unless told otherwise. */
public final class StockIdioms {
  private StockIdioms() {}

  public static void main(String[] arguments)
      throws IOException, InterruptedException, StringConcatException {
    Idioms.main(arguments);
    List<Class<?>> types = List.of(String.class, int.class, long.class, char.class, double.class);
    for (Class<?> first : types) {
      link("\u0001 ", first);
      for (Class<?> second : types) {
        link("\u0001 \u0001", first, second);
      }
    }
  }

  private static void link(String recipe, Class<?>... operands) throws StringConcatException {
    StringConcatFactory.makeConcatWithConstants(
        MethodHandles.lookup(), "concat", MethodType.methodType(String.class, operands), recipe);
  }
}
