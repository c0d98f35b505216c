package campjudge.problem;

/**
 * How one test is run and checked. Each kind has a runner in the package {@code execute}. Everyone
 * else asks the questions below, and so need not change when a kind is added.
 */
public sealed interface TaskKind {
  /** The usual word for it, as the ICPC format and messages have it. */
  String label();

  /** Whether a program can be run by itself on an input that someone typed or generated. */
  boolean runsOnTypedInput();

  /** Whether the reference solution must write an answer file for each test. */
  boolean needsAnswers();

  /** Whether a contestant's program gets the input file, so that a sample's is worth showing. */
  boolean revealsInput();

  /** The program reads an input and writes an output, which the test's checker judges. */
  record Batch() implements TaskKind {
    @Override
    public String label() {
      return "batch";
    }

    @Override
    public boolean runsOnTypedInput() {
      return true;
    }

    @Override
    public boolean needsAnswers() {
      return true;
    }

    @Override
    public boolean revealsInput() {
      return true;
    }
  }

  /**
   * The program talks with an interactor. If that accepts, the test's checker judges the file that
   * the interactor wrote.
   *
   * @param stated whether the package names the protocol; if not, it is proven before grading
   */
  record Interactive(Tool interactor, Protocol protocol, boolean stated) implements TaskKind {
    @Override
    public String label() {
      return "interactive";
    }

    @Override
    public boolean runsOnTypedInput() {
      return false;
    }

    @Override
    public boolean needsAnswers() {
      return false;
    }

    @Override
    public boolean revealsInput() {
      return false;
    }
  }
}
