package campjudge.problem.format.fps;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.files.XmlNode;
import campjudge.problem.format.Format;
import campjudge.problem.format.bare.ForeignFormats;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * The problems in an FPS file, or in the FPS files of a zip, numbered from 1. The files are
 * streamed, and neither DTDs nor entities are read.
 *
 * @param source the file or the zip, as the user named it
 */
public record FpsSet(Path source, List<Path> files) {
  private static final Pattern ENCODING =
      Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*[\"']([\\w-]+)");
  private static final int TITLES_SHOWN = 10;

  /** Takes the reader at an item's start. */
  private interface Visitor {
    /** Whether to go on to the next item. */
    boolean visit(Path file, XMLStreamReader reader) throws XMLStreamException, IOException;
  }

  public static boolean isFps(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return (name.endsWith(".xml") || name.endsWith(".fps")) && ForeignFormats.begins(file, "<fps");
  }

  public List<String> titles() throws IOException {
    List<String> titles = new ArrayList<>();
    forEachItem(
        (file, reader) -> {
          String title = "";
          while (nextInItem(reader)) {
            if (reader.getLocalName().equals("title")) {
              title = reader.getElementText().strip().replaceAll("\\s+", " ");
            }
          }
          return titles.add(title);
        });
    return titles;
  }

  /** The number of the problem with this number or title. A lone problem needs no choice. */
  public int numberOf(String choice) throws IOException {
    List<String> titles = titles();
    if (titles.isEmpty()) {
      throw new BadInputException(source, FpsMessage.NO_PROBLEMS.with());
    }
    if (choice.isEmpty() && titles.size() == 1) {
      return 1;
    }
    if (choice.matches("[1-9]\\d{0,8}") && Integer.parseInt(choice) <= titles.size()) {
      return Integer.parseInt(choice);
    }
    if (!choice.isEmpty() && Collections.frequency(titles, choice) == 1) {
      return titles.indexOf(choice) + 1;
    }
    Message list =
        Message.firstOf(
            IntStream.range(0, titles.size())
                .mapToObj(i -> FpsMessage.NUMBERED.with(i + 1, titles.get(i)))
                .toList(),
            TITLES_SHOWN);
    throw new BadInputException(
        source,
        choice.isEmpty()
            ? FpsMessage.CHOOSE.with(titles.size(), source.getFileName(), list)
            : FpsMessage.NO_SUCH_PROBLEM.with(choice, titles.size(), list));
  }

  /** Writes one problem's files into the empty folder, and gives the format that reads them. */
  public Format unpack(int number, Path folder) throws IOException {
    Path data = Files.createDirectory(folder.resolve(FpsProblem.DATA));
    List<FpsItem> found = new ArrayList<>();
    var seen = new AtomicInteger();
    forEachItem(
        (file, reader) -> {
          if (seen.incrementAndGet() == number) {
            found.add(item(file, reader, data));
          }
          return found.isEmpty();
        });
    if (found.isEmpty()) {
      throw new BadInputException(source, FpsMessage.NO_PROBLEMS.with());
    }
    FpsStatement.write(found.get(0), folder);
    return new FpsProblem(found.get(0));
  }

  private static FpsItem item(Path file, XMLStreamReader reader, Path data)
      throws XMLStreamException, IOException {
    int line = reader.getLocation().getLineNumber();
    List<FpsItem.Element> elements = new ArrayList<>();
    while (nextInItem(reader)) {
      String name = reader.getLocalName();
      if (name.equals("img")) {
        continue;
      }
      String attribute =
          Stream.of("unit", "language", "name")
              .flatMap(key -> Stream.ofNullable(reader.getAttributeValue(null, key)))
              .findFirst()
              .orElse("");
      Path content = data.resolve(String.valueOf(elements.size()));
      elements.add(
          new FpsItem.Element(name, attribute.strip(), content, !copyText(reader, content)));
    }
    return new FpsItem(file, line, elements);
  }

  /** Whether there was more than white space. As on HUSTOJ, inner elements are left out. */
  private static boolean copyText(XMLStreamReader reader, Path to)
      throws XMLStreamException, IOException {
    boolean filled = false;
    try (Writer out = Files.newBufferedWriter(to)) {
      for (int depth = 1; depth > 0; ) {
        int event = reader.next();
        depth += reader.isStartElement() ? 1 : reader.isEndElement() ? -1 : 0;
        if (depth == 1
            && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
          out.write(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
          filled = filled || !reader.getText().isBlank();
        }
      }
    }
    return filled;
  }

  /** Moves to the start of the item's next element, unless the item ends first. */
  private static boolean nextInItem(XMLStreamReader reader) throws XMLStreamException {
    do {
      reader.next();
    } while (!reader.isStartElement()
        && !(reader.isEndElement() && reader.getLocalName().equals("item")));
    return reader.isStartElement();
  }

  private void forEachItem(Visitor visitor) throws IOException {
    XMLInputFactory factory = XmlNode.factory();
    // With no DTD, the only entities are those such as &lt;, of which a large file has many.
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.cdataChunkSize", 1 << 16);
    for (Path file : files) {
      try (Reader text = new InputStreamReader(TextFiles.open(file), charset(file).newDecoder())) {
        XMLStreamReader reader = factory.createXMLStreamReader(text);
        while (reader.hasNext()) {
          reader.next();
          if (reader.isStartElement()
              && reader.getLocalName().equals("item")
              && !visitor.visit(file, reader)) {
            return;
          }
        }
      } catch (XMLStreamException e) {
        throw e.getNestedException() instanceof CharacterCodingException
            ? new BadInputException(file, FpsMessage.BAD_ENCODING.with())
            : XmlNode.refusal(file, e);
      }
    }
  }

  /** A byte-order mark comes before what the first line says, and has already been applied. */
  private static Charset charset(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Matcher named = ENCODING.matcher(new String(in.readNBytes(200), ISO_8859_1));
      String name = named.lookingAt() ? named.group(1) : "UTF-8";
      // Files that say GB2312 often hold the characters that its successors added.
      return Charset.forName(name.matches("(?i)gb.*") ? "GB18030" : name);
    } catch (IllegalArgumentException unknown) {
      throw new BadInputException(file, FpsMessage.BAD_ENCODING.with());
    }
  }
}
