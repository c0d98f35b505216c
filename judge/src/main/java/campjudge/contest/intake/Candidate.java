package campjudge.contest.intake;

import campjudge.problem.TypedNames;
import campjudge.problem.files.NaturalOrder;
import java.util.Comparator;
import java.util.List;

/** A source that could be a student's answer to a problem. */
record Candidate(WantedSource problem, StudentFile file, SourceName name, Likeness likeness) {
  /** How the file's name points to the problem, the surest first. */
  enum Likeness {
    SAME_NAME,
    COPY,
    MAIN,
    HOLDS_NAME,
    /** It only lies in the problem's folder, or the contest has no other problem. */
    NONE
  }

  /** The best comes first. Neither dates nor the order of listing have a say. */
  static final Comparator<Candidate> ORDER =
      Comparator.<Candidate, Boolean>comparing(
              candidate -> candidate.file().path().toFile().length() == 0)
          .thenComparing(Candidate::likeness)
          .thenComparing(candidate -> !candidate.problem().allows(candidate.name().language()))
          .thenComparing(candidate -> candidate.file().zipped())
          .thenComparing(candidate -> !candidate.liesIn(candidate.problem().folders()))
          .thenComparing(candidate -> candidate.file().folders().size())
          .thenComparing(candidate -> !candidate.isSpeltRight())
          .thenComparing(candidate -> candidate.file().label(), new NaturalOrder())
          .thenComparing(candidate -> candidate.file().path());

  private boolean liesIn(List<String> folders) {
    return file.folders().stream()
        .map(TypedNames::key)
        .toList()
        .equals(folders.stream().map(TypedNames::key).toList());
  }

  boolean isSpeltRight() {
    return file.name().equals(problem.name() + "." + TypedNames.key(name.extension()));
  }

  /** The NOIP rule: the one right place and name, letter for letter. */
  boolean isStrictlyRight() {
    return isSpeltRight() && file.folders().equals(problem.folders());
  }

  boolean isGuess() {
    boolean inEitherPlace =
        file.folders().isEmpty() || file.folders().equals(List.of(problem.name()));
    return !isStrictlyRight() && !(problem.eitherPlace() && isSpeltRight() && inEitherPlace);
  }
}
