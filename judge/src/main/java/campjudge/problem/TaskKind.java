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

  /** Whether a contestant hands in an output for each test, and no program. */
  default boolean takesOutputs() {
    return false;
  }

  /** How many copies of the program run at once. */
  default int processes() {
    return 1;
  }

  /** How many times, at most, the program runs on one test. */
  default int passes() {
    return 1;
  }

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

  /** The contestant hands in the outputs, which the test's checker judges. Nothing is run. */
  record OutputOnly() implements TaskKind {
    @Override
    public String label() {
      return "output-only";
    }

    @Override
    public boolean runsOnTypedInput() {
      return false;
    }

    @Override
    public boolean needsAnswers() {
      return true;
    }

    @Override
    public boolean revealsInput() {
      return true;
    }

    @Override
    public boolean takesOutputs() {
      return true;
    }
  }

  /**
   * Copies of the program, kept apart, talk with a manager. The manager reads the test on its
   * standard input, is given two FIFOs for each copy, and has the last word.
   *
   * @param protocol how the manager answers
   */
  record Communication(Tool manager, Protocol protocol, int processes, Communication.Style style)
      implements TaskKind {
    public static final int MOST_PROCESSES = 64;

    /** What each copy is given, and how its time counts. */
    public enum Style {
      /**
       * CMS's {@code fifo_io}: the FIFO to read and the FIFO to write as arguments, then its index
       * if there are several copies. The time limit is on their sum.
       */
      FIFOS,
      /** CMS's {@code std_io}: the same, but the FIFOs are its standard streams. */
      STREAMS,
      /** Standard streams, always its index, and the whole time limit for each copy. */
      HYDRO
    }

    @Override
    public String label() {
      return "communication";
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

  /**
   * The program is run afresh several times, each time on what the problem made of the last.
   *
   * @param pass how each one is run: {@link Batch} or {@link Interactive}
   */
  record MultiPass(TaskKind pass, int passes, MultiPass.Style style) implements TaskKind {
    public MultiPass {
      if (style == MultiPass.Style.POLYGON && !(pass instanceof Interactive)) {
        throw new IllegalArgumentException("Polygon's passes need an interactor");
      }
    }

    /** Where the next input comes from. */
    public enum Style {
      /**
       * The checker or the interactor accepts and writes {@code nextpass.in}, so there may be fewer
       * passes. Hydro does the same.
       */
      ICPC,
      /** Every pass is interactive, on the file that the interactor wrote in the one before. */
      POLYGON
    }

    @Override
    public String label() {
      return "multi-pass";
    }

    @Override
    public boolean runsOnTypedInput() {
      return false;
    }

    @Override
    public boolean needsAnswers() {
      return pass.needsAnswers();
    }

    @Override
    public boolean revealsInput() {
      return pass.revealsInput();
    }
  }
}
