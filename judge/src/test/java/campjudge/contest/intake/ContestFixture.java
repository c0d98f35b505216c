package campjudge.contest.intake;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.contest.Contest;
import campjudge.language.Compilation;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.problem.BadInputException;
import campjudge.problem.Overrides;
import campjudge.problem.format.Problems;
import campjudge.problem.format.SomeLanguages;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A contest's folder, read with languages that are never asked to compile. */
abstract class ContestFixture {
  private record Named(String name, List<String> extensions, List<String> headerExtensions)
      implements Language {
    @Override
    public List<Path> readable() {
      return List.of();
    }

    @Override
    public String toolchain() {
      return name;
    }

    @Override
    public String selfTest() {
      return "";
    }

    @Override
    public Compilation compile(Source source) {
      throw new AssertionError("reading compiles nothing");
    }

    @Override
    public Program load(Source source, Compilation.Built built, Path folder) {
      throw new AssertionError("reading runs nothing");
    }
  }

  @TempDir Path dir;
  @TempDir Path temporary;
  private Workspace workspace;

  @BeforeEach
  void open() throws IOException {
    workspace = Workspace.createIn(temporary);
  }

  @AfterEach
  void close() throws IOException {
    workspace.close();
  }

  Path write(String name, String text) throws IOException {
    return Files.writeString(Workspace.placeIn(dir, name), text);
  }

  void problems(String... names) throws IOException {
    for (String name : names) {
      write("problems/" + name + "/1.in", "1");
      write("problems/" + name + "/1.out", "1");
    }
  }

  Contest read() throws Exception {
    return read(false);
  }

  Contest read(boolean strictNames) throws Exception {
    var languages =
        new Languages(
            List.of(
                new Named("java", List.of("java"), List.of()),
                new Named("cpp", List.of("cpp"), List.of("h")),
                new Named("python", List.of("py"), List.of())));
    return new ContestReader(
            languages,
            workspace,
            path -> Problems.read(path, Overrides.NONE, SomeLanguages.USUAL),
            Overrides.NONE)
        .read(dir, strictNames);
  }

  void assertRefused(String cause) {
    String message = assertThrows(BadInputException.class, this::read).getMessage();
    assertTrue(message.contains(cause), message);
  }

  static List<String> students(Contest contest) {
    return contest.contestants().stream().map(Contest.Contestant::name).toList();
  }

  static List<String> labels(Contest contest) {
    return contest.contestants().stream()
        .flatMap(student -> student.handIns().stream())
        .map(handIn -> handIn.problem() + "=" + handIn.label())
        .toList();
  }

  static void assertNoted(Contest contest, String text) {
    assertTrue(
        contest.notes().stream().anyMatch(note -> note.reason().toString().contains(text)),
        contest.notes().toString());
  }
}
