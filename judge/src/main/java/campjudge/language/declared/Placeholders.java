package campjudge.language.declared;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the words in braces in a declared command stand for. Each value stays one argument. */
record Placeholders(List<String> flags, List<String> sources, String main, Path folder) {
  /** Hidden, so that no source can have this name. */
  static final String PROGRAM = ".program";

  private static final String RESOURCE = "{resource:";
  private static final Pattern SINGLE = Pattern.compile("\\{(main|program|folder)}");

  private static final Pattern MEMORY = Pattern.compile("\\{memory:(\\d{1,3})%}");

  List<String> fill(List<String> command, Declaration language) throws IOException {
    List<String> arguments = new ArrayList<>();
    for (String word : command) {
      if (word.equals("{flags}")) {
        arguments.addAll(flags);
      } else if (word.equals("{sources}")) {
        // A name must not be taken for an option or a response file.
        sources.forEach(
            name ->
                arguments.add(name.startsWith("-") || name.startsWith("@") ? "./" + name : name));
      } else if (word.startsWith(RESOURCE)) {
        arguments.add(Declarations.resource(word.substring(RESOURCE.length(), word.length() - 1)));
      } else {
        arguments.add(
            SINGLE
                .matcher(word)
                .replaceAll(found -> Matcher.quoteReplacement(valueOf(found.group(1)))));
      }
    }
    if (!command.get(0).startsWith("{")) {
      arguments.set(0, Toolchain.find(command.get(0), language.packageName()).toString());
    }
    return arguments;
  }

  /** Fills in the folder. */
  static List<String> inEnvironment(List<String> environment, Path folder) {
    return environment.stream().map(entry -> entry.replace("{folder}", folder.toString())).toList();
  }

  /** Fills in each {@code {memory:N%}}, which is that share of a run's limit, in bytes. */
  static List<String> withMemory(List<String> environment, long limitBytes) {
    List<String> filled = new ArrayList<>();
    for (String entry : environment) {
      Matcher share = MEMORY.matcher(entry);
      filled.add(
          share.find()
              ? share.replaceFirst(Long.toString(limitBytes / 100 * Long.parseLong(share.group(1))))
              : entry);
    }
    return filled;
  }

  private String valueOf(String name) {
    return (name.equals("folder") ? folder : folder.resolve(name.equals("main") ? main : PROGRAM))
        .toString();
  }
}
