package campjudge.language;

import campjudge.message.Message;
import campjudge.problem.NamedFile;
import campjudge.problem.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    if (include.isGrader()) {
      return new GraderJoin(family, reader.blobs(), include, supplied).join(submission);
    }
    return new Drivers(family, reader.blobs(), submission, supplied)
        .join()
        .hiding(supplied.stream().map(Source.Part::name).toList());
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
