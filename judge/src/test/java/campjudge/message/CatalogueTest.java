package campjudge.message;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.store.Json;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogueTest {
  private static final Pattern SHOWN = Pattern.compile("\\{(\\d(?=})|\\*)");

  /** English may use a count only to choose between singular and plural. */
  private static final Pattern USED = Pattern.compile("\\{[\\d*]");

  @ParameterizedTest
  @ValueSource(strings = {"en", "zh"})
  void everyCodeHasASentenceAndEverySentenceACode(String language) throws IOException {
    Set<String> codes = new TreeSet<>();
    for (JavaClass type :
        new ClassFileImporter()
            .importUrl(Code.class.getProtectionDomain().getCodeSource().getLocation())) {
      if (type.isEnum() && type.isAssignableTo(Code.class)) {
        for (Object code : type.reflect().getEnumConstants()) {
          assertTrue(codes.add(((Code) code).id()), "twice: " + code);
        }
      }
    }
    Set<String> sentences = Sentences.in(language).keySet();
    assertEquals(List.of(), codes.stream().filter(code -> !sentences.contains(code)).toList());
    assertEquals(List.of(), sentences.stream().filter(key -> !codes.contains(key)).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-server"})
  void theChineseIsChineseAndShowsTheSameArguments(String variant) throws IOException {
    Map<String, String> english = Sentences.in("en" + variant);
    Map<String, String> chinese = Sentences.in("zh" + variant);
    assertEquals(english.keySet(), chinese.keySet());
    assertAll(
        english.keySet().stream()
            .map(
                code ->
                    () -> {
                      String sentence = chinese.get(code);
                      Set<String> shown = matches(SHOWN, sentence);
                      assertTrue(shown.containsAll(matches(SHOWN, english.get(code))), code);
                      assertTrue(matches(USED, english.get(code)).containsAll(shown), code);
                      assertTrue(
                          sentence.matches("(?s).*\\p{IsHan}.*")
                              || !sentence.matches("(?s).*[a-z]{3} [a-z]{2}.*"),
                          code);
                    }));
  }

  private static Set<String> matches(Pattern pattern, String sentence) {
    return pattern.matcher(sentence).results().map(MatchResult::group).collect(Collectors.toSet());
  }

  @Test
  void argumentsStayText() {
    assertEquals(
        "{1}$1\\:2.5: a; b, c",
        Catalogue.ENGLISH.words(
            CommonMessage.AT_LINE.with(
                "{1}$1\\",
                2.50, Message.clauses(List.of("a", "", Message.list(List.of("b", "c")))))));
  }

  @Test
  void anUnknownCodeStillShowsItsArguments() {
    assertEquals(
        "later.code [7]", new Message.Coded("later.code", List.of(Message.of(7))).toString());
  }

  @Test
  void messagesSurviveStorage() throws IOException {
    var random = new Random(1);
    for (int i = 0; i < 200; i++) {
      Message message = anyMessage(random, 3);
      assertEquals(message.toString(), Json.read(Json.write(message), Message.class).toString());
    }
    assertEquals(
        "{\"code\":\"common.about\",\"args\":[\"a\",100]}",
        new String(Json.write(CommonMessage.ABOUT.with("a", 100)), StandardCharsets.UTF_8));
  }

  private static Message anyMessage(Random random, int depth) {
    return switch (random.nextInt(depth == 0 ? 3 : 5)) {
      case 0 -> Message.of(random.nextLong());
      case 1 -> Message.of(random.nextInt(1000) / 8.0);
      case 2 -> Message.of("张\"{0}" + random.nextInt());
      default ->
          CommonMessage.ABOUT.with(anyMessage(random, depth - 1), anyMessage(random, depth - 1));
    };
  }
}
