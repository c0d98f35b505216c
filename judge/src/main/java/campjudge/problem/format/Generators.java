package campjudge.problem.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import campjudge.problem.BadInputException;
import campjudge.problem.SourceTypes;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Tells a generator from a file to copy, whether or not the judge can run it. */
final class Generators {
  private static final Pattern DATA = Pattern.compile("(?is).*\\.(in|input|dat)");

  /** Programs that no language of the judge may claim. */
  private static final Pattern PROGRAM =
      Pattern.compile(
          "(?is).+\\.(py[2cw]|sh|bash|zsh|bat|cmd|ps1|vbs|awk|exe|jar"
              + "|class|bas|cs|d|dpr|go|hs|jl|js|mjs|kts?|lua|ml|nim|pas|php|pl|pp|r|rb|rs|scala"
              + "|swift|ts|vb|zig)|a\\.out");

  private static final Pattern NAMED_SO =
      Pattern.compile("(?is)(gen|generator|generate|make|mkdata)([-_.\\d].*)?(?<!\\.txt)");

  /** A script's first line, or a Linux program's first bytes. */
  private static final Pattern RUNNABLE = Pattern.compile("#! ?/[a-z]+/|\\x7fELF");

  private Generators() {}

  static boolean looksLikeOne(Path file, SourceTypes sources) {
    String name = file.getFileName().toString();
    if (sources.isSource(name)) {
      return true;
    }
    String plain = TypedNames.withoutAddedTxt(name);
    if (DATA.matcher(plain).matches()) {
      return false;
    }
    if (PROGRAM.matcher(plain).matches() || NAMED_SO.matcher(name).matches()) {
      return true;
    }
    try (InputStream in = TextFiles.open(file)) {
      return RUNNABLE.matcher(new String(in.readNBytes(32), ISO_8859_1)).lookingAt();
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
