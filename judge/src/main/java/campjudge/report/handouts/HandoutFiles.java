package campjudge.report.handouts;

import campjudge.contest.handouts.Paper;
import campjudge.contest.handouts.StudentFolder;
import campjudge.language.Languages;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.report.contest.ContestFiles.Part;
import campjudge.report.contest.PageNames;
import campjudge.report.contest.Pages;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A contest's booklet, the PDFs beside it, and the students' zip unless it would be empty.
 *
 * @param folders those in the zip
 * @param notes for the coach: what is missing, and what to do about it
 */
public record HandoutFiles(List<Part> parts, List<StudentFolder> folders, List<Message> notes) {
  public static final String BOOKLET = "booklet.html";

  /** As the NOIP calls the folder of samples. */
  public static final String ZIP = "down.zip";

  /** The language is as {@link Booklet} takes it. */
  public static HandoutFiles of(Paper paper, Languages languages, String language)
      throws IOException, InterruptedException {
    Set<Message> notes = new LinkedHashSet<>(paper.notes());
    var names = new PageNames(paper.tasks().stream().map(task -> task.slot().name()).toList());
    List<Part> parts = new ArrayList<>();
    List<StudentFolder> folders = new ArrayList<>();
    List<Booklet.Sheet> sheets = new ArrayList<>();
    for (Paper.Task task : paper.tasks()) {
      String name = task.slot().name();
      Consumer<Message> about = note -> notes.add(CommonMessage.ABOUT.with(name, note));
      // The number keeps one problem's names from another's, and the PDFs in order.
      var statements =
          new PrintedStatements(task, (sheets.size() + 1) + "-" + names.stem(name), about);
      List<PrintedStatements.Version> versions = statements.read();
      statements.pdfs().forEach((pdf, as) -> parts.add(new Part(as, out -> Files.copy(pdf, out))));
      StudentFolder folder = StudentFolder.of(task.slot(), languages, about);
      folders.add(folder);
      sheets.add(sheet(task, versions, folder));
    }
    sheets.removeIf(Booklet.Sheet::isBlank);
    folders.removeIf(folder -> folder.files().isEmpty());
    if (!folders.isEmpty()) {
      parts.add(new Part(ZIP, new StudentZip(folders)::writeTo));
    }
    byte[] booklet =
        Pages.render(
            "report/handouts/booklet.jte",
            new Booklet(paper.title(), language, Cover.of(paper, languages, notes::add), sheets));
    parts.add(new Part(BOOKLET, out -> out.write(booklet)));
    return new HandoutFiles(parts, folders, List.copyOf(notes));
  }

  private static Booklet.Sheet sheet(
      Paper.Task task, List<PrintedStatements.Version> versions, StudentFolder folder)
      throws IOException {
    List<PrintedSample> samples = new ArrayList<>();
    Set<String> others = new LinkedHashSet<>();
    folder.files().forEach(item -> others.add(StudentZip.nameOf(folder, item)));
    for (StudentFolder.Sample sample : folder.samples()) {
      PrintedSample printed = PrintedSample.of(folder, sample);
      printed.files().forEach(file -> others.remove(file.name()));
      samples.add(printed);
    }
    return new Booklet.Sheet(task.slot(), versions, samples, List.copyOf(others));
  }
}
