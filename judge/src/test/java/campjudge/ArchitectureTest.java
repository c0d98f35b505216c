package campjudge;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;

import campjudge.cli.Main;
import campjudge.execute.Task;
import campjudge.problem.TaskKind;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the compiled judge to what docs/architecture.md says of its packages. */
class ArchitectureTest {
  private static final String TEMPLATES = "gg.jte.generated.precompiled";
  private static final JavaClasses JUDGE =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  /** The packages in each row of the page's table, from the top. */
  private static List<List<String>> documentedRows() throws IOException {
    return Files.readAllLines(Path.of("../docs/architecture.md")).stream()
        .dropWhile(line -> !line.startsWith("| Package |"))
        .takeWhile(line -> line.startsWith("|"))
        .skip(2)
        .map(row -> List.of(row.split("\\|", -1)[1].strip().replace("`", "").split(", ")))
        .toList();
  }

  /** The patterns of these packages, their subpackages and their templates. */
  private static String[] patterns(List<String> names) {
    return names.stream()
        .flatMap(
            name ->
                Stream.concat(
                    Stream.of("campjudge." + name + "..", TEMPLATES + "." + name + ".."),
                    // The templates that reports and the server share.
                    name.equals("report") ? Stream.of(TEMPLATES) : Stream.empty()))
        .toArray(String[]::new);
  }

  @Test
  void everyPackageIsDocumented() throws IOException {
    classes()
        .should()
        .resideInAnyPackage(patterns(documentedRows().stream().flatMap(List::stream).toList()))
        .check(JUDGE);
  }

  @Test
  void aPackageUsesOnlyThoseAboveIt() throws IOException {
    List<List<String>> rows = documentedRows();
    for (int row = 0; row < rows.size(); row++) {
      for (String name : rows.get(row)) {
        List<String> forbidden = new ArrayList<>();
        rows.subList(row, rows.size()).forEach(forbidden::addAll);
        forbidden.remove(name);
        noClasses()
            .that()
            .resideInAnyPackage(patterns(List.of(name)))
            .should()
            .dependOnClassesThat(resideInAnyPackage(patterns(forbidden)))
            .check(JUDGE);
      }
    }
  }

  @Test
  void onlyTheSandboxMakesNativeCalls() {
    noClasses()
        .that()
        .resideOutsideOfPackage("campjudge.sandbox..")
        .should()
        .dependOnClassesThat(resideInAnyPackage("com.sun.jna..", "java.lang.foreign.."))
        .check(JUDGE);
    noMethods()
        .that()
        .areDeclaredInClassesThat()
        .resideOutsideOfPackage("campjudge.sandbox..")
        .should()
        .haveModifier(JavaModifier.NATIVE)
        .check(JUDGE);
  }

  @Test
  void onlyTheGraderBuildsARun() {
    noClasses()
        .that()
        .resideOutsideOfPackages("campjudge.grade..", "campjudge.execute..")
        .should()
        .callConstructorWhere(target(owner(belongToAnyOf(Task.Run.class, Task.Probe.class))))
        .check(JUDGE);
  }

  /** Everyone else asks the kind a question, and so needs no change for a new kind. */
  @Test
  void onlyReadersAndRunnersKnowEachTaskKind() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "campjudge.problem..",
            "campjudge.execute..",
            "campjudge.grade..",
            "campjudge.author.export..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(TaskKind.class.getPermittedSubclasses())
        .check(JUDGE);
  }

  /** The children's standard streams are pipes to the judge, not the user's terminal. */
  @Test
  void onlyTheCommandLineTouchesTheStandardStreams() {
    noClasses()
        .that()
        .resideOutsideOfPackages("campjudge.cli..", "campjudge.language.java.child..")
        .should(ACCESS_STANDARD_STREAMS)
        .check(JUDGE);
  }
}
