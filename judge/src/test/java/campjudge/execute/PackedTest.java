package campjudge.execute;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.language.Compilation;
import campjudge.language.declared.Declaration;
import campjudge.store.Hash;
import campjudge.store.Json;
import campjudge.store.Packed;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Random values of all that is cached, so that a component which cannot be packed is noticed. */
class PackedTest {
  private final Random random = new Random(1);

  @Test
  void tasksResultsAndDeclarationsComeBackEqual() throws Exception {
    for (int i = 0; i < 200; i++) {
      for (Class<?> type : List.of(Task.class, JobResult.class, Declaration.class)) {
        Object value = any(type, 0);
        assertEquals(value, unpacked(value, type));
      }
    }
  }

  @Test
  void compilationsKeepTheirBytes() throws Exception {
    for (int i = 0; i < 50; i++) {
      Object value = any(Compilation.class, 0);
      assertArrayEquals(Json.write(value), Json.write(unpacked(value, Compilation.class)));
    }
  }

  private static <T> T unpacked(Object value, Class<T> type) throws IOException {
    return Packed.read(Packed.write(type.cast(value), type), type);
  }

  private Object any(Type wanted, int depth) throws ReflectiveOperationException {
    if (wanted instanceof ParameterizedType list) {
      assertEquals(List.class, list.getRawType());
      List<Object> items = new ArrayList<>();
      for (int left = depth > 4 ? 0 : random.nextInt(3); left > 0; left--) {
        items.add(any(list.getActualTypeArguments()[0], depth + 1));
      }
      return items;
    }
    Class<?> type = (Class<?>) wanted;
    if (type == Hash.class) {
      return Hash.ofParts(String.valueOf(random.nextInt()));
    } else if (type == Path.class) {
      // A program that lies on the disk is not cached.
      return null;
    } else if (type.isEnum()) {
      return oneOf(type.getEnumConstants());
    } else if (type.isSealed()) {
      return any(oneOf(type.getPermittedSubclasses()), depth);
    } else if (type.isRecord()) {
      List<Class<?>> types = new ArrayList<>();
      List<Object> values = new ArrayList<>();
      for (RecordComponent component : type.getRecordComponents()) {
        types.add(component.getType());
        boolean nullable = component.getAnnotatedType().getAnnotations().length > 0;
        values.add(
            nullable && random.nextBoolean() ? null : any(component.getGenericType(), depth + 1));
      }
      return type.getConstructor(types.toArray(Class<?>[]::new)).newInstance(values.toArray());
    }
    return switch (type.getSimpleName()) {
      case "String" -> oneOf(new String[] {"", "a", "null", "答案\0\n😀"});
      case "byte[]" -> new byte[] {0, -1, (byte) random.nextInt()};
      case "boolean", "Boolean" -> random.nextBoolean();
      case "int", "Integer" -> random.nextInt();
      case "long", "Long" -> random.nextLong();
      case "double", "Double" -> oneOf(new Double[] {random.nextDouble(), -0.0, 1e300, Double.NaN});
      case "BigDecimal" -> BigDecimal.valueOf(random.nextLong(), random.nextInt(40) - 20);
      default -> throw new AssertionError("Packed does not know " + type);
    };
  }

  private <T> T oneOf(T[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
