package campjudge.problem.files;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** An XML element that knows where it was written, so that every error can name file and line. */
public final class XmlNode {
  private final Path file;
  private final int line;
  private final String name;
  private final Map<String, String> attributes = new HashMap<>();
  private final List<XmlNode> children = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();

  private XmlNode(Path file, int line, String name) {
    this.file = file;
    this.line = line;
    this.name = name;
  }

  /** The document, whose child is the root element. DTDs, and so entities, are not read. */
  public static XmlNode read(Path file) {
    XmlNode document = new XmlNode(file, 1, "");
    Deque<XmlNode> open = new ArrayDeque<>(List.of(document));
    try {
      XMLStreamReader reader =
          factory().createXMLStreamReader(new StringReader(TextFiles.readSettings(file)));
      while (reader.hasNext()) {
        switch (reader.next()) {
          case XMLStreamConstants.START_ELEMENT -> open.push(open.element().add(reader));
          case XMLStreamConstants.END_ELEMENT -> open.pop();
          case XMLStreamConstants.CHARACTERS -> open.element().text.append(reader.getText());
          default -> {}
        }
      }
    } catch (XMLStreamException e) {
      throw refusal(file, e);
    }
    return document;
  }

  /** Its readers take no DTD and no outside entity. */
  public static XMLInputFactory factory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    return factory;
  }

  public static BadInputException refusal(Path file, XMLStreamException e) {
    int line = e.getLocation() == null ? 1 : Math.max(1, e.getLocation().getLineNumber());
    String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*?Message: ", "");
    return YamlNode.error(file, line, FilesMessage.BAD_XML.with(cause));
  }

  private XmlNode add(XMLStreamReader reader) {
    XmlNode child = new XmlNode(file, reader.getLocation().getLineNumber(), reader.getLocalName());
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      child.attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i).strip());
    }
    children.add(child);
    return child;
  }

  /** The elements at a path such as {@code tests/test}. */
  public List<XmlNode> all(String path) {
    List<XmlNode> found = List.of(this);
    for (String step : path.split("/", -1)) {
      found =
          found.stream()
              .flatMap(node -> node.children.stream())
              .filter(node -> node.name.equals(step))
              .toList();
    }
    return found;
  }

  public Optional<XmlNode> first(String path) {
    return all(path).stream().findFirst();
  }

  public XmlNode required(String path) {
    return first(path)
        .orElseThrow(
            () ->
                error(
                    name.isEmpty()
                        ? FilesMessage.NO_ROOT_ELEMENT.with(path)
                        : FilesMessage.NO_ELEMENT.with(name, path)));
  }

  /** Refuses any child element or attribute with another name. */
  public void allowOnly(String... names) {
    List<String> known = List.of(names);
    for (XmlNode child : children) {
      if (!known.contains(child.name)) {
        throw child.error(FilesMessage.UNSUPPORTED_ELEMENT.with(child.name, name));
      }
    }
    for (String key : new TreeSet<>(attributes.keySet())) {
      if (!known.contains(key)) {
        throw error(FilesMessage.UNSUPPORTED_ATTRIBUTE.with(key, name));
      }
    }
  }

  /** Empty if absent. */
  public String attribute(String key) {
    return attributes.getOrDefault(key, "");
  }

  /** The attribute after a conversion, whose complaints gain this node's place. */
  public <T> T attribute(String key, Function<String, T> conversion) {
    return converted(attribute(key), conversion);
  }

  public <T> T text(Function<String, T> conversion) {
    return converted(text.toString().strip(), conversion);
  }

  private <T> T converted(String value, Function<String, T> conversion) {
    try {
      return conversion.apply(value);
    } catch (BadInputException e) {
      throw error(e.reason());
    }
  }

  public BadInputException error(Message message) {
    return YamlNode.error(file, line, message);
  }
}
