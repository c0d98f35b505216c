package campjudge.practice.shrink;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A part of a test input. An axis is a number shared by everything that must grow and shrink
 * together, such as a count and the two lists that it describes.
 */
sealed interface Piece {
  int NO_AXIS = -1;

  /** A number or a string. On an axis, its length is that axis's size. */
  record Word(String text, int axis) implements Piece {}

  /** The size of an axis, written out. */
  record Count(int value, int axis) implements Piece {}

  /** A position on an axis, such as a vertex, counted from 1. */
  record Index(int value, int axis) implements Piece {}

  /**
   * The tokens of a line, or a run of lines.
   *
   * @param lag the axis's size less the number of items: 1 for a tree's edges, and -1 for a line
   *     that starts with its own count
   */
  record Group(boolean isLine, int axis, int lag, List<Piece> items) implements Piece {
    static Group line(int axis, List<Piece> tokens) {
      return new Group(true, axis, 0, tokens);
    }

    static Group lines(int axis, List<Piece> lines) {
      return new Group(false, axis, 0, lines);
    }

    Group with(List<Piece> others) {
      return new Group(isLine, axis, lag, others);
    }
  }

  /** With single spaces, and a newline after each line. */
  default String render() {
    var out = new StringBuilder();
    write(out);
    return out.toString();
  }

  private void write(StringBuilder out) {
    if (this instanceof Word word) {
      out.append(word.text());
    } else if (this instanceof Count count) {
      out.append(count.value());
    } else if (this instanceof Index index) {
      out.append(index.value());
    } else if (this instanceof Group group) {
      for (int i = 0; i < group.items().size(); i++) {
        out.append(i > 0 && group.isLine() ? " " : "");
        group.items().get(i).write(out);
      }
      out.append(group.isLine() ? "\n" : "");
    }
  }

  /** This piece and all within it, in reading order. */
  default void visit(Consumer<Piece> visitor) {
    visitor.accept(this);
    if (this instanceof Group group) {
      group.items().forEach(item -> item.visit(visitor));
    }
  }

  /** Replaces each token, in reading order. */
  default Piece mapTokens(UnaryOperator<Piece> change) {
    if (!(this instanceof Group group)) {
      return change.apply(this);
    }
    List<Piece> items = new ArrayList<>(group.items().size());
    group.items().forEach(item -> items.add(item.mapTokens(change)));
    return group.with(items);
  }

  default List<Word> words() {
    List<Word> words = new ArrayList<>();
    visit(
        piece -> {
          if (piece instanceof Word word) {
            words.add(word);
          }
        });
    return words;
  }

  /** The size of each axis, in reading order. */
  default Map<Integer, Integer> sizes() {
    Map<Integer, Integer> sizes = new LinkedHashMap<>();
    visit(
        piece -> {
          if (piece instanceof Count count) {
            sizes.put(count.axis(), count.value());
          } else if (piece instanceof Group group && group.axis() != NO_AXIS) {
            sizes.put(group.axis(), group.items().size() + group.lag());
          }
        });
    return sizes;
  }
}
