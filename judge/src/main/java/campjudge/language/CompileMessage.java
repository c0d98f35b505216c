package campjudge.language;

import campjudge.message.Code;

/** Why a source does not compile, where the compiler's own output does not say. */
public enum CompileMessage implements Code {
  WHICH_MAIN,
  OUT_OF_MEMORY,
  TOO_LARGE,
  NOT_UTF8,
  WINDOWS_ONLY,
  WINDOWS_INT64,
  OUTPUT,
  NAME_TOO_LONG,
  NESTED_TOO_DEEPLY,
  NO_MAIN,
  SEVERAL_MAINS,
  LINE_NOT_UTF8
}
