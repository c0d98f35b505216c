package campjudge.problem.format.dmoj;

import campjudge.message.Message;
import campjudge.problem.Checker;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TaskKind;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import campjudge.problem.format.SettingsBesideTests;
import campjudge.problem.format.loose.LooseTests;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A DMOJ problem's folder. Its limits stay on the site. */
public final class DmojPackage extends SettingsBesideTests {
  static final String CONFIG = "init.yml";

  @Override
  public String name() {
    return "dmoj";
  }

  @Override
  protected boolean isMarker(String name) {
    return name.equals(CONFIG);
  }

  @Override
  public Problem read(ProblemFolder folder, Path data, Settings settings) {
    Path file = folder.file(data.resolve(CONFIG));
    var config = new DmojNode(folder.yaml(file), null);
    var programs = new DmojPrograms(folder, data);
    TaskKind kind = programs.kind(config);
    boolean interactive = kind instanceof TaskKind.Interactive;
    Checker chosen = settings.checker();
    var cases =
        new DmojCases(
            folder,
            file,
            config,
            settings,
            test ->
                chosen != null
                    ? chosen
                    : interactive ? new Checker.None() : programs.checker(test));
    List<Message> guesses =
        new ArrayList<>(Guesses.ofLimits(settings, LooseTests.DEFAULT_LIMITS, false, false));
    if (interactive && config.isTrue("unbuffered")) {
      guesses.add(DmojMessage.MUST_FLUSH.with());
    }
    return new Problem(folder.name(), folder.root(), cases.scoring())
        .withRules(
            Rules.PLAIN.with(rules -> rules.includes = programs.graders(config, cases::file)))
        .withKind(kind)
        .withGuesses(guesses);
  }
}
