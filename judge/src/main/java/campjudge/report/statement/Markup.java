package campjudge.report.statement;

import campjudge.problem.StatementFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Tag;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;

/** Turns a statement's text into HTML that can do nothing but be read. */
public final class Markup {
  private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
  private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(EXTENSIONS).build();

  /** Addresses are not checked here, but one by one below. */
  private static final Safelist HARMLESS =
      new Safelist()
          .addTags(
              "a b blockquote br caption center code dd del div dl dt em h1 h2 h3 h4 h5 h6 hr i img kbd li ol p pre s small span strong sub sup table tbody td tfoot th thead tr tt u ul var"
                  .split(" ", -1))
          .addAttributes("a", "href")
          .addAttributes("img", "src", "alt", "width")
          .addAttributes("ol", "start")
          .addAttributes("td", "align", "colspan", "rowspan")
          .addAttributes("th", "align", "colspan", "rowspan");

  private Markup() {}

  /** {@code attach} gives the address of a file that the text refers to. */
  public static String toHtml(
      StatementFile.Kind kind, String text, Function<String, Optional<String>> attach) {
    var maths = new Maths(kind == StatementFile.Kind.HTML);
    String html =
        switch (kind) {
          case HTML -> maths.setAside(text);
          case TEX -> fromMarkdown(Latex.toMarkdown(maths.setAside(Latex.withoutComments(text))));
          default ->
              fromMarkdown(
                  maths
                      .setAside(text)
                      .replaceAll("\\{\\{(nextsample|remainingsamples)}}", "")
                      .replace("@[pdf](", "[PDF]("));
        };
    Document given = Jsoup.parse(html);
    // Polygon's pages repeat the title and the limits, and mark headings by class.
    given.select(".problem-statement > .header").remove();
    given.select(".section-title").tagName("h2");
    // Hydro marks a sample only by the language of its block.
    boolean chinese = text.codePoints().anyMatch(Character::isIdeographic);
    for (Element code : given.select("pre > code[class~=^language-(in|out)put\\d+$]")) {
      String number = code.className().replaceAll("\\D", "");
      String side =
          code.className().contains("input")
              ? chinese ? "样例输入 " : "Sample input "
              : chinese ? "样例输出 " : "Sample output ";
      code.parents().get(0).before(new Element("h3").text(side + number));
    }
    Document clean = new Cleaner(HARMLESS).clean(given);
    for (Element link : clean.select("a[href]")) {
      String target = link.attr("href");
      if (!target.matches("(?is)https?://.*")) {
        attach
            .apply(target)
            .ifPresentOrElse(address -> link.attr("href", address), () -> link.removeAttr("href"));
      }
    }
    for (Element image : clean.select("img")) {
      String source = image.attr("src");
      if (!source.matches("(?s)data:image/(png|jpeg|gif|webp);.*")) {
        attach
            .apply(source)
            .ifPresentOrElse(address -> image.attr("src", address), () -> image.removeAttr("src"));
      }
    }
    maths.putBack(clean.body());
    clean.outputSettings().prettyPrint(false);
    return clean.body().html();
  }

  private static String fromMarkdown(String text) {
    Node document = PARSER.parse(text);
    document.accept(
        new AbstractVisitor() {
          /** In {@code vector<int>} there is no tag. */
          @Override
          public void visit(HtmlInline html) {
            String name = html.getLiteral().replaceFirst("(?s)^</?([\\w-]+).*", "$1");
            if (!name.startsWith("<") && !Tag.isKnownTag(name.toLowerCase(Locale.ROOT))) {
              html.insertBefore(new Text(html.getLiteral()));
              html.unlink();
            }
          }
        });
    return RENDERER.render(document);
  }
}
