package campjudge.report.contest;

import static java.util.Objects.requireNonNull;

import campjudge.contest.Standings;
import campjudge.contest.Standings.Column;
import campjudge.contest.Standings.Entry;
import campjudge.contest.Standings.Row;
import campjudge.contest.Standings.SourceText;
import campjudge.contest.similar.CopyDetection;
import campjudge.contest.similar.Similarities;
import campjudge.contest.similar.Similarities.Pair;
import campjudge.contest.similar.Similarities.Passage;
import campjudge.contest.similar.Similarities.Span;
import campjudge.report.Phrase;
import campjudge.report.contest.ContestFiles.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The coach's page of similar programs. It is never among the files of a report. */
public record SimilarPage(String title, Similarities found, List<Shown> pairs) {
  public static final Phrase HEADING = new Phrase("Similar programs", "代码查重");

  private static final String FILE = "similar.html";

  /** A large ring has many pairs. Beyond these, a pair's sources are shown only if one is new. */
  private static final int ALWAYS_SHOWN = 100;

  /** A pair, with its two sources or with none. */
  public record Shown(Pair pair, List<Side> sides) {}

  /** One student's program. */
  public record Side(String contestant, Entry entry, List<Listing> files) {}

  /** One file, as lines of pieces. */
  public record Listing(String name, List<List<Piece>> lines) {}

  /**
   * Text within a line.
   *
   * @param passage the number of the shared part that it is in, from 1; or else 0
   * @param opens whether that part starts here
   */
  public record Piece(String text, int passage, boolean opens) {}

  public static SimilarPage of(Standings standings, Similarities found) throws IOException {
    Map<String, Row> rows = new HashMap<>();
    standings.ranking().forEach(row -> rows.put(row.contestant(), row));
    List<String> problems = standings.problems().stream().map(Column::name).toList();
    Set<List<String>> seen = new HashSet<>();
    List<Shown> pairs = new ArrayList<>();
    for (Pair pair : found.pairs()) {
      int column = problems.indexOf(pair.problem());
      boolean isNew =
          seen.addAll(
              List.of(
                  List.of(pair.problem(), pair.first()), List.of(pair.problem(), pair.second())));
      List<Side> sides = new ArrayList<>();
      if (isNew || pairs.size() < ALWAYS_SHOWN) {
        sides.add(side(requireNonNull(rows.get(pair.first())), column, pair, Passage::first));
        sides.add(side(requireNonNull(rows.get(pair.second())), column, pair, Passage::second));
      }
      pairs.add(new Shown(pair, sides));
    }
    return new SimilarPage(standings.title(), found, pairs);
  }

  private static Side side(Row row, int column, Pair pair, Function<Passage, Span> half)
      throws IOException {
    Entry entry = row.entries().get(column).orElseThrow();
    List<SourceText> files = entry.listing().read();
    int[] passages = new int[CopyDetection.text(files).length()];
    for (int i = 0; i < pair.passages().size(); i++) {
      Span span = half.apply(pair.passages().get(i));
      Arrays.fill(passages, span.start(), Math.min(span.end(), passages.length), i + 1);
    }
    List<Listing> listings = new ArrayList<>();
    int offset = 0;
    for (SourceText file : files) {
      List<List<Piece>> lines = new ArrayList<>();
      // Each keeps its line break, so that the offsets add up.
      for (String line : file.text().split("(?<=\n)|(?<=\r)(?!\n)", 0)) {
        lines.add(pieces(line.stripTrailing(), passages, offset));
        offset += line.length();
      }
      offset++;
      listings.add(new Listing(file.name(), lines));
    }
    return new Side(row.contestant(), entry, listings);
  }

  private static List<Piece> pieces(String line, int[] passages, int offset) {
    List<Piece> pieces = new ArrayList<>();
    for (int from = 0, to = 0; from < line.length(); from = to) {
      int passage = passages[offset + from];
      while (to < line.length() && passages[offset + to] == passage) {
        to++;
      }
      boolean opens = offset + from == 0 || passages[offset + from - 1] != passage;
      pieces.add(new Piece(line.substring(from, to), passage, opens));
    }
    return pieces;
  }

  public static String percent(Pair pair) {
    return Math.round(pair.similarity() * 100) + "%";
  }

  /** Brings the page in a private folder up to date, and returns it. */
  public Path writeIn(Path folder) throws IOException {
    byte[] page = Pages.render("report/similar.jte", this);
    ReportFolder.update(folder, List.of(new Part(FILE, out -> out.write(page))));
    return folder.resolve(FILE);
  }

  /** Removes an earlier run's page, unless it was edited. */
  public static void removeFrom(Path folder) throws IOException {
    ReportFolder.update(folder, List.of());
  }
}
