package campjudge.practice.shrink;

import static campjudge.practice.shrink.Piece.NO_AXIS;

import campjudge.practice.shrink.Piece.Count;
import campjudge.practice.shrink.Piece.Group;
import campjudge.practice.shrink.Piece.Place;
import campjudge.practice.shrink.Piece.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Guesses, in one pass over an input, which numbers count what. */
final class ShapeReader {
  private static final int WIDEST_HEADER = 5;
  private static final int MOST_OPEN_COUNTS = 8;
  private static final int SHORTEST_PERMUTATION = 4;

  /** Whether the first line counts test cases, and if so how each one's end is found. */
  enum Cases {
    NONE,
    OF_EQUAL_LENGTH,
    ENDING_WITH_THEIR_COUNTS
  }

  /** How to settle each kind of ambiguity. */
  record Style(Cases cases, boolean linesFirst, boolean countColumns, boolean lastCountFirst) {
    static List<Style> all() {
      return Arrays.stream(Cases.values())
          .flatMap(
              cases ->
                  IntStream.range(0, 8)
                      .mapToObj(i -> new Style(cases, (i & 1) == 0, (i & 2) == 0, (i & 4) != 0)))
          .toList();
    }
  }

  /**
   * An input with its axes.
   *
   * @param doubt grows with each line that neither holds a count nor is counted, and each uneven
   *     table
   * @param parts how many lists and tables it has
   */
  record Reading(Piece input, int doubt, int parts) {}

  /** A number in a header, which may turn out to be a count. */
  private static final class Slot {
    final List<Piece> header;
    final int column;
    final int value;
    int axis = NO_AXIS;

    Slot(List<Piece> header, int column, int value) {
      this.header = header;
      this.column = column;
      this.value = value;
    }
  }

  private final List<List<Piece>> lines;
  private final Style style;

  /** How many lines from each one on are as wide as it is. */
  private final int[] runs;

  private final List<Slot> open = new ArrayList<>();
  private int at;
  private int axes;
  private int doubt;
  private int parts;

  ShapeReader(List<List<Piece>> lines, Style style) {
    this.lines = lines;
    this.style = style;
    runs = new int[lines.size()];
    for (int i = runs.length - 1; i >= 0; i--) {
      runs[i] =
          i + 1 < runs.length && lines.get(i).size() == lines.get(i + 1).size()
              ? runs[i + 1] + 1
              : 1;
    }
  }

  Optional<Reading> read() {
    Optional<Piece> input = style.cases() == Cases.NONE ? Optional.of(whole()) : cases();
    return input.map(piece -> new Reading(piece, doubt, parts));
  }

  private Piece whole() {
    Group block = block(lines.size());
    boolean square = !lines.isEmpty() && runs[0] == lines.get(0).size();
    boolean readToTheEnd = parts == 0 && lines.size() > 3 && !square;
    return readToTheEnd ? new Group(false, axes++, 0, block.items()) : block;
  }

  private Optional<Piece> cases() {
    int count = lines.size() > 2 && lines.get(0).size() == 1 ? natural(lines.get(0).get(0)) : 0;
    int rest = lines.size() - 1;
    boolean equal = style.cases() == Cases.OF_EQUAL_LENGTH;
    if (count < 1 || count >= rest || (equal && rest % count != 0)) {
      return Optional.empty();
    }
    int axis = axes++;
    List<Piece> cases = new ArrayList<>();
    for (at = 1; at < lines.size() && cases.size() < count; ) {
      cases.add(block(equal ? at + rest / count : lines.size()));
    }
    Piece header = new Group(true, NO_AXIS, 0, List.of(new Count(count, axis)));
    return at == lines.size() && cases.size() == count
        ? Optional.of(
            new Group(false, NO_AXIS, 0, List.of(header, new Group(false, axis, 0, cases))))
        : Optional.empty();
  }

