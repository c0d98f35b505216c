package campjudge.report.statement;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Rewrites the commands that statements commonly use as Markdown. Others stay as they are written.
 */
final class Latex {
  private static final String ARGUMENT = "\\{([^{}]*)}";

  private record Rule(Pattern pattern, String replacement) {
    Rule(String pattern, String replacement) {
      this(Pattern.compile(pattern), replacement);
    }
  }

  private static final List<Rule> RULES =
      List.of(
          new Rule("(?m)^[ \\t]+", ""),
          new Rule("(?s)\\A.*\\\\begin\\{document}|\\\\begin\\{example}.*?\\\\end\\{example}", ""),
          new Rule("\\\\(problemname|label|vspace\\*?)" + ARGUMENT + "|\\\\begin\\{problem}.*", ""),
          new Rule("\\\\(Examples?|noindent|centering|nextsample|remainingsamples)\\b", ""),
          new Rule("\\\\includegraphics(?:\\[[^]]*])?" + ARGUMENT, "![](<$1>)"),
          new Rule("\\\\illustration\\{[^{}]*}" + ARGUMENT + ARGUMENT, "![](<$1>) $2\n\n"),
          new Rule("``|''", "\""),
          new Rule("\\\\(?:texttt|t)" + ARGUMENT, "<code>$1</code>"),
          new Rule("\\\\textbf" + ARGUMENT, "<b>$1</b>"),
          new Rule("\\\\(?:emph|textit|caption)" + ARGUMENT, "<i>$1</i>"),
          new Rule("\\\\(?:sub)*section\\*?" + ARGUMENT, "\n\n## $1\n\n"),
          new Rule(
              "\\\\(Input|Output|Interaction|Notes?|Scoring)(?:File)?\\b|\\\\begin\\{(Input|Output|Interaction)}",
              "\n\n## $1$2\n\n"),
          new Rule("\\\\(begin|end)\\{verbatim}", "```"),
          new Rule(
              "\\\\(begin|end)\\{(itemize|enumerate|center|figure|problem|document|Input|Output|Interaction)}(\\[[^]]*])?",
              "\n\n"),
          new Rule("\\\\item\\b\\s*", "\n- "),
          new Rule("\\\\\\\\", "<br>"),
          new Rule("\\\\l?dots\\b", "…"),
          new Rule("~|\\\\,", " "),
          new Rule("(?<!-)---(?!-)", "—"));

  private Latex() {}

  /** Without what LaTeX would not print, where setters keep their notes. */
  static String withoutComments(String tex) {
    return tex.replaceAll(
            "(?s)\\\\begin\\{comment}.*?\\\\end\\{comment}|\\\\iffalse.*?\\\\fi\\b", "")
        .replaceAll("(?<!\\\\)((?:\\\\\\\\)*+)%.*\\n?", "$1")
        .replaceFirst("(?s)\\\\end\\{document}.*", "");
  }

  static String toMarkdown(String tex) {
    String text = tex;
    for (Rule rule : RULES) {
      text = rule.pattern().matcher(text).replaceAll(rule.replacement());
    }
    return text;
  }
}
