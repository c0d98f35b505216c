package campjudge.problem.format.bare;

import campjudge.message.Message;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TestCase;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.Format;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.loose.LooseChecker;
import campjudge.problem.format.loose.LooseTests;
import campjudge.problem.format.loose.Samples;
import campjudge.problem.format.loose.TestListing;
import campjudge.problem.format.stated.StatedScoring;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A folder of pairs such as {@code 1.in} and {@code 1.out}, judged by the NOIP's rules. */
public final class BareFolder implements Format {

  @Override
  public String name() {
    return "bare";
  }

  @Override
  public Optional<Path> marker(ProblemFolder folder) {
    return Optional.of(folder.root());
  }

  @Override
  public Path data(ProblemFolder folder) {
    return LooseTests.dataFolder(folder);
  }

  @Override
  public boolean findsTest(String name) {
    int slash = name.indexOf('/');
    return slash < 0 || TestListing.Naming.USUAL.holdsTests(name.substring(0, slash));
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    ForeignFormats.refuseAround(folder, data, settings);
    LooseChecker.Found judging = LooseChecker.find(folder, data, settings);
    List<TestFiles> files = LooseTests.find(folder, data, settings);
    Limits limits = settings.over(LooseTests.DEFAULT_LIMITS);
    StatedScoring stated = settings.scoring();
    Set<String> sampleNames =
        stated.samplesAmong(
            files.stream().map(test -> test.toTest(0, limits, judging.checker())).toList(),
            Samples.among(files, folder.name()).stream()
                .map(TestFiles::name)
                .collect(Collectors.toSet()));
    Set<TestFiles> samples = new HashSet<>(files);
    samples.removeIf(test -> !sampleNames.contains(test.name()));
    NamedGroups groups =
        stated.subtasks() != null
            ? NamedGroups.NONE
            : NamedGroups.of(
                files.stream().filter(test -> !samples.contains(test)).toList(),
                stated.samples() == null);
    samples.addAll(groups.samples());
    Map<Integer, List<TestFiles>> subtasks = groups.subtasks();
    int scored = subtasks.isEmpty() ? files.size() - samples.size() : subtasks.size();
    List<Message> guesses =
        new ArrayList<>(Guesses.ofLimits(settings, LooseTests.DEFAULT_LIMITS, false, false));
    guesses.addAll(ForeignFormats.unreadLemonContest(data));
    guesses.addAll(groups.guesses());
    if (scored == 0) {
      guesses.add(BareMessage.ONLY_SAMPLES.with());
    }

    double points = TestFiles.FULL_SCORE / (scored == 0 ? files.size() : scored);
    Function<TestFiles, TestCase> toTest =
        test -> {
          boolean sample = samples.contains(test);
          double worth = sample && scored > 0 ? 0 : points;
          return new TestCase(
              test.name(), test.input(), test.answer(), sample, worth, limits, judging.checker());
        };
    var parts = new Subtasks(data);
    files.stream().filter(samples::contains).map(toTest).forEach(parts::add);
    if (subtasks.isEmpty()) {
      files.stream().filter(test -> !samples.contains(test)).map(toTest).forEach(parts::add);
    }
    subtasks.forEach(
        (number, tests) ->
            parts.add(number, Group.Aggregation.MIN, tests.stream().map(toTest).toList()));
    Group total = parts.total();
    boolean samplesStated =
        stated.samples() != null
            || (stated.subtasks() != null && samples.stream().allMatch(TestFiles::sample));
    guesses.addAll(
        Guesses.ofPoints(
            total.children().stream()
                .filter(part -> !(samplesStated && part instanceof TestCase test && test.sample()))
                .toList()));
    return new Problem(folder.name(), folder.root(), total)
        .withRules(judging.over(Rules.PLAIN))
        .withGuesses(guesses);
  }
}
