package campjudge.report.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;

/**
 * Keeps formulas out of the way of Markdown, which would read their stars, bars and backslashes.
 */
final class Maths {
  /** Code and escaped dollars come first, so that no formula starts inside them. */
  private static final Pattern FORMULA =
      Pattern.compile(
          "(?s)```.*?```|`[^`\\n]++`|\\\\[$\\\\]"
              + "|(?<fence>\\${6}|\\${2,3})(?<fenced>[^$].{0,4000}?)\\k<fence>"
              + "|\\$(?<inline>(?:[^$`\\\\\\n]++|\\\\.|\\n(?!\\s*\\n)){1,400}+)\\$(?!\\d)");

  /** Private-use characters around a formula's number. */
  private static final Pattern MARK = Pattern.compile("\uE000(\\d{1,9})\uE001");

  private record Formula(String written, String tex, boolean display) {}

  private final List<Formula> formulas = new ArrayList<>();
  private final boolean inHtml;

  Maths(boolean inHtml) {
    this.inHtml = inHtml;
  }

  String setAside(String text) {
    Matcher found = FORMULA.matcher(text.replace("\uE000", ""));
    return found.replaceAll(
        unused -> {
          String fence = found.group("fence");
          String tex = found.group(fence == null ? "inline" : "fenced");
          if (tex == null) {
            return Matcher.quoteReplacement(found.group());
          }
          // Polygon writes three dollars for one.
          formulas.add(
              new Formula(
                  found.group(),
                  inHtml ? Parser.unescapeEntities(tex, false) : tex,
                  fence != null && fence.length() != 3));
          return "\uE000" + (formulas.size() - 1) + "\uE001";
        });
  }

  /** Each becomes an element that the page's script hands to KaTeX; in code it stays as written. */
  void putBack(Element body) {
    for (Element element : body.getAllElements()) {
      for (TextNode node : element.textNodes()) {
        String text = node.getWholeText();
        int done = 0;
        for (Matcher mark = MARK.matcher(text); mark.find(); done = mark.end()) {
          node.before(new TextNode(text.substring(done, mark.start())));
          int index = Integer.parseInt(mark.group(1));
          if (index < formulas.size()) {
            Formula formula = formulas.get(index);
            node.before(
                element.closest("pre, code") != null
                    ? new TextNode(formula.written())
                    : new Element("span")
                        .attr("class", formula.display() ? "maths display" : "maths")
                        .text(formula.tex()));
          }
        }
        node.text(text.substring(done));
      }
    }
  }
}
