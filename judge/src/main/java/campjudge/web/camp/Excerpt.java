package campjudge.web.camp;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.practice.stress.Counterexample;
import java.io.IOException;
import java.io.InputStream;

/** As much of a text as a page shows. */
public record Excerpt(String text, boolean whole) {
  public static final Excerpt EMPTY = new Excerpt("", true);

  private static final int MAX_BYTES = 64_000;

  /** One of the texts of a counterexample, which has been cut already. */
  public static Excerpt ofExample(String start) {
    return new Excerpt(start, start.getBytes(UTF_8).length < Counterexample.SHOWN_BYTES);
  }

  /** Closes the stream. */
  public static Excerpt of(InputStream in) throws IOException {
    try (in) {
      return new Excerpt(new String(in.readNBytes(MAX_BYTES), UTF_8), in.read() < 0);
    }
  }
}
