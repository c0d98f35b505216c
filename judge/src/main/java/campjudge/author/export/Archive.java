package campjudge.author.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.check.TestText;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.ProblemMessage;
import campjudge.problem.files.YamlNode;
import campjudge.store.Blobs;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/** The files of a package that is being exported, and what its setter should know about them. */
final class Archive {
  private static final Pattern LEGAL_PATH = Pattern.compile("\\w[\\w.-]*(/\\w[\\w.-]*)*");
  private static final Pattern TEXT =
      Pattern.compile("(?i).*\\.(md|tex|txt|yaml|interaction|java|c|cc|cpp|h|py|sh)");
  private static final YAMLMapper YAML =
      YAMLMapper.builder().disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER).build();

  private record Entry(Path file, boolean cleaned) {}

  private final Map<String, Entry> entries = new TreeMap<>();
  private final Map<String, ObjectNode> settings = new TreeMap<>();
  private final Set<Message> notes = new LinkedHashSet<>();
  private final Set<Path> entered = new HashSet<>();
  private final Blobs blobs;
  private final List<Path> allowed = new ArrayList<>();

  Archive(Blobs blobs) {
    this.blobs = blobs;
  }

  /** Lets files be copied from a folder. A link that leads anywhere else is refused. */
  void allow(Path folder) throws IOException {
    allowed.add(folder.toRealPath());
  }

  /** A cleaned file gets UTF-8, LF and a last newline, as the standard asks of text. */
  void add(String name, Path file, boolean cleaned) {
    entries.put(name, new Entry(file, cleaned));
  }

  void addText(String name, String text) throws IOException {
    add(name, blobs.path(blobs.add(text.getBytes(UTF_8))), true);
  }

  /** Copies a file or a folder, if there is one, but for hidden files and names already taken. */
  void copy(String name, Path path, boolean mayClean) throws IOException {
    if (!Files.exists(path)) {
      return;
    }
    Path real = path.toRealPath();
    if (allowed.stream().noneMatch(real::startsWith)) {
      throw new BadInputException(path, ExportMessage.LINK_LEADS_OUTSIDE.with());
    }
    if (Files.isDirectory(path)) {
      if (!entered.add(real)) {
        throw new BadInputException(path, ExportMessage.LINK_LOOPS.with());
      }
      for (Path child : visibleIn(path)) {
        copy(name + "/" + child.getFileName(), child, mayClean);
      }
      entered.remove(real);
    } else if (Files.isRegularFile(path)) {
      if (!Files.isReadable(path)) {
        throw new BadInputException(path, ProblemMessage.NO_PERMISSION.with());
      }
      entries.putIfAbsent(name, new Entry(path, mayClean && TEXT.matcher(name).matches()));
    }
  }

  static boolean isHidden(Path file) {
    return file.getFileName().toString().matches("[.-].*|__pycache__");
  }

  private static List<Path> visibleIn(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.filter(child -> !isHidden(child)).sorted().toList();
    }
  }

  boolean hasUnder(String folder) {
    return entries.keySet().stream().anyMatch(name -> name.startsWith(folder + "/"));
  }

  Set<String> names() {
    return Set.copyOf(entries.keySet());
  }

  /** A YAML file to edit, which starts as the file of that name if one was added. */
  ObjectNode settings(String name) {
    ObjectNode known = settings.get(name);
    if (known == null) {
      Entry entry = entries.get(name);
      known = entry == null ? YAML.createObjectNode() : read(entry.file());
      settings.put(name, known);
    }
    return known;
  }

  static ObjectNode read(Path file) {
    YamlNode yaml = Files.exists(file) ? YamlNode.read(file) : YamlNode.empty(file);
    return yaml.isMapping() ? YAML.valueToTree(yaml.toPlain()) : YAML.createObjectNode();
  }

  static JsonNode list(List<String> words) {
    return YAML.valueToTree(words);
  }

  void note(Message note) {
    notes.add(note);
  }

  List<Message> notes() {
    return List.copyOf(notes);
  }

  /** The bytes depend on the names and the contents alone. */
  void writeTo(Path zip, String folder) throws IOException {
    for (Map.Entry<String, ObjectNode> file : settings.entrySet()) {
      addText(file.getKey(), YAML.writeValueAsString(file.getValue()));
    }
    for (String name : entries.keySet()) {
      if (!LEGAL_PATH.matcher(name).matches()) {
        throw new BadInputException(ExportMessage.BAD_FILE_NAME.with(name));
      }
    }
    Map<String, IOSupplier<InputStream>> files = new TreeMap<>();
    entries.forEach(
        (name, entry) ->
            files.put(
                folder + "/" + name,
                () ->
                    entry.cleaned()
                        ? TestText.open(entry.file())
                        : Files.newInputStream(entry.file())));
    ExportedZip.write(zip, files);
  }
}
