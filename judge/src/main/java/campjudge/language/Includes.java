package campjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.Message;
import campjudge.problem.NamedFile;
import campjudge.problem.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Picks and reads the files that a problem compiles with one submission. */
record Includes(SourceReader reader, Source submission) {
  Source add(Rules rules) throws IOException {
    if (rules.includes().isEmpty()) {
      return submission;
    }
    Language own = reader.languages().named(submission.language());
    Optional<Rules.Include> found = rules.includeFor(own.name(), own.family());
    if (found.isEmpty()) {
      return rules.graderLanguages().isEmpty()
          ? submission
          : submission.refused(
              SourceMessage.NO_GRADER.with(own.name(), Message.list(rules.graderLanguages())));
    }
    Rules.Include include = found.get();
    Language family = reader.languages().named(own.family());
    List<Source.Part> supplied = read(include, family);
    Source joined =
        include.isGrader()
            ? new GraderJoin(family, reader.blobs(), include, supplied).join(submission)
            : new Drivers(family, reader.blobs(), submission, supplied)
                .join()
                .hiding(supplied.stream().map(Source.Part::name).toList());
    return family.name().equals(Language.PYTHON) ? withSecretList(joined) : joined;
  }

  /** Python's syntax check turns the files on this list into bytecode. */
  private Source withSecretList(Source source) throws IOException {
    byte[] names = String.join("\n", source.secret()).getBytes(UTF_8);
    var list = new Source.Part(".secret", reader.blobs().add(names));
    return source
        .with(List.of(list))
        .hiding(Stream.concat(source.secret().stream(), Stream.of(list.name())).toList());
  }

  private List<Source.Part> read(Rules.Include include, Language language) throws IOException {
    List<Source.Part> parts = new ArrayList<>();
    for (NamedFile file : include.files()) {
      if (Files.isDirectory(file.path())) {
        parts.addAll(
            reader.parts(file.path(), SourceReader.usedBy(language, reader.filesOf(file.path()))));
      } else if (language.uses(FilenameUtils.getExtension(file.name()))) {
        parts.add(reader.part(file.name(), file.path()));
      }
    }
    return parts;
  }
}
