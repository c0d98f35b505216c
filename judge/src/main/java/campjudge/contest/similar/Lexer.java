package campjudge.contest.similar;

import campjudge.contest.similar.Word.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenMaker;
import org.fife.ui.rsyntaxtextarea.TokenTypes;

/** Splits a source into words, without its spaces and comments. It opens no display. */
final class Lexer {
  private Lexer() {}

  static List<Word> words(Syntax syntax, String source) {
    TokenMaker lexer = syntax.newLexer();
    char[] text = source.toCharArray();
    List<Word> words = new ArrayList<>();
    // The lexer takes a line at a time, and the type of its last token says what is still open.
    int open = TokenTypes.NULL;
    for (int start = 0, end; start < text.length; start = end + 1) {
      end = start;
      while (end < text.length && text[end] != '\n' && text[end] != '\r') {
        end++;
      }
      int before = words.size();
      Token token = lexer.getTokenList(new Segment(text, start, end - start), open, start);
      for (; token != null; token = token.getNextToken()) {
        open = token.getType();
        if (token.isPaintable() && !token.isCommentOrWhitespace()) {
          String word = token.getLexeme();
          if (!word.isBlank()) {
            words.add(
                new Word(
                    kind(open, word),
                    syntax == Syntax.PASCAL ? word.toLowerCase(Locale.ROOT) : word,
                    token.getOffset(),
                    words.size() == before ? token.getOffset() - start : -1));
          }
        }
      }
    }
    return words;
  }

  private static Kind kind(int type, String word) {
    return switch (type) {
      case TokenTypes.RESERVED_WORD, TokenTypes.RESERVED_WORD_2 -> Kind.KEYWORD;
      case TokenTypes.DATA_TYPE -> Kind.TYPE;
      case TokenTypes.LITERAL_BOOLEAN,
          TokenTypes.LITERAL_NUMBER_DECIMAL_INT,
          TokenTypes.LITERAL_NUMBER_FLOAT,
          TokenTypes.LITERAL_NUMBER_HEXADECIMAL,
          TokenTypes.ERROR_NUMBER_FORMAT ->
          Kind.NUMBER;
      case TokenTypes.LITERAL_STRING_DOUBLE_QUOTE,
          TokenTypes.LITERAL_CHAR,
          TokenTypes.LITERAL_BACKQUOTE,
          TokenTypes.ERROR_STRING_DOUBLE,
          TokenTypes.ERROR_CHAR ->
          Kind.STRING;
      case TokenTypes.OPERATOR -> Kind.SIGN;
      // Library functions are names too: a student may call a variable "count" or "time".
      default -> Character.isJavaIdentifierStart(word.charAt(0)) ? Kind.NAME : Kind.SIGN;
    };
  }
}
