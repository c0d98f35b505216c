package campjudge.contest.similar;

import java.util.Optional;
import org.fife.ui.rsyntaxtextarea.TokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.CPlusPlusTokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.DelphiTokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.GoTokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.JavaTokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.PythonTokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.RustTokenMaker;

/** The languages that can be compared, each with its lexer. */
enum Syntax {
  /** C too, so that a copy is found under either extension. */
  CPP,
  JAVA,
  PYTHON,
  PASCAL,
  RUST,
  GO;

  /** That of a language's family, such as {@code python} for PyPy. */
  static Optional<Syntax> ofFamily(String family) {
    return Optional.ofNullable(
        switch (family) {
          case "c", "cpp" -> CPP;
          case "java" -> JAVA;
          case "python" -> PYTHON;
          case "pascal" -> PASCAL;
          case "rust" -> RUST;
          case "go" -> GO;
          default -> null;
        });
  }

  /** A line break means nothing in a language whose statements need a semicolon. */
  boolean endsStatement(Word word, Word next) {
    return word.is(";") || ((this == PYTHON || this == GO) && next.startsLine());
  }

  /** A lexer has state, so each text gets its own. */
  TokenMaker newLexer() {
    return switch (this) {
      case CPP -> new CPlusPlusTokenMaker();
      case JAVA -> new JavaTokenMaker();
      case PYTHON -> new PythonTokenMaker();
      case PASCAL -> new DelphiTokenMaker();
      case RUST -> new RustTokenMaker();
      case GO -> new GoTokenMaker();
    };
  }
}
