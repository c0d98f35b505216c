package campjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.Message;
import campjudge.store.Blobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** Joins a submission and the files that its problem supplies, one of which may be the driver. */
final class Drivers {

  private static final Pattern MAIN_GUARD = Pattern.compile("(?m)^if\\b.*\\b__name__\\b");
  private static final Pattern DRIVER_NAME = Pattern.compile("(?i)grader|driver|stub");

  private final Language language;
  private final Source submission;
  private final List<Source.Part> supplied;

  /** What a Python driver may import without meaning the submission. */
  private final List<String> libraryModules;

  private final Map<Source.Part, String> texts = new HashMap<>();

  Drivers(Language language, Blobs blobs, Source submission, List<Source.Part> supplied)
      throws IOException {
    this.language = language;
    this.submission = submission;
    this.supplied = supplied;
    libraryModules =
        List.of(
            IOUtils.resourceToString("/campjudge/language/python-modules.txt", UTF_8)
                .split("\\s+"));
    for (List<Source.Part> files : List.of(submission.files(), supplied)) {
      for (Source.Part file : files) {
        texts.put(file, file.text(blobs));
      }
    }
  }

  Source join() {
    List<Source.Part> own = new ArrayList<>(sourcesAmong(submission.files()));
    own.removeAll(supplied);
    Optional<Source.Part> ownEntry =
        own.size() == 1
            ? Optional.of(own.get(0))
            : own.stream().filter(Source.Part::isCalledMain).findFirst();
    Optional<Source.Part> driver = driver(own);
    Source source = submission;
    for (Source.Part file : own) {
      boolean clashes = supplied.stream().anyMatch(other -> other.name().equals(file.name()));
      Optional<String> module =
          isPython() && driver.isPresent() && ownEntry.equals(Optional.of(file))
              ? wantedModule(own)
              : Optional.empty();
      if (module.isPresent()) {
        source = renamed(source, file, module.get() + ".py");
      } else if (clashes && own.size() == 1) {
        source = keptBeside(source, file);
      } else if (clashes) {
        source = source.warned(SourceMessage.REPLACED.with(file.name()));
      }
    }
    // Java finds the class with main for itself.
    return source
        .with(supplied)
        .startingAt(
            driver.or(() -> ownEntry.filter(file -> !isJava())).map(Source.Part::name).orElse(""));
  }

  /** The submission's only source is never dropped for a file of the same name. */
  private Source keptBeside(Source source, Source.Part file) {

    Source.Part theirs =
        supplied.stream()
            .filter(other -> other.name().equals(file.name()))
            .findFirst()
            .orElseThrow();
    if (isPython()) {
      return source.refused(SourceMessage.NAME_TAKEN.with(file.name()));
    }
    if (isJava()) {
      Set<String> twice = SourceScanner.typesDeclared(text(file));
      twice.retainAll(SourceScanner.typesDeclared(text(theirs)));
      if (!twice.isEmpty()) {
        return source.refused(SourceMessage.CLASS_TAKEN.with(file.name(), Message.list(twice)));
      }
    } else if (SourceScanner.hasMain(text(file)) && SourceScanner.hasMain(text(theirs))) {
      return source.refused(SourceMessage.MAIN_TAKEN.with(file.name()));
    }
    return renamed(source, file, "submitted_" + FilenameUtils.getName(file.name()));
  }

  private static Source renamed(Source source, Source.Part file, String name) {
    return source.without(file).with(List.of(file.named(name)));
  }

  /** The one module that the supplied files import and nobody has, if they import no other. */
  Optional<String> wantedModule(List<Source.Part> own) {
    Set<String> wanted = new HashSet<>();
    sourcesAmong(supplied).forEach(file -> wanted.addAll(foreignImports(file)));
    return wanted.size() == 1 && own.stream().map(Drivers::module).noneMatch(wanted::contains)
        ? wanted.stream().findFirst()
        : Optional.empty();
  }

  private Set<String> foreignImports(Source.Part file) {
    Set<String> modules = uses(file);
    modules.removeAll(libraryModules);
    supplied.stream().map(Drivers::module).forEach(modules::remove);
    modules.remove("");
    return modules;
  }

  /** Empty if the supplied files are a library. */
  private Optional<Source.Part> driver(List<Source.Part> own) {
    List<Source.Part> units = sourcesAmong(supplied);
    List<Source.Part> starters = units.stream().filter(file -> starts(file, own)).toList();
    return units.stream()
        .filter(file -> file.isCalledMain() && (!isJava() || SourceScanner.hasMain(text(file))))
        .findFirst()
        .or(() -> starters.stream().filter(file -> !isUsed(file, units)).findFirst())
        .or(() -> starters.stream().findFirst());
  }

  private boolean starts(Source.Part file, List<Source.Part> own) {
    boolean callsSubmission = own.stream().anyMatch(part -> isUsed(part, List.of(file)));
    if (isJava()) {
      return SourceScanner.hasMain(text(file)) && (callsSubmission || !isUsed(file, own));
    }
    if (isPython()) {
      boolean guarded = MAIN_GUARD.matcher(SourceScanner.ofPython(text(file))).find();
      return isUsed(file, own)
          ? guarded && callsSubmission
          : guarded || callsSubmission || !foreignImports(file).isEmpty();
    }
    return callsSubmission || DRIVER_NAME.matcher(module(file)).matches();
  }

  private boolean isUsed(Source.Part file, List<Source.Part> by) {
    Set<String> names = isJava() ? SourceScanner.typesDeclared(text(file)) : Set.of(module(file));
    return by.stream()
        .anyMatch(other -> !other.equals(file) && !Collections.disjoint(uses(other), names));
  }

  private Set<String> uses(Source.Part file) {
    if (isJava()) {
      return SourceScanner.typesUsed(text(file));
    }
    if (!isPython()) {
      return SourceScanner.names(Pattern.compile("(\\w+)"), SourceScanner.ofC(text(file)));
    }
    Set<String> modules = new HashSet<>();
    SourceScanner.imports(text(file)).forEach(name -> modules.add(name.split("\\.", 2)[0]));
    return modules;
  }

  private List<Source.Part> sourcesAmong(List<Source.Part> files) {
    return files.stream().filter(file -> language.isSourceFile(file.name())).toList();
  }

  private String text(Source.Part file) {
    return texts.getOrDefault(file, "");
  }

  /** The first part of its path, without an extension. */
  private static String module(Source.Part file) {
    return file.name().split("[/.]", 2)[0];
  }

  private boolean isPython() {
    return language.family().equals(Language.PYTHON);
  }

  private boolean isJava() {
    return language.name().equals(Language.JAVA);
  }
}
