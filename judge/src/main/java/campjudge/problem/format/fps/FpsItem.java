package campjudge.problem.format.fps;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One problem's elements, in order. Their texts are in files, since tests may be large.
 *
 * @param line where it starts in the XML file
 */
record FpsItem(Path file, int line, List<Element> elements) {
  /**
   * An element without children.
   *
   * @param attribute its {@code unit}, {@code language} or {@code name}; none has two
   * @param blank whether its text is only white space
   */
  record Element(String name, String attribute, Path content, boolean blank) {
    String text() {
      try {
        return Files.readString(content);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  List<Element> all(String name) {
    return elements.stream().filter(element -> element.name().equals(name)).toList();
  }

  /** Exports write even the elements that they have nothing for. */
  List<Element> filled(String name) {
    return all(name).stream().filter(element -> !element.blank()).toList();
  }

  Optional<Element> first(String name) {
    return filled(name).stream().findFirst();
  }

  String text(String name) {
    return first(name).map(Element::text).orElse("");
  }

  BadInputException error(Message why) {
    return new BadInputException(file, line, why);
  }
}
