package campjudge.report.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.Note;
import campjudge.contest.Standings;
import campjudge.contest.Standings.Column;
import campjudge.contest.Standings.Entry;
import campjudge.contest.Standings.Row;
import campjudge.contest.Standings.SourceText;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.io.IOUtils;

/** The pages of the offline report, each whole in one file. */
public final class Pages {
  public static final String STYLE = resource("page.css");
  public static final String SCRIPT = resource("page.js");

  private static final TemplateEngine TEMPLATES =
      TemplateEngine.createPrecompiled(ContentType.Html);

  private Pages() {}

  /** The coach's page; {@code link} gives the address of a student's. */
  public record Index(Standings standings, Edition edition, UnaryOperator<String> link) {}

  /** All that a student's page may show. */
  public record Student(
      String title,
      Edition edition,
      Row row,
      List<Work> work,
      List<Note> notes,
      boolean sandboxed) {}

  /** What a student did on one problem. */
  public record Work(Column column, Optional<Entry> entry, List<SourceText> sources) {}

  static byte[] index(Standings standings, Edition edition, PageNames names) {
    return render("report/index.jte", new Index(standings, edition, names::link));
  }

  static byte[] student(Standings standings, Edition edition, Row row) throws IOException {
    List<Work> work = new ArrayList<>();
    for (Optional<Entry> entry : row.entries()) {
      List<SourceText> sources = entry.isPresent() ? entry.get().listing().read() : List.of();
      work.add(
          new Work(standings.problems().get(work.size()), entry.map(Pages::handedBack), sources));
    }
    // Notes on the whole contest may name other students.
    List<Note> notes =
        standings.notes().stream()
            .filter(note -> row.contestant().equals(note.contestant()))
            .toList();
    return render(
        "report/student.jte",
        new Student(standings.title(), edition, row, work, notes, standings.sandboxed()));
  }

  private static Entry handedBack(Entry entry) {
    return new Entry(Withheld.forItsAuthor(entry.result()), entry.points(), entry.listing());
  }

  public static byte[] render(String template, Record page) {
    var output = new StringOutput();
    TEMPLATES.render(template, page, output);
    return output.toString().getBytes(UTF_8);
  }

  private static String resource(String name) {
    try {
      return IOUtils.resourceToString("/campjudge/report/" + name, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
