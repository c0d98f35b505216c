package campjudge.sandbox;

import java.nio.file.Path;

/** Where a child's standard input comes from, or where its standard output goes. */
public sealed interface Endpoint {
  /** Empty input, or output that is thrown away. */
  Endpoint NOTHING = new File(Path.of("/dev/null"));

  /** As output, the file is written by the judge, so that a full disk is seen as our fault. */
  record File(Path path) implements Endpoint {}

  /**
   * One end of a pipe, or a file that is already open. The sandbox closes it once the child is
   * gone.
   */
  record PipeEnd(Descriptor descriptor) implements Endpoint {}

  /** Output only: it joins standard error, as suits a compiler's messages. */
  record WithErrors() implements Endpoint {}
}
