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

  private static final Pattern SINGLE = Pattern.compile("\\{(main|program|folder)}");

  List<String> fill(List<String> command, Declaration language) throws IOException {
    List<String> arguments = new ArrayList<>();
    for (String word : command) {
      switch (word) {
        case "{flags}" -> arguments.addAll(flags);
        // A name must not be taken for an option or a response file.
        case "{sources}" ->
            sources.forEach(
                name ->
                    arguments.add(
                        name.startsWith("-") || name.startsWith("@") ? "./" + name : name));
        default ->
            arguments.add(
                SINGLE
                    .matcher(word)
                    .replaceAll(
                        found -> Matcher.quoteReplacement(valueOf(found.group(1)).toString())));
      }
    }
    if (!command.get(0).startsWith("{")) {
      arguments.set(0, Toolchain.find(command.get(0), language).toString());
    }
    return arguments;
  }

  private Path valueOf(String name) {
    return name.equals("folder") ? folder : folder.resolve(name.equals("main") ? main : PROGRAM);
  }
}
