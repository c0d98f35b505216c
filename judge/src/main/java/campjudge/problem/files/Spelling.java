package campjudge.problem.files;

import campjudge.message.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Suggests what a misspelt word was meant to be. */
public final class Spelling {
  private Spelling() {}

  public static Message advice(String word, List<String> known) {
    String typed = word.toLowerCase(Locale.ROOT);
    return known.stream()
        .filter(k -> distance(typed, k) <= Math.max(2, k.length() / 3) || k.startsWith(typed))
        .min(Comparator.comparingInt(k -> distance(typed, k)))
        .map(k -> FilesMessage.DID_YOU_MEAN.with(k))
        .orElse(FilesMessage.USE_ONE_OF.with(Message.list(known)));
  }

  /** Whether the word is none of the known ones, but for its case or one letter. */
  static boolean isSlipFor(String word, List<String> known) {
    String typed = word.toLowerCase(Locale.ROOT);
    return !known.contains(word) && known.stream().anyMatch(k -> distance(typed, k) <= 1);
  }

  /** How many characters must be added, removed or replaced. */
  public static int distance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
