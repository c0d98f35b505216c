package campjudge.language;

import campjudge.problem.Rules;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * Joins a submission and a grader whose entry the problem names. The program always starts there,
 * and no file of the submission takes the place of one of the grader's.
 *
 * @param supplied the grader's files
 */
record GraderJoin(
    Language language, Blobs blobs, Rules.Include include, List<Source.Part> supplied) {
  private static final String OWN_FOLDER = "submission/";
  private static final Pattern UNIT = Pattern.compile("(?im)^\\h*unit\\s+(\\w+)\\s*;");

  Source join(Source submission) throws IOException {
    Source source = submission;
    boolean single = sourcesOf(submission).size() == 1;
    for (Source.Part file : submission.files()) {
      // Students hand back the sample grader and the header that they were given.
      if (isSupplied(file.name()) && !(single && language.isSourceFile(file.name()))) {
        source = source.without(file);
      }
    }
    List<Source.Part> own = sourcesOf(source);
    if (own.isEmpty()) {
      return submission.refused(SourceMessage.NAME_TAKEN.with(include.entry()));
    }
    if (own.size() == 1) {
      source = source.without(own.get(0)).with(List.of(named(submission, own.get(0))));
    }
    if (isC() && source.files().size() > 1 && !isIncluded(sourcesOf(source))) {
      // Or the grader would find the submission's stdio.h in place of the real one.
      source =
          source.holding(
              source.files().stream().map(file -> file.named(OWN_FOLDER + file.name())).toList());
    }
    return withGrader(source);
  }

  /** The submission's only source, under the name by which the grader looks for it. */
  private Source.Part named(Source submission, Source.Part file) throws IOException {
    String stem = include.submission();
    if (language.name().equals(Language.PYTHON) && !isImported(stem)) {
      stem =
          new Drivers(language, blobs, submission, supplied).wantedModule(List.of()).orElse(stem);
    } else if (language.name().equals(Language.PASCAL)) {
      // A unit is found by its own name, in lower case.
      stem =
          SourceScanner.names(UNIT, file.text(blobs)).stream()
              .findFirst()
              .orElse(stem)
              .toLowerCase(Locale.ROOT);
    }
    String name =
        stem.isEmpty() ? file.name() : stem + "." + FilenameUtils.getExtension(include.entry());
    return file.named(isSupplied(name) ? "submitted_" + FilenameUtils.getName(name) : name);
  }

  private Source withGrader(Source own) throws IOException {
    List<Source.Part> files = new ArrayList<>();
    List<String> secret = new ArrayList<>();
    String entry = include.entry();
    for (Source.Part file : supplied) {
      boolean starts = file.name().equals(include.entry());
      boolean free = isC() ? language.isSourceFile(file.name()) : starts && !findsByName();
      String name = free && !isIncluded(List.of(file)) ? unguessable(file, own) : file.name();
      files.add(file.named(name));
      entry = starts ? name : entry;
      if (!include.offered().contains(file.name())) {
        secret.add(name);
      }
    }
    return own.with(files).hiding(secret).startingAt(entry);
  }

  /**
   * A submission can have the compiler read any file whose name it knows. It cannot hold a name
   * that depends on its own text.
   */
  private static String unguessable(Source.Part file, Source own) {
    String tag = Hash.ofParts(file.content().hex(), own.id().hex()).hex();
    return SecretFiles.tagged(file.name(), tag);
  }

  /** Whether the grader has an include line for one of these files. */
  private boolean isIncluded(List<Source.Part> these) throws IOException {
    for (Source.Part file : supplied) {
      for (SourceScanner.Include line : SourceScanner.includes(file.text(blobs))) {
        if (these.stream().anyMatch(other -> line.quoted() && other.name().equals(line.name()))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isImported(String module) throws IOException {
    for (Source.Part file : supplied) {
      if (SourceScanner.imports(file.text(blobs)).contains(module)) {
        return true;
      }
    }
    return false;
  }

  private List<Source.Part> sourcesOf(Source source) {
    return source.files().stream().filter(file -> !isHeader(file)).toList();
  }

  private boolean isHeader(Source.Part file) {
    return Language.isAmong(language.headerExtensions(), FilenameUtils.getExtension(file.name()));
  }

  private boolean isSupplied(String name) {
    return supplied.stream().anyMatch(file -> file.name().equalsIgnoreCase(name));
  }

  private boolean isC() {
    return language.headerExtensions().contains("h");
  }

  private boolean findsByName() {
    return Set.of(Language.JAVA, Language.PYTHON).contains(language.name());
  }
}
