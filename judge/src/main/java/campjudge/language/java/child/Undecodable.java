package campjudge.language.java.child;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Finds bytes that could not be decoded where they matter: anywhere but in a comment. */
public final class Undecodable extends TreeScanner<Void, Void> {
  private static final char REPLACEMENT = 0xfffd;

  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final String text;
  private long line = Long.MAX_VALUE;

  private Undecodable(CompilationUnitTree unit, SourcePositions positions, String text) {
    this.unit = unit;
    this.positions = positions;
    this.text = text;
  }

  /** The first such place, as FILE:LINE. */
  static Optional<String> find(
      JavacTask task,
      List<CompilationUnitTree> units,
      List<Diagnostic<? extends JavaFileObject>> syntaxErrors)
      throws IOException {
    for (CompilationUnitTree unit : units) {
      String text = unit.getSourceFile().getCharContent(true).toString();
      if (text.indexOf(REPLACEMENT) < 0) {
        continue;
      }
      var search = new Undecodable(unit, Trees.instance(task).getSourcePositions(), text);
      search.scan(unit, null);
      for (Diagnostic<? extends JavaFileObject> error : syntaxErrors) {
        if (error.getSource() != null
            && error.getSource().getName().equals(unit.getSourceFile().getName())) {
          search.inspect(error.getPosition(), error.getPosition() + 2);
        }
      }
      if (search.line != Long.MAX_VALUE) {
        return Optional.of(unit.getSourceFile().getName() + ":" + search.line);
      }
    }
    return Optional.empty();
  }

  @Override
  public @Nullable Void visitLiteral(LiteralTree literal, Void unused) {
    inspect(positions.getStartPosition(unit, literal), positions.getEndPosition(unit, literal));
    return null;
  }

  private void inspect(long start, long end) {
    for (int at = (int) Math.max(start, 0); at < Math.min(end, text.length()); at++) {
      char found = text.charAt(at);
      // In a file that is not UTF-8, some two-byte characters decode by chance, to the wrong thing.
      if (found == REPLACEMENT || (found >= 0x80 && found < 0x800)) {
        line = Math.min(line, unit.getLineMap().getLineNumber(at));
      }
    }
  }
}
