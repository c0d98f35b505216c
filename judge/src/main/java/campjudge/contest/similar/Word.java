package campjudge.contest.similar;

/**
 * One token of a source.
 *
 * @param start its place in the program's text
 * @param indent its column if it is the first of its line, or else -1
 */
record Word(Kind kind, String text, int start, int indent) {
  enum Kind {
    NAME,
    KEYWORD,
    TYPE,
    NUMBER,
    STRING,
    SIGN
  }

  int end() {
    return start + text.length();
  }

  boolean is(String other) {
    return text.equals(other);
  }

  boolean startsLine() {
    return indent >= 0;
  }

  boolean isLiteral() {
    return kind == Kind.NUMBER || kind == Kind.STRING;
  }
}
