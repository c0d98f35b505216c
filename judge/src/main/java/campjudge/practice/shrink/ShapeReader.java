package campjudge.practice.shrink;

import static campjudge.practice.shrink.Piece.NO_AXIS;

import campjudge.practice.shrink.Piece.Count;
import campjudge.practice.shrink.Piece.Group;
import campjudge.practice.shrink.Piece.Index;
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
   * @param unexplained grows with each line that neither holds a count nor is counted, and each
   *     uneven table
   * @param parts how many lists and tables it has
   */
  record Reading(Piece input, int unexplained, int parts) {}

  /** A number in a header, which may turn out to be a count. */
  private record HeaderNumber(List<Piece> header, int column, int value) {
    int axis() {
      return header.get(column) instanceof Count count ? count.axis() : NO_AXIS;
    }
  }

  private final List<List<Piece>> lines;
  private final Style style;

  /** How many lines from each one on are as wide as it is. */
  private final int[] runs;

  private final List<HeaderNumber> open = new ArrayList<>();
  private int at;
  private int axes;
  private int unexplained;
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
    return input.map(piece -> new Reading(piece, unexplained, parts));
  }

  private Piece whole() {
    Group block = block(lines.size());
    boolean square = !lines.isEmpty() && runs[0] == lines.get(0).size();
    boolean readToTheEnd = parts == 0 && lines.size() > 3 && !square;
    return readToTheEnd ? Group.lines(axes++, block.items()) : block;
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
    Piece header = Group.line(NO_AXIS, List.of(new Count(count, axis)));
    return at == lines.size() && cases.size() == count
        ? Optional.of(Group.lines(NO_AXIS, List.of(header, Group.lines(axis, cases))))
        : Optional.empty();
  }

  private Group block(int end) {
    open.clear();
    List<Piece> items = new ArrayList<>();
    List<Group> headers = new ArrayList<>();
    while (at < end) {
      Optional<Piece> part = part(end);
      if (part.isPresent()) {
        parts++;
        items.add(part.get());
      } else if (style.cases() == Cases.ENDING_WITH_THEIR_COUNTS && !items.isEmpty()) {
        break;
      } else {
        Group line = header();
        headers.add(line);
        items.add(line);
      }
    }
    for (Group line : headers) {
      if (line.items().stream().noneMatch(Count.class::isInstance)) {
        unexplained += style.cases() == Cases.NONE ? 2 : 1;
      }
    }
    return Group.lines(NO_AXIS, items);
  }

  private Group header() {
    List<Piece> tokens = lines.get(at);
    boolean inTable = runs[at] > 1 || (at > 0 && runs[at - 1] > 1);
    at++;
    if ((tokens.size() > 3 || lines.size() == 1) && tokens.size() > 2 && countsItself(tokens)) {
      return selfCounted(tokens);
    }
    if (tokens.size() > WIDEST_HEADER) {
      return Group.line(inTable ? NO_AXIS : axes++, tokens);
    }
    List<Piece> header = new ArrayList<>(tokens);
    for (int i = 0; i < header.size() && open.size() < MOST_OPEN_COUNTS; i++) {
      if (natural(header.get(i)) > 0) {
        open.add(new HeaderNumber(header, i, natural(header.get(i))));
      }
    }
    return Group.line(NO_AXIS, header);
  }

  /** The list or table that starts here, if an open count describes one. */
  private Optional<Piece> part(int end) {
    int left = end - at;
    int run = Math.min(runs[at], left);
    Supplier<Optional<Piece>> exact =
        () -> findCount(false, n -> n == run || n == left).map(number -> table(number, 0));
    Supplier<Optional<Piece>> list = () -> list(false, 0);
    boolean reuse = style.cases() != Cases.ENDING_WITH_THEIR_COUNTS;
    return (style.linesFirst() ? exact.get().or(list) : list.get().or(exact))
        .or(() -> findCount(reuse, n -> n == run + 1 && run > 1).map(number -> table(number, 1)))
        .or(() -> findCount(false, n -> n < run).map(number -> table(number, 0)))
        .or(() -> list(reuse, 0))
        .or(() -> findCount(reuse, n -> n == run && run > 1).map(number -> table(number, 0)))
        .or(() -> lines.get(at).size() > 2 ? list(reuse, 1) : Optional.empty())
        .or(() -> findCount(reuse, n -> n == 2 && left == 1).map(number -> table(number, 1)));
  }

  private Optional<Piece> list(boolean reuse, int lag) {
    List<Piece> tokens = lines.get(at);
    Optional<Piece> list =
        findCount(reuse, n -> n == tokens.size() + lag)
            .<Piece>map(number -> new Group(true, bind(number), lag, permuted(tokens, number)))
            .or(
                () ->
                    findCount(reuse, n -> n == length(tokens))
                        .map(number -> string(tokens, number)));
    at += list.isPresent() ? 1 : 0;
    return list;
  }

  private static List<Piece> permuted(List<Piece> tokens, HeaderNumber number) {
    int[] values = tokens.stream().mapToInt(ShapeReader::natural).sorted().toArray();
    return values.length >= SHORTEST_PERMUTATION
            && IntStream.range(0, number.value)
                .allMatch(i -> i < values.length && values[i] == i + 1)
        ? tokens.stream().<Piece>map(token -> new Index(natural(token), number.axis())).toList()
        : tokens;
  }

  private Piece table(HeaderNumber height, int lag) {
    int axis = bind(height);
    int width = runs[at] >= height.value - lag ? lines.get(at).size() : -1;
    List<List<Piece>> rows = lines.subList(at, at + height.value - lag);
    at += rows.size();
    Function<List<Piece>, Piece> reader = rowReader(rows, width, height, lag);
    return new Group(false, axis, lag, rows.stream().map(reader).toList());
  }

  private Function<List<Piece>, Piece> rowReader(
      List<List<Piece>> rows, int width, HeaderNumber height, int lag) {
    if (width < 0 && rows.stream().allMatch(ShapeReader::countsItself)) {
      return this::selfCounted;
    }
    // Lines of mixed kinds may be as many as some count by chance.
    if (width < 0 || rows.stream().map(ShapeReader::startsWithNumber).distinct().count() > 1) {
      unexplained++;
    }
    if (style.countColumns() && lag == 0) {
      int length = length(rows.get(0));
      Optional<HeaderNumber> letters = findCount(true, n -> n == length && n > 1);
      if (letters.isPresent() && rows.stream().allMatch(row -> length(row) == length)) {
        return row -> string(row, letters.get());
      }
      Optional<HeaderNumber> columns = findCount(width > 1, n -> n == width);
      if (columns.isPresent()) {
        return row -> Group.line(bind(columns.get()), row);
      }
    }
    int highest =
        rows.stream()
            .flatMap(row -> row.stream().limit(2))
            .mapToInt(token -> width > 1 && natural(token) > 0 ? natural(token) : Integer.MAX_VALUE)
            .max()
            .orElse(Integer.MAX_VALUE);
    // A number far above the number of edges is more likely a capacity than a count of vertices.
    Optional<HeaderNumber> vertices =
        open.stream()
            .filter(number -> number.value >= highest && (lag == 1) == number.equals(height))
            .filter(number -> number.axis() != NO_AXIS || number.value <= 4L * rows.size() + 20)
            .findFirst();
    return row ->
        vertices.map(number -> edge(row, number)).orElseGet(() -> Group.line(NO_AXIS, row));
  }

  private Piece edge(List<Piece> row, HeaderNumber vertices) {
    List<Piece> tokens = new ArrayList<>(row);
    tokens.subList(0, 2).replaceAll(token -> new Index(natural(token), bind(vertices)));
    return Group.line(NO_AXIS, tokens);
  }

  private Piece string(List<Piece> row, HeaderNumber length) {
    return Group.line(NO_AXIS, List.of(new Word(((Word) row.get(0)).text(), bind(length))));
  }

  private Group selfCounted(List<Piece> row) {
    int axis = axes++;
    List<Piece> tokens = new ArrayList<>(row);
    tokens.set(0, new Count(row.size() - 1, axis));
    return new Group(true, axis, -1, tokens);
  }

  /** An open count that fits: one that describes nothing yet, or failing that any, if allowed. */
  private Optional<HeaderNumber> findCount(boolean reuse, IntPredicate fits) {
    HeaderNumber used = null;
    for (int i = 0; i < open.size(); i++) {
      HeaderNumber number = open.get(style.lastCountFirst() ? open.size() - 1 - i : i);
      if (fits.test(number.value)) {
        if (number.axis() == NO_AXIS) {
          return Optional.of(number);
        }
        used = reuse && used == null ? number : used;
      }
    }
    return Optional.ofNullable(used);
  }

  private int bind(HeaderNumber number) {
    if (number.axis() == NO_AXIS) {
      number.header.set(number.column, new Count(number.value, axes++));
    }
    return number.axis();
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