  private Group block(int end) {
    open.clear();
    List<Piece> items = new ArrayList<>();
    List<Group> uncounted = new ArrayList<>();
    while (at < end) {
      Optional<Piece> part = part(end);
      if (part.isPresent()) {
        parts++;
        items.add(part.get());
      } else if (style.cases() == Cases.ENDING_WITH_THEIR_COUNTS && !items.isEmpty()) {
        break;
      } else {
        Group line = header();
        uncounted.add(line);
        items.add(line);
      }
    }
    for (Group line : uncounted) {
      if (line.items().stream().noneMatch(Count.class::isInstance)) {
        doubt += style.cases() == Cases.NONE ? 2 : 1;
      }
    }
    return new Group(false, NO_AXIS, 0, items);
  }

  private Group header() {
    List<Piece> tokens = lines.get(at);
    boolean inTable = runs[at] > 1 || (at > 0 && runs[at - 1] > 1);
    at++;
    if ((tokens.size() > 3 || lines.size() == 1) && tokens.size() > 2 && countsItself(tokens)) {
      return selfCounted(tokens);
    }
    if (tokens.size() > WIDEST_HEADER) {
      return new Group(true, inTable ? NO_AXIS : axes++, 0, tokens);
    }
    List<Piece> header = new ArrayList<>(tokens);
    for (int i = 0; i < header.size() && open.size() < MOST_OPEN_COUNTS; i++) {
      if (natural(header.get(i)) > 0) {
        open.add(new Slot(header, i, natural(header.get(i))));
      }
    }
    return new Group(true, NO_AXIS, 0, header);
  }

  /** The list or table that starts here, if an open count describes one. */
  private Optional<Piece> part(int end) {
    int left = end - at;
    int run = Math.min(runs[at], left);
    Supplier<Optional<Piece>> exact =
        () -> unused(n -> n == run || n == left).map(slot -> table(slot, 0));
    Supplier<Optional<Piece>> list = () -> list(false, 0);
    boolean reuse = style.cases() != Cases.ENDING_WITH_THEIR_COUNTS;
    return (style.linesFirst() ? exact.get().or(list) : list.get().or(exact))
        .or(() -> slot(reuse, n -> n == run + 1 && run > 1).map(slot -> table(slot, 1)))
        .or(() -> unused(n -> n < run).map(slot -> table(slot, 0)))
        .or(() -> list(reuse, 0))
        .or(() -> slot(reuse, n -> n == run && run > 1).map(slot -> table(slot, 0)))
        .or(() -> lines.get(at).size() > 2 ? list(reuse, 1) : Optional.empty())
        .or(() -> slot(reuse, n -> n == 2 && left == 1).map(slot -> table(slot, 1)));
  }

  private Optional<Piece> list(boolean reuse, int lag) {
    List<Piece> tokens = lines.get(at);
    Optional<Piece> list =
        slot(reuse, n -> n == tokens.size() + lag)
            .<Piece>map(slot -> new Group(true, bind(slot), lag, permuted(tokens, slot)))
            .or(() -> slot(reuse, n -> n == length(tokens)).map(slot -> string(tokens, slot)));
    at += list.isPresent() ? 1 : 0;
    return list;
  }

  private static List<Piece> permuted(List<Piece> tokens, Slot slot) {
    int[] values = tokens.stream().mapToInt(ShapeReader::natural).sorted().toArray();
    return values.length >= SHORTEST_PERMUTATION
            && IntStream.range(0, slot.value).allMatch(i -> i < values.length && values[i] == i + 1)
        ? tokens.stream().<Piece>map(token -> new Place(natural(token), slot.axis)).toList()
        : tokens;
  }

  private Piece table(Slot height, int lag) {
    int axis = bind(height);
    int width = runs[at] >= height.value - lag ? lines.get(at).size() : -1;
    List<List<Piece>> rows = lines.subList(at, at + height.value - lag);
    at += rows.size();
    Function<List<Piece>, Piece> reader = rowReader(rows, width, height, lag);
    return new Group(false, axis, lag, rows.stream().map(reader).toList());
  }

