package campjudge.contest.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.roster.Reading;
import campjudge.contest.roster.RosterReader;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Locations;
import campjudge.problem.files.YamlNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the students' names from a list in {@code contest.yaml}, or from the file that it names.
 */
final class Roster {
  private static final Pattern WIDE_SEPARATOR = Pattern.compile("[，、；]");

  private final Set<String> names = new LinkedHashSet<>();

  private Roster() {}

  static List<String> read(YamlNode node, Path dir) throws IOException {
    var roster = new Roster();
    if (node.isMapping()) {
      node.allowOnly(List.of("file", "column", "encoding"));
      roster.addFile(
          node.get("file").orElseThrow(() -> node.error(RosterMessage.NO_FILE_KEY.with())),
          dir,
          node.get("column").map(YamlNode::text),
          node.get("encoding", Roster::charset).orElse(UTF_8));
    } else if (node.isList()) {
      node.items().forEach(item -> roster.add(item.text(), item::error));
    } else {
      roster.addFile(node, dir, Optional.empty(), UTF_8);
    }
    return List.copyOf(roster.names);
  }

  private void add(String typed, Function<Message, BadInputException> error) {
    String name = Names.tidy(typed);
    Matcher separator = WIDE_SEPARATOR.matcher(name);
    if (separator.find()) {
      throw error.apply(RosterMessage.WIDE_SEPARATOR.with(separator.group()));
    }
    if (!TypedNames.key(name).isEmpty() && !names.add(name)) {
      throw error.apply(RosterMessage.NAME_TWICE.with(name));
    }
  }

  private void addFile(YamlNode name, Path dir, Optional<String> column, Charset charset)
      throws IOException {
    Path file = name.as(typed -> Locations.resolve(dir, typed));
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      TypedNames.refuseLookalikes(Names.entriesOf(dir), List.of(name.text()));
      throw name.error(RosterMessage.UNREADABLE.with(name.text()));
    }
    RosterReader reader = RosterFile.open(file, charset);
    Reading reading =
        column.isEmpty()
            ? reader.literally()
            : reader
                .column(column.get())
                .orElseThrow(() -> name.error(RosterMessage.NO_SUCH_COLUMN.with(name.text())));
    for (Reading.Doubt doubt : reading.doubts()) {
      Optional<RosterMessage> refusal = refusal(doubt.kind());
      if (refusal.isPresent()) {
        throw new BadInputException(file, doubt.line(), refusal.get().with());
      }
    }
    for (Reading.Name student : reading.names()) {
      add(student.text(), message -> new BadInputException(file, student.line(), message));
    }
    if (names.isEmpty()) {
      throw new BadInputException(file, RosterMessage.EMPTY.with());
    }
  }

  /** Empty where the usual reading stands: a student whom it misses is still graded, and noted. */
  private static Optional<RosterMessage> refusal(Reading.Kind doubt) {
    return switch (doubt) {
      case COLUMNS -> Optional.of(RosterMessage.SEVERAL_COLUMNS);
      case SPACES -> Optional.of(RosterMessage.SEVERAL_NAMES);
      case EXTRA_CELLS -> Optional.of(RosterMessage.EXTRA_CELLS);
      case OPEN_QUOTE -> Optional.of(RosterMessage.OPEN_QUOTE);
      case COMMA, OTHER_COLUMN, BLOCKS, LEFT_OUT -> Optional.empty();
    };
  }

  static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(RosterMessage.UNKNOWN_ENCODING.with(name));
    }
  }
}
