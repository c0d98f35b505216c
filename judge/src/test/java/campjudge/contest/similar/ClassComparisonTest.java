package campjudge.contest.similar;

import static campjudge.testing.RandomProgram.CPP;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.contest.similar.Similarities.Cause;
import campjudge.contest.similar.Similarities.Pair;
import campjudge.contest.similar.Similarities.Skipped;
import campjudge.testing.RandomProgram;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ClassComparisonTest {
  private final ClassComparison comparison = new ClassComparison();

  private void handIn(String problem, int student, int... functions) {
    comparison.addProgram(problem, "s" + student, Syntax.CPP, CPP.write(student, functions));
  }

  private List<String> pairs() {
    return comparison.compare().pairs().stream()
        .map(pair -> pair.problem() + " " + pair.first() + " " + pair.second())
        .toList();
  }

  @ParameterizedTest
  @EnumSource(RandomProgram.class)
  void namesConstantsCommentsAndOrderHideNothing(RandomProgram language) {
    Syntax syntax = Syntax.valueOf(language.name());
    comparison.addProgram("a", "ann", syntax, language.write(1, 1, 2, 3));
    comparison.addProgram("a", "bob", syntax, language.write(2, 4, 5, 6));
    comparison.addProgram("a", "cat", syntax, language.write(4, 1, 2, 3));
    Similarities found = comparison.compare();
    assertEquals(3, found.compared());
    assertEquals(List.of("a ann cat"), pairs());
    assertTrue(found.pairs().get(0).similarity() > 0.9, found.toString());
  }

  @ParameterizedTest
  @CsvSource({"5, 4", "5, 5", "40, 5", "40, 13", "500, 5"})
  void aRingDoesNotMakeItsOwnCodeCommon(int students, int ring) {
    for (int i = 0; i < students; i++) {
      int own = i < ring ? 0 : 3 * i;
      handIn("a", i, own, own + 1, own + 2);
    }
    assertEquals(ring * (ring - 1) / 2, pairs().size());
  }

  @ParameterizedTest
  @CsvSource({"5, 3", "5, 5", "40, 6", "500, 300"})
  void aTemplateIsDiscountedAndACopyAmongItsUsersIsFound(int students, int users) {
    for (int i = 0; i < students; i++) {
      int own = 10 + 2 * i;
      handIn("a", i, i < users ? new int[] {1, 2, 3, 4, own, own + 1} : new int[] {own, own + 1});
    }
    assertEquals(List.of(), pairs());
    handIn("a", 999, 1, 2, 3, 4, 10, 11);
    assertEquals(List.of("a s0 s999"), pairs());
  }

  @Test
  void aTemplateThatOnlyTwoUseShowsInAnotherProblem() {
    handIn("a", 1, 1, 2, 3, 4, 10, 11);
    handIn("a", 2, 1, 2, 3, 4, 12, 13);
    assertEquals(List.of("a s1 s2"), pairs());
    handIn("b", 2, 1, 2, 3, 4, 14, 15);
    assertEquals(List.of(), pairs());
  }

  @Test
  void oneProgramForAnEasyAndAHardVersionIsNoTemplate() {
    handIn("easy", 1, 1, 2, 3);
    handIn("hard", 1, 1, 2, 3);
    handIn("hard", 2, 1, 2, 3);
    assertEquals(List.of("hard s1 s2"), pairs());
  }

  @Test
  void whatMostOfAClassWritesIsNamedButNotFlagged() {
    for (int i = 0; i < 16; i++) {
      handIn("a", i, 1, 2, 3);
    }
    assertEquals(List.of(), pairs());
    assertEquals(Cause.COMMON_CODE, comparison.compare().skipped().get(0).cause());
  }

  @Test
  void aHandoutIsDiscounted() {
    handIn("a", 1, 1, 2, 3, 4, 10, 11);
    handIn("a", 2, 1, 2, 3, 4, 12, 13);
    comparison.addHandout("a", Syntax.CPP, CPP.write(9, 1, 2, 3, 4));
    assertEquals(List.of(), pairs());
  }

  @ParameterizedTest
  @EnumSource(names = "PASCAL", mode = EnumSource.Mode.EXCLUDE)
  void functionsThatNothingCallsAreLeftOut(RandomProgram language) {
    for (int student = 1; student <= 2; student++) {
      String text =
          language
              .write(student, 1, 2, 3, 4, 10 * student, 10 * student + 1)
              .replaceAll("n\\d_10[1-4]\\(1\\);", "");
      comparison.addProgram("a", "s" + student, Syntax.valueOf(language.name()), text);
    }
    assertEquals(2, comparison.compare().compared());
    assertEquals(List.of(), pairs());
  }

  @Test
  void lineBreaksChangeNothing() {
    String text =
        CPP.write(2, 1, 2, 3)
            .replaceAll("//.*|#.*", "")
            .replace("    n", "typedef big ll; freopen( a, b, c ); ll n");
    comparison.addProgram("a", "ann", Syntax.CPP, text);
    comparison.addProgram("a", "bob", Syntax.CPP, text.replace(' ', '\n'));
    assertEquals(1, comparison.compare().pairs().get(0).similarity());
  }

  @Test
  void functionsForAGraderAreCompared() {
    for (int student = 1; student <= 2; student++) {
      String text = CPP.write(student, 1, 2, 3).replaceAll("(?s)int main.*", "");
      comparison.addProgram("a", "s" + student, Syntax.CPP, text);
    }
    assertEquals(List.of("a s1 s2"), pairs());
  }

  @Test
  void paddingThatIsCalledHidesNothing() {
    handIn("a", 1, 1, 2);
    handIn("a", 2, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    assertEquals(List.of("a s1 s2"), pairs());
  }

  @Test
  void whatCannotBeComparedIsNamed() {
    String table =
        new Random(1).ints(5000).mapToObj(String::valueOf).collect(Collectors.joining(","));
    for (String student : List.of("ann", "bob")) {
      String text = "int t[] = {" + table.replace("-", "") + "}; int main() { return t[0]; }";
      comparison.addProgram("a", student, Syntax.CPP, text);
    }
    comparison.addProgram("a", "cat", Syntax.CPP, "a = b;".repeat(100_000));
    var tooShort = new Skipped("a", Cause.TOO_SHORT, List.of("ann", "bob"));
    var tooLong = new Skipped("a", Cause.TOO_LONG, List.of("cat"));
    assertEquals(new Similarities(0, List.of(), List.of(tooShort, tooLong)), comparison.compare());
  }

  @ParameterizedTest
  @EnumSource(RandomProgram.class)
  void damagedTextGivesPassagesWithinIt(RandomProgram language) {
    var random = new Random(language.name().hashCode());
    String[] junk =
        "{ } ( ) \" ' ` /* */ (* # \\ \"\"\" r#\" \r \0 \ufffd ； 😀 class def".split(" ", -1);
    int found = 0;
    for (int round = 0; round < 100; round++) {
      var text = new StringBuilder(language.write(round, 1, 2, 3));
      for (int edits = random.nextInt(12); edits > 0; edits--) {
        text.insert(random.nextInt(text.length() + 1), junk[random.nextInt(junk.length)]);
      }
      var two = new ClassComparison();
      two.addProgram("a", "ann", Syntax.valueOf(language.name()), text.toString());
      two.addProgram("a", "bob", Syntax.valueOf(language.name()), text.toString());
      for (Pair pair : two.compare().pairs()) {
        found++;
        assertEquals(1, pair.similarity());
        for (Similarities.Passage passage : pair.passages()) {
          assertEquals(passage.first(), passage.second());
          assertTrue(passage.first().start() < passage.first().end(), text.toString());
          assertTrue(passage.first().end() <= text.length(), text.toString());
        }
      }
    }
    assertTrue(found > 50, "found " + found);
  }
}