  private Function<List<Piece>, Piece> rowReader(
      List<List<Piece>> rows, int width, Slot height, int lag) {
    if (width < 0 && rows.stream().allMatch(ShapeReader::countsItself)) {
      return this::selfCounted;
    }
    // Lines of mixed kinds may be as many as some count by chance.
    if (width < 0 || rows.stream().map(ShapeReader::startsWithNumber).distinct().count() > 1) {
      doubt++;
    }
    if (style.countColumns() && lag == 0) {
      int length = length(rows.get(0));
      Optional<Slot> letters = slot(true, n -> n == length && n > 1);
      if (letters.isPresent() && rows.stream().allMatch(row -> length(row) == length)) {
        return row -> string(row, letters.get());
      }
      Optional<Slot> columns = slot(width > 1, n -> n == width);
      if (columns.isPresent()) {
        return row -> new Group(true, bind(columns.get()), 0, row);
      }
    }
    int highest =
        rows.stream()
            .flatMap(row -> row.stream().limit(2))
            .mapToInt(token -> width > 1 && natural(token) > 0 ? natural(token) : Integer.MAX_VALUE)
            .max()
            .orElse(Integer.MAX_VALUE);
    // A number far above the number of edges is more likely a capacity than a count of vertices.
    Optional<Slot> vertices =
        open.stream()
            .filter(slot -> slot.value >= highest && (lag == 1) == slot.equals(height))
            .filter(slot -> slot.axis != NO_AXIS || slot.value <= 4L * rows.size() + 20)
            .findFirst();
    return row ->
        vertices.map(slot -> edge(row, slot)).orElseGet(() -> new Group(true, NO_AXIS, 0, row));
  }

  private Piece edge(List<Piece> row, Slot vertices) {
    List<Piece> tokens = new ArrayList<>(row);
    tokens.subList(0, 2).replaceAll(token -> new Place(natural(token), bind(vertices)));
    return new Group(true, NO_AXIS, 0, tokens);
  }

  private Piece string(List<Piece> row, Slot length) {
    return new Group(true, NO_AXIS, 0, List.of(new Word(((Word) row.get(0)).text(), bind(length))));
  }

  private Group selfCounted(List<Piece> row) {
    int axis = axes++;
    List<Piece> tokens = new ArrayList<>(row);
    tokens.set(0, new Count(row.size() - 1, axis));
    return new Group(true, axis, -1, tokens);
  }

  private Optional<Slot> unused(IntPredicate fits) {
    return slot(false, fits);
  }

  /** An open count that fits: one that describes nothing yet, or failing that any, if allowed. */
  private Optional<Slot> slot(boolean reuse, IntPredicate fits) {
    Slot used = null;
    for (int i = 0; i < open.size(); i++) {
      Slot slot = open.get(style.lastCountFirst() ? open.size() - 1 - i : i);
      if (fits.test(slot.value)) {
        if (slot.axis == NO_AXIS) {
          return Optional.of(slot);
        }
        used = reuse && used == null ? slot : used;
      }
    }
    return Optional.ofNullable(used);
  }

  private int bind(Slot slot) {
    if (slot.axis == NO_AXIS) {
      slot.axis = axes++;
      slot.header.set(slot.column, new Count(slot.value, slot.axis));
    }
    return slot.axis;
  }

  private static boolean startsWithNumber(List<Piece> row) {
    return !row.isEmpty() && row.get(0) instanceof Word word && Numbers.isNumber(word.text());
  }

  private static boolean countsItself(List<Piece> row) {
    return !row.isEmpty() && natural(row.get(0)) == row.size() - 1;
  }

  /** The length of a line's only token, or -1. */
  private static int length(List<Piece> row) {
    return row.size() == 1 && row.get(0) instanceof Word word ? word.text().length() : -1;
  }

  /** A token's value if it could be a count, or -1. */
  private static int natural(Piece token) {
    return token instanceof Word word ? Numbers.smallNatural(word.text()) : -1;
  }
}
