package campjudge.report.handouts;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.Contest;
import campjudge.contest.OutputNames;
import campjudge.report.statement.WebJars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/**
 * The page that is printed, whole in one file.
 *
 * @param language {@code en} or {@code zh}, in which it opens; empty for the browser's
 */
public record Booklet(String title, String language, List<Cover.Table> cover, List<Sheet> sheets) {
  private static final Pattern FONT = Pattern.compile("src:url\\((fonts/[\\w-]+\\.woff2)\\)[^;}]*");

  /**
   * One problem's pages.
   *
   * @param files the paths of its other files in the students' zip
   */
  public record Sheet(
      Contest.Slot slot,
      List<PrintedStatements.Version> versions,
      List<PrintedSample> samples,
      List<String> files) {
    /** What is to be handed in for an output-only problem; otherwise empty. */
    public List<String> outputs() {
      return slot.problem().kind().takesOutputs()
          ? new OutputNames(slot.problem()).besides(List.of())
          : List.of();
    }

    /** A page with nothing but a title is not worth its paper. */
    boolean isBlank() {
      return versions.stream().allMatch(version -> version.html().isEmpty())
          && samples.isEmpty()
          && files.isEmpty()
          && outputs().isEmpty();
    }
  }

  public String style() {
    var style = new StringBuilder(own("booklet.css"));
    if (hasFormulas()) {
      style.append(
          FONT.matcher(new String(katex("katex.min.css"), UTF_8))
              .replaceAll(
                  font ->
                      "src:url(data:font/woff2;base64,"
                          + Base64.getEncoder().encodeToString(katex(font.group(1)))
                          + ")"));
    }
    // A page's margin can take its text only from the style sheet.
    style.append("@page { @top-left { content: " + quoted(title) + "; } }\n");
    for (int i = 0; i < sheets.size(); i++) {
      style.append(
          "#p%1$d { page: p%1$d; } @page p%1$d { @top-right { content: %2$s; } }\n"
              .formatted(i, quoted(sheets.get(i).slot().name())));
    }
    return style.toString();
  }

  public String script() {
    return (hasFormulas() ? new String(katex("katex.min.js"), UTF_8) + "\n;" : "")
        + own("booklet.js");
  }

  private boolean hasFormulas() {
    return sheets.stream()
        .flatMap(sheet -> sheet.versions().stream())
        .anyMatch(version -> version.html().contains("class=\"maths"));
  }

  /** Every character is escaped, so that none can end the string or the style sheet. */
  private static String quoted(String text) {
    return text.codePoints()
        .mapToObj(point -> "\\" + Integer.toHexString(point) + " ")
        .collect(Collectors.joining("", "\"", "\""));
  }

  private static String own(String name) {
    try {
      return IOUtils.resourceToString("/campjudge/report/" + name, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] katex(String name) {
    try {
      return IOUtils.toByteArray(Objects.requireNonNull(WebJars.find("katex", "dist/" + name)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
