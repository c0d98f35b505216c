package campjudge.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The judge's sentences in one language: a folder of resources, with a file for each area. In a
 * sentence, <code>{0}</code> is the first argument, <code>{0|test|tests}</code> is the word that
 * agrees with it, and <code>{*, }</code> is all the arguments with ", " between them.
 */
public final class Catalogue {
  public static final Catalogue ENGLISH = new Catalogue("en", null);
  public static final Catalogue CHINESE = new Catalogue("zh", ENGLISH);

  /** For the server's pages, whose readers have no command line to give an option on. */
  public static final Catalogue SERVER = new Catalogue("en-server", ENGLISH);

  public static final Catalogue CHINESE_SERVER = new Catalogue("zh-server", CHINESE);

  private static final Pattern PLACE =
      Pattern.compile("\\{(?:(\\d)(?:\\|([^|}]*)\\|([^|}]*))?|\\*([^}]*))}");

  private final String language;
  private final @Nullable Catalogue base;
  private final Map<String, Properties> areas = new ConcurrentHashMap<>();

  /**
   * @param base has the sentences that this one lacks
   */
  private Catalogue(String language, @Nullable Catalogue base) {
    this.base = base;
    this.language = language;
  }

  public String words(Message message) {
    if (!(message instanceof Message.Coded coded)) {
      return message.toString();
    }
    List<String> args = coded.args().stream().map(this::words).toList();
    // A stored result may come from another version of the judge.
    return sentence(coded.code())
        .map(
            text ->
                PLACE
                    .matcher(text)
                    .replaceAll(place -> Matcher.quoteReplacement(fill(place, args))))
        .orElseGet(() -> coded.code() + " " + args);
  }

  private static String fill(MatchResult place, List<String> args) {
    if (place.group(4) != null) {
      return String.join(place.group(4), args);
    }
    int index = Integer.parseInt(place.group(1));
    String arg = index < args.size() ? args.get(index) : place.group();
    return place.group(2) == null ? arg : place.group(arg.equals("1") ? 2 : 3);
  }

  private Optional<String> sentence(String code) {
    String[] parts = code.split("\\.", 2);
    return Optional.ofNullable(
            areas.computeIfAbsent(parts[0], this::read).getProperty(parts[parts.length - 1]))
        .or(() -> base == null ? Optional.empty() : base.sentence(code));
  }

  private Properties read(String area) {
    var sentences = new Properties();
    try (InputStream in =
        Catalogue.class.getResourceAsStream(language + "/" + area + ".properties")) {
      if (in != null) {
        sentences.load(new InputStreamReader(in, UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return sentences;
  }
}
