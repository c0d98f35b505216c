package campjudge.contest.similar;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.Standings;
import campjudge.contest.Standings.Column;
import campjudge.contest.Standings.Entry;
import campjudge.contest.Standings.Row;
import campjudge.contest.Standings.SourceText;
import campjudge.contest.similar.Similarities.Cause;
import campjudge.language.Languages;
import campjudge.language.SourceReader;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.store.Cache;
import campjudge.store.Hash;
import campjudge.store.JudgeVersion;
import campjudge.store.Packed;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOConsumer;

/**
 * Finds the programs of a graded contest that are suspiciously alike.
 *
 * @param problems gives the problem whose handouts a column's students had
 */
public record CopyDetection(
    Standings standings, Languages languages, Function<Column, Problem> problems) {
  /** A student's program, or with no contestant a handout. */
  private record Input(
      String problem, Optional<String> contestant, Optional<Syntax> syntax, String text) {}

  /** A program's files as one text, in which {@link Similarities.Span}s are counted. */
  public static String text(List<SourceText> files) {
    return files.stream().map(SourceText::text).collect(Collectors.joining("\n"));
  }

  public Similarities compare() throws IOException {
    var comparison = new ClassComparison();
    forEachInput(input -> add(input, comparison));
    return comparison.compare();
  }

  /** Loads no lexer if these very programs were compared before. */
  public Similarities compareOrRecall(Cache cache) throws IOException, InterruptedException {
    List<String> parts = new ArrayList<>(List.of("similar", JudgeVersion.get().hex()));
    forEachInput(input -> parts.add(hashOf(input).hex()));
    Hash key = Hash.ofParts(parts.toArray(String[]::new));
    byte[] known = cache.get(key);
    if (known != null) {
      return Packed.read(known, Similarities.class);
    }
    Similarities found = compare();
    cache.put(key, Packed.write(found, Similarities.class));
    return found;
  }

  private static Hash hashOf(Input input) {
    return Hash.ofParts(
        input.problem(), input.contestant().toString(), input.syntax().toString(), input.text());
  }

  private static void add(Input input, ClassComparison comparison) {
    String problem = input.problem();
    if (input.contestant().isEmpty()) {
      comparison.addHandout(problem, input.syntax().orElseThrow(), input.text());
    } else if (input.syntax().isPresent()) {
      comparison.addProgram(problem, input.contestant().get(), input.syntax().get(), input.text());
    } else {
      Cause cause = input.text().isEmpty() ? Cause.NO_SOURCE : Cause.OTHER_LANGUAGE;
      comparison.skip(problem, input.contestant().get(), cause);
    }
  }

  /** Reads one at a time, by name, so that neither memory nor a change of ranks matters. */
  private void forEachInput(IOConsumer<Input> consumer) throws IOException {
    List<Row> rows =
        standings.ranking().stream().sorted(Comparator.comparing(Row::contestant)).toList();
    for (int i = 0; i < standings.problems().size(); i++) {
      Column column = standings.problems().get(i);
      for (NamedFile file : problems.apply(column).handouts()) {
        Optional<Syntax> syntax = syntaxOf(file.name());
        if (syntax.isPresent() && Files.size(file.path()) <= SourceReader.MAX_BYTES) {
          String text = new String(Files.readAllBytes(file.path()), UTF_8);
          consumer.accept(new Input(column.name(), Optional.empty(), syntax, text));
        }
      }
      for (Row row : rows) {
        Optional<Entry> entry = row.entries().get(i);
        if (entry.isPresent()) {
          List<SourceText> files = entry.get().listing().read();
          Optional<Syntax> syntax =
              files.stream().flatMap(file -> syntaxOf(file.name()).stream()).findFirst();
          consumer.accept(
              new Input(column.name(), Optional.of(row.contestant()), syntax, text(files)));
        }
      }
    }
  }

  /** A language that the user declared for the extension of a built-in one has its syntax. */
  private Optional<Syntax> syntaxOf(String file) {
    String extension = FilenameUtils.getExtension(file);
    return languages.all().stream()
        .filter(language -> language.uses(extension))
        .flatMap(language -> Syntax.ofFamily(language.family()).stream())
        .findFirst();
  }
}
