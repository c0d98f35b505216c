package campjudge.practice.shrink;

import campjudge.practice.shrink.Piece.Group;
import campjudge.practice.shrink.Piece.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The ways to read an input whose format is not known. */
final class InputShapes {
  private static final Pattern SPACE = Pattern.compile("\\s+");

  private InputShapes() {}

  /** The readings that explain the most lines, simplest first. Small counts are often ambiguous. */
  static List<Piece> likely(String text, Candidates candidates) throws InterruptedException {
    List<List<Piece>> lines = split(text);
    List<ShapeReader.Reading> best = new ArrayList<>();
    for (ShapeReader.Style style : ShapeReader.Style.all()) {
      candidates.checkTime();
      new ShapeReader(lines, style).read().ifPresent(reading -> keepBest(best, reading));
    }
    best.sort(Comparator.comparingInt(ShapeReader.Reading::parts));
    return best.stream().map(ShapeReader.Reading::input).toList();
  }

  private static void keepBest(List<ShapeReader.Reading> best, ShapeReader.Reading reading) {
    best.removeIf(other -> other.unexplained() > reading.unexplained());
    if (best.stream()
        .noneMatch(other -> other.unexplained() < reading.unexplained() || other.equals(reading))) {
      best.add(reading);
    }
  }

  /** Any line or token may go, and nothing is a count. */
  static Piece loose(String text) {
    List<Piece> lines = new ArrayList<>();
    split(text).forEach(tokens -> lines.add(Group.line(lines.size() + 1, tokens)));
    return Group.lines(0, lines);
  }

  /** Each line is one string, for a failure that depends on the spacing. */
  static Piece wholeLines(String text) {
    List<Piece> lines = new ArrayList<>();
    for (String line : List.of(text.split("\n"))) {
      lines.add(Group.line(Piece.NO_AXIS, List.of(new Word(line, Piece.NO_AXIS))));
    }
    return Group.lines(0, lines);
  }

  private static List<List<Piece>> split(String text) {
    Map<String, Piece> shared = new HashMap<>();
    return text.lines()
        .map(
            line ->
                SPACE
                    .splitAsStream(line)
                    .filter(token -> !token.isEmpty())
                    .map(token -> shared.computeIfAbsent(token, t -> new Word(t, Piece.NO_AXIS)))
                    .toList())
        .toList();
  }
}
