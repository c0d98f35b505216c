package campjudge.message;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.store.Json;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogueTest {
  @Test
  void everyCodeHasASentenceAndEverySentenceACode() throws IOException {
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
    Set<String> sentences = new TreeSet<>();
    try (Stream<Path> files = Files.list(Path.of("src/main/resources/campjudge/message/en"))) {
      for (Path file : files.toList()) {
        var area = new Properties();
        try (Reader text = Files.newBufferedReader(file)) {
          area.load(text);
        }
        String prefix = file.getFileName().toString().replace("properties", "");
        area.stringPropertyNames().forEach(key -> sentences.add(prefix + key));
      }
    }
    assertEquals(List.of(), codes.stream().filter(code -> !sentences.contains(code)).toList());
    assertEquals(List.of(), sentences.stream().filter(key -> !codes.contains(key)).toList());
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
