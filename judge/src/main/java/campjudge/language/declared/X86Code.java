package campjudge.language.declared;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import campjudge.language.Source;
import campjudge.store.Blobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The parts of a C or C++ source that only a compiler for x86-64 takes. */
final class X86Code {
  static final Pattern INTRINSIC =
      Pattern.compile("\\b(_mm\\d*_|__m\\d|_[a-z]+_u(32|64)\\b|__rdtsc)");

  private static final String TARGET =
      "\\(?[ \\t]*\"[^\\n)]*(?:sse|avx|popcnt|bmi|mmx|abm|fma|lzcnt|arch=|tune=)[^\\n)]*\\)?";
  private static final Pattern REQUEST =
      Pattern.compile(
          "#[ \\t]*pragma[ \\t]+GCC[ \\t]+target[ \\t]*"
              + TARGET
              + "|(?<=[(:,][ \\t]?)(?:__)?target(?:__)?[ \\t]*(?=\\()"
              + TARGET
              + "|#[ \\t]*include[ \\t]*[<\"](?:[xeptsnwia]?mm|x86)intrin\\.h[>\"]");

  private X86Code() {}

  /** The source without its requests for x86-64 instructions. Line numbers stay. */
  static Source removedFrom(Source source, Blobs blobs) throws IOException {
    List<Source.Part> files = new ArrayList<>();
    for (Source.Part file : source.files()) {
      String text = new String(blobs.read(file.content()), ISO_8859_1);
      byte[] rest = REQUEST.matcher(text).replaceAll("").getBytes(ISO_8859_1);
      files.add(new Source.Part(file.name(), blobs.add(rest)));
    }
    return source.with(files);
  }
}
