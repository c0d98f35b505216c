package campjudge.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * A first look at a command line, for what must be known before it is parsed.
 *
 * @param lang what {@code --lang} asks for, so that a usage error is in that language too
 * @param others the words apart from {@code --lang}, which may stand before the subcommand
 */
record Arguments(Optional<Lang> lang, List<String> others) {
  static Arguments of(String... words) {
    Deque<Lang> asked = new ArrayDeque<>();
    List<String> others = new ArrayList<>();
    boolean options = true;
    for (int i = 0; i < words.length; i++) {
      options &= !words[i].equals("--");
      if (options && words[i].equals(Lang.OPTION) && i + 1 < words.length) {
        Lang.named(words[++i]).ifPresent(asked::add);
      } else if (options && words[i].startsWith(Lang.OPTION + "=")) {
        Lang.named(words[i].substring(Lang.OPTION.length() + 1)).ifPresent(asked::add);
      } else {
        others.add(words[i]);
      }
    }
    return new Arguments(Optional.ofNullable(asked.peekLast()), others);
  }

  /** The subcommand, if the line is a proper one. */
  String first() {
    return others.isEmpty() ? "" : others.get(0);
  }
}
