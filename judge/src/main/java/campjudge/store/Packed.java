package campjudge.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Records as bytes, for the cache and its keys. Starting {@link Json} would take a small grading a
 * tenth of a second. The bytes name no field, so only the same {@link JudgeVersion} can read them.
 */
public final class Packed {
  /** A record's components and constructor, or a sealed interface's members. */
  private record Shape(
      List<RecordComponent> components, @Nullable Constructor<?> maker, List<Class<?>> members) {}

  private static final Map<Class<?>, Shape> SHAPES = new ConcurrentHashMap<>();

  private Packed() {}

  public static <T> byte[] write(T value, Class<T> type) {
    var bytes = new ByteArrayOutputStream();
    try {
      write(value, type, new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(e);
    }
    return bytes.toByteArray();
  }

  public static <T> T read(byte[] bytes, Class<T> type) throws IOException {
    try {
      Object value = read(type, new DataInputStream(new ByteArrayInputStream(bytes)));
      return type.cast(Objects.requireNonNull(value));
    } catch (ReflectiveOperationException e) {
      throw new IOException(e);
    }
  }

  private static void write(@Nullable Object value, Type type, DataOutputStream out)
      throws IOException, ReflectiveOperationException {
    out.writeBoolean(value != null);
    if (value == null) {
      return;
    }
    if (value instanceof List<?> items) {
      out.writeInt(items.size());
      for (Object item : items) {
        write(item, itemType(type), out);
      }
    } else if (value instanceof Record || value instanceof Enum<?>) {
      writeOwn(value, (Class<?>) type, out);
    } else if (value instanceof byte[]
        || value instanceof String
        || value instanceof Number
        || value instanceof Boolean) {
      byte[] bytes = value instanceof byte[] given ? given : value.toString().getBytes(UTF_8);
      out.writeInt(bytes.length);
      out.write(bytes);
    } else {
      throw new IllegalArgumentException("cannot pack " + type);
    }
  }

  private static void writeOwn(Object value, Class<?> type, DataOutputStream out)
      throws IOException, ReflectiveOperationException {
    if (type.isEnum()) {
      out.writeShort(List.of(type.getEnumConstants()).indexOf(value));
    } else if (type.isRecord()) {
      for (RecordComponent component : shapeOf(type).components()) {
        write(component.getAccessor().invoke(value), component.getGenericType(), out);
      }
    } else {
      List<Class<?>> members = shapeOf(type).members();
      int index = 0;
      while (!members.get(index).isInstance(value)) {
        index++;
      }
      out.writeShort(index);
      writeOwn(value, members.get(index), out);
    }
  }

  private static @Nullable Object read(Type type, DataInputStream in)
      throws IOException, ReflectiveOperationException {
    if (!in.readBoolean()) {
      return null;
    }
    if (!(type instanceof Class<?> plain)) {
      List<@Nullable Object> items = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        items.add(read(itemType(type), in));
      }
      return Collections.unmodifiableList(items);
    }
    if (plain.isRecord() || plain.isEnum() || plain.isInterface()) {
      return readOwn(plain, in);
    }
    byte[] bytes = in.readNBytes(in.readInt());
    return plain == byte[].class ? bytes : parse(new String(bytes, UTF_8), plain);
  }

  private static Object readOwn(Class<?> type, DataInputStream in)
      throws IOException, ReflectiveOperationException {
    if (type.isEnum()) {
      return type.getEnumConstants()[in.readShort()];
    }
    Shape shape = shapeOf(type);
    if (shape.maker() == null) {
      return readOwn(shape.members().get(in.readShort()), in);
    }
    List<@Nullable Object> values = new ArrayList<>();
    for (RecordComponent component : shape.components()) {
      values.add(read(component.getGenericType(), in));
    }
    return shape.maker().newInstance(values.toArray());
  }

  private static Object parse(String text, Class<?> type) {
    return switch (type.getSimpleName()) {
      case "String" -> text;
      case "boolean", "Boolean" -> Boolean.valueOf(text);
      case "int", "Integer" -> Integer.valueOf(text);
      case "long", "Long" -> Long.valueOf(text);
      case "double", "Double" -> Double.valueOf(text);
      case "BigDecimal" -> new BigDecimal(text);
      default -> throw new IllegalArgumentException("cannot unpack " + type);
    };
  }

  private static Type itemType(Type list) {
    return ((ParameterizedType) list).getActualTypeArguments()[0];
  }

  /** Kept, since the JVM builds a class's description anew each time that it is asked. */
  private static Shape shapeOf(Class<?> type) throws NoSuchMethodException {
    Shape shape = SHAPES.get(type);
    if (shape == null) {
      shape =
          type.isRecord()
              ? recordShape(type)
              : new Shape(List.of(), null, List.of(type.getPermittedSubclasses()));
      SHAPES.put(type, shape);
    }
    return shape;
  }

  private static Shape recordShape(Class<?> type) throws NoSuchMethodException {
    List<RecordComponent> components = List.of(type.getRecordComponents());
    Class<?>[] types = components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
    return new Shape(components, type.getConstructor(types), List.of());
  }
}
