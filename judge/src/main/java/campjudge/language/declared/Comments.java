package campjudge.language.declared;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.Source;
import campjudge.store.Blobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lets comments be in any encoding, for compilers that take nothing but UTF-8. */
final class Comments {
  private static final String COMMENT = "//[^\\n]*+|/\\*.*?(?:\\*/|\\z)";
  private static final Pattern NOT_ASCII = Pattern.compile("[^\\p{ASCII}]");

  private Comments() {}

  /**
   * A file with such text outside its comments stays as it is, for the compiler to reject.
   *
   * @param literal matches a string or a character, in which nothing is a comment
   */
  static Source inAscii(Source source, String literal, Blobs blobs) throws IOException {
    List<Source.Part> repaired = new ArrayList<>();
    for (Source.Part file : source.files()) {
      byte[] bytes = blobs.read(file.content());
      if (new String(bytes, UTF_8).contains("\ufffd")) {
        String text =
            Pattern.compile(COMMENT + "|" + literal, Pattern.DOTALL)
                .matcher(new String(bytes, ISO_8859_1))
                .replaceAll(Comments::replacement);
        if (!NOT_ASCII.matcher(text).find()) {
          repaired.add(new Source.Part(file.name(), blobs.add(text.getBytes(UTF_8))));
        }
      }
    }
    return source.with(repaired);
  }

  private static String replacement(MatchResult token) {
    String text = token.group();
    return Matcher.quoteReplacement(
        text.startsWith("/") ? NOT_ASCII.matcher(text).replaceAll("?") : text);
  }
}
