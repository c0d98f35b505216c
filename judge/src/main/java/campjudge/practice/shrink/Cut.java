package campjudge.practice.shrink;

import campjudge.practice.shrink.Piece.Count;
import campjudge.practice.shrink.Piece.Group;
import campjudge.practice.shrink.Piece.Index;
import campjudge.practice.shrink.Piece.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes a range out of everything on one axis, and keeps counts and indices in step. */
final class Cut {
  /** What becomes of a line that names an index in the range. */
  enum LostEdges {
    DROP,
    MOVE_TO_NEIGHBOUR
  }

  private final int axis;
  private final int from;
  private final int to;
  private final LostEdges lostEdges;
  private final Map<Integer, Integer> sizes = new HashMap<>();
  private boolean consistent = true;

  Cut(int axis, int size, int from, int to, LostEdges lostEdges) {
    this.axis = axis;
    this.from = from;
    this.to = to;
    this.lostEdges = lostEdges;
    sizes.put(axis, size - (to - from));
  }

  /** Empty if the result would contradict itself, or bring a count below the least allowed. */
  Optional<Piece> applyTo(Piece input, int leastSize) {
    Piece rest =
        cut(input)
            .mapTokens(token -> token instanceof Count count ? recount(count, leastSize) : token);
    return consistent ? Optional.of(rest) : Optional.empty();
  }

  private Count recount(Count count, int leastSize) {
    int size = sizes.getOrDefault(count.axis(), count.value());
    consistent &= size >= Math.min(leastSize, count.value());
    return new Count(size, count.axis());
  }

  private Piece cut(Piece piece) {
    if (piece instanceof Word word && word.axis() == axis) {
      return new Word(word.text().substring(0, from) + word.text().substring(to), axis);
    }
    if (piece instanceof Index index && index.axis() == axis) {
      int value = index.value();
      return new Index(value > to ? value - (to - from) : Math.max(1, Math.min(value, from)), axis);
    }
    return piece instanceof Group group ? cutGroup(group) : piece;
  }

  private Group cutGroup(Group group) {
    List<Piece> items = new ArrayList<>(group.items());
    boolean hasEdges = !group.isLine() && !items.isEmpty() && isEdge(items.get(0));
    if (hasEdges && lostEdges == LostEdges.DROP) {
      items.removeIf(edge -> ((Group) edge).items().stream().anyMatch(this::isRemovedIndex));
    } else if (group.axis() == axis) {
      int start = Math.max(0, from - group.lag());
      int end = start + to - from;
      // Merging a tree's vertices would leave it with a cycle.
      consistent &= !hasEdges && end <= items.size();
      items.subList(start, Math.min(end, items.size())).clear();
    }
    if (group.isLine()
        && group.axis() == axis
        && items.stream().allMatch(Index.class::isInstance)) {
      renumberPermutation(items);
    } else {
      items.replaceAll(this::cut);
    }
    Group rest = group.with(items);
    consistent &= !isEdge(group) || isLoop(group) || !isLoop(rest);
    if (group.axis() != Piece.NO_AXIS) {
      int size = items.size() + group.lag();
      consistent &= sizes.computeIfAbsent(group.axis(), unused -> size) == size;
    }
    return rest;
  }

  private void renumberPermutation(List<Piece> items) {
    int[] sorted = items.stream().mapToInt(item -> ((Index) item).value()).sorted().toArray();
    items.replaceAll(
        item -> new Index(Arrays.binarySearch(sorted, ((Index) item).value()) + 1, axis));
  }

  private boolean isEdge(Piece piece) {
    return piece instanceof Group line
        && line.axis() == Piece.NO_AXIS
        && line.items().size() >= 2
        && line.items().get(0) instanceof Index index
        && index.axis() == axis;
  }

  private static boolean isLoop(Group edge) {
    return edge.items().get(0).equals(edge.items().get(1));
  }

  private boolean isRemovedIndex(Piece token) {
    return token instanceof Index index && index.value() > from && index.value() <= to;
  }
}
