package campjudge.problem.format.tps;

import campjudge.problem.Group;
import campjudge.problem.TestCase;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Tools;
import campjudge.problem.format.cms.CmsPrograms;
import campjudge.problem.setter.Validator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the validators of all subtasks, so that each command checks each input once. */
final class TpsValidators {
  private record Use(Path input, List<String> arguments) {}

  private final ProblemFolder folder;
  private final Map<Path, Map<Use, Validator.Call>> calls = new LinkedHashMap<>();

  TpsValidators(ProblemFolder folder) {
    this.folder = folder;
  }

  void add(TpsSubtask subtask, Group group) {
    for (YamlNode command : subtask.validators()) {
      List<String> words =
          command.as(GenData::words).stream()
              .map(word -> word.replace("{subtask}", subtask.name()))
              .toList();
      if (words.isEmpty()) {
        continue;
      }
      Path program =
          folder.inside(Locations.resolve(folder.root().resolve("validator"), words.get(0)));
      List<String> arguments = words.subList(1, words.size());
      Map<Use, Validator.Call> own =
          calls.computeIfAbsent(program, unused -> new LinkedHashMap<>());
      for (TestCase test : group.tests()) {
        own.putIfAbsent(
            new Use(test.input(), arguments), new Validator.Call(test.name(), arguments));
      }
    }
  }

  List<Validator> all() {
    List<Validator> validators = new ArrayList<>();
    calls.forEach(
        (program, own) ->
            validators.add(
                new Validator(
                    Tools.of(folder, program),
                    0,
                    true,
                    List.copyOf(own.values()),
                    CmsPrograms.isSource(folder, program)
                        ? null
                        : TpsMessage.NOT_A_SOURCE.with())));
    return validators;
  }
}
