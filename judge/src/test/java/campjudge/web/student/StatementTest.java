package campjudge.web.student;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.StatementFile;
import campjudge.problem.Statements;
import campjudge.problem.format.Problems;
import campjudge.report.Phrase;
import campjudge.report.statement.Markup;
import campjudge.report.statement.ProblemWords;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatementTest {
  @TempDir Path root;

  private void write(String name, String text) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    Files.writeString(file, text);
  }

  private Statements found() {
    return Problems.unread("sum", root).materials().statements();
  }

  private Statement read() {
    return Statement.read("sum", found(), Set.of());
  }

  private Document only() {
    assertEquals(1, read().versions().size());
    return Jsoup.parse(read().versions().get(0).html());
  }

  private Document markdown(String text) throws IOException {
    write("problem.md", text);
    return only();
  }

  @Test
  void anIcpcPackageHasBothLanguagesAndItsNames() throws IOException {
    write("problem.yaml", "name: {en: Sum, zh: 求和}");
    write("statement/problem.en.md", "Add.");
    write("statement/problem.zh.md", "\uFEFF相加。\r\n");
    write("statement/problem.de.md", "Addiere.");
    assertEquals(new Phrase("Sum", "求和"), ProblemWords.title("sum", found()));
    assertEquals(
        List.of("en <p>Add.</p>", "zh <p>相加。</p>"),
        read().versions().stream()
            .map(each -> each.audience() + " " + each.html().strip())
            .toList());
  }

  @Test
  void hydrosSamplesGetHeadings() throws IOException {
    String samples = "```input1\n1 2\n```\n```output1\n3\n```\n```cpp\nf();\n```\n";
    assertEquals(
        List.of("Sample input 1", "Sample output 1"), markdown(samples).select("h3").eachText());
    assertEquals(List.of("样例输入 1", "样例输出 1"), markdown("求和。\n" + samples).select("h3").eachText());
  }

  @Test
  void formulasStayWhole() throws IOException {
    Document page =
        markdown(
            "$a*b*c_1 < \\{d\\}$ costs \\$5, $6 or $7 in `$x$` vector<int>\n\n$$\na\n- b \\\\ c\n$$\n\n|h|\n|-|\n|$|s|$|\n\n    echo $A$B\n");
    assertEquals(
        List.of("a*b*c_1 < \\{d\\}", "a - b \\\\ c", "|s|"), page.select(".maths").eachText());
    assertEquals(1, page.select(".display").size());
    assertEquals(List.of("$x$", "echo $A$B"), page.select("code").eachText());
    assertTrue(page.text().contains("costs $5, $6 or $7 in $x$ vector<int>"), page.text());
  }

  @Test
  void noMixOfMarkupYieldsAnythingActive() throws IOException {
    List<String> pieces =
        List.of(
            "<script>",
            "</script>",
            "<img src=x onerror=f()>",
            "[a](javascript:f())",
            "<a href='/logout'>",
            "<svg onload=f()>",
            "<form>",
            "<p style='x' id=editor>",
            "$",
            "$$",
            "`",
            "\n\n",
            "\"",
            "<",
            ">",
            "<!--",
            "![",
            "](",
            ")",
            "\uE0000\uE001",
            "&#xE000;7&#xE001;",
            "<iframe src=//x>",
            "\\",
            "x");
    var random = new Random(7);
    for (int round = 0; round < 500; round++) {
      String text =
          random.ints(12, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
      for (var kind :
          List.of(StatementFile.Kind.MD, StatementFile.Kind.HTML, StatementFile.Kind.TEX)) {
        Element body = Jsoup.parse(Markup.toHtml(kind, text, unused -> Optional.empty())).body();
        assertEquals(
            "",
            body.select("script, svg, form, iframe, [^on], [style], [id], [href], [src]")
                .outerHtml(),
            text);
      }
    }
  }

  @Test
  void onlyWhatTheStatementShowsIsServed() throws IOException {
    for (String name :
        List.of(
            "statement/图 1.png",
            "statement/unused.png",
            "statement/solution.pdf",
            "statement/1.in",
            "data/secret/1.png")) {
      write(name, "x");
    }
    Files.createSymbolicLink(root.resolve("statement/link.png"), root.resolve("data/secret/1.png"));
    write(
        "statement/problem.en.md",
        "![](<图 1.png>) ![](link.png) ![](../data/secret/1.png) [a](solution.pdf) [b](1.in)");
    assertEquals(
        List.of("/problems/sum/files/%E5%9B%BE%201.png"), only().select("[src]").eachAttr("src"));
    Attachments files = read().attachments();
    assertEquals(
        List.of("图 1.png"),
        Stream.of(
                "图 1.png",
                "unused.png",
                "solution.pdf",
                "1.in",
                "link.png",
                "1.png",
                "../data/secret/1.png")
            .filter(name -> files.find(name).isPresent())
            .toList());
  }

  @Test
  void aPolygonPackageHasItsNames() throws IOException {
    write(
        "problem.xml",
        """
        <problem><names>
          <name language="russian" value="Сумма"/>
          <name language="english" value="Sum"/>
          <name language="chinese" value="求和"/>
        </names></problem>
        """);
    assertEquals(new Phrase("Sum", "求和"), ProblemWords.title("sum", found()));
  }

  @Test
  void hydroKeepsImagesAmongItsAdditionalFiles() throws IOException {
    write("problem.yaml", "title: 求和");
    write("problem_zh.md", "![](file://a.png) <img src=\"file://a.png?type=additional_file\">");
    write("additional_file/a.png", "x");
    assertEquals("求和", ProblemWords.title("sum", found()).english());
    assertEquals(
        Collections.nCopies(2, "/problems/sum/files/a.png"), only().select("img").eachAttr("src"));
  }

  @Test
  void polygonsPageIsPreferredToItsLatex() throws IOException {
    write("statements/english/problem.tex", "tex");
    write(
        "statements/.html/english/problem.html",
        "<div class=section-title>Input</div><p>$$$a &lt; b$$$</p>");
    write("statements/.html/english/tutorial.html", "spoiler");
    assertEquals("Input", only().select("h2").text());
    assertEquals("a < b", only().select(".maths:not(.display)").text());
  }

  @Test
  void latexIsReadableAndLosesItsComments() throws IOException {
    write(
        "problem_statement/problem.en.tex",
        "\\problemname{Sum}\n% use a heap\nAdd \\emph{all} $a_i$, 5\\%.\n\\section*{Input}\n\\begin{itemize}\n  \\item one\n\\end{itemize}");
    assertEquals("Add all a_i, 5%. Input one", only().text());
    assertEquals("one", only().select("li").text());
  }

  @Test
  void aBareFoldersPdfIsShownButNoEditorial() throws IOException {
    write("editorial.md", "spoiler");
    write("题解.pdf", "spoiler");
    write("day1.pdf", "may be a spoiler");
    assertEquals(List.of(), read().versions());
    write("sum.pdf", "x");
    assertEquals("/problems/sum/files/sum.pdf", read().versions().get(0).pdf());
  }

  @Test
  void aReadmeIsShownOnlyOnceItIsChosen() throws IOException {
    List<String> names = List.of("README.md", "README.pdf", "ReadMe.zh.md", "readme.html");
    for (String name : names) {
      write(name, name + " [more](README.pdf) [more](README)");
    }
    assertEquals(List.of(), read().versions());
    assertEquals(List.of(), Statement.read("readme", found(), Set.of()).versions());
    assertEquals(names, Statement.offered("sum", Problems.unread("sum", root)));
    Statement chosen = Statement.read("sum", found(), Set.of("README.md"));
    assertEquals(
        List.of("README.md more more"),
        chosen.versions().stream().map(each -> Jsoup.parse(each.html()).text()).toList());
    assertEquals(Optional.empty(), chosen.attachments().find("README.pdf"));
    assertTrue(
        Statement.read("sum", found(), Set.of("README.pdf"))
            .attachments()
            .find("README.pdf")
            .isPresent());
  }

  @Test
  void anEditorialsSuffixIsNoLanguage() throws IOException {
    for (String name :
        List.of("problem_zh_sol.md", "problem-en-hint.md", "题目_tj.pdf", "problem_my_code.md")) {
      write(name, "spoiler");
    }
    assertEquals(List.of(), read().versions());
  }

  @Test
  void whatLatexWouldNotPrintIsNotShown() throws IOException {
    write("problem.tex", "Add.\\\\% use a heap\n\\end{document}\nSolution: a heap");
    assertEquals("Add.", only().text());
  }

  @Test
  void aPackagesReadmeAndALinkAreNoStatement() throws IOException {
    write("problem.yaml", "");
    write("README.md", "spoiler");
    Files.createSymbolicLink(root.resolve("problem.md"), root.resolve("README.md"));
    assertEquals(List.of(), read().versions());
  }

  @Test
  void anotherEncodingIsNamedAsTheCause() throws IOException {
    Files.write(root.resolve("problem.md"), "求和".getBytes(Charset.forName("GBK")));
    assertTrue(
        String.valueOf(read().versions().get(0).fault()).contains("problem.md is not UTF-8"));
  }
}
