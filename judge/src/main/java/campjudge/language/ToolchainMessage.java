package campjudge.language;

import campjudge.message.Code;

/** What is wrong with a compiler, a runtime or their settings. No source is to blame. */
public enum ToolchainMessage implements Code {
  UNKNOWN_LANGUAGE,
  TESTS_READABLE,
  INCOMPLETE_DECLARATION,
  FLAGS_IGNORED,
  TOOL_MISSING,
  PACKAGE_MISSING,
  REJECTS_SELF_TEST,
  NEEDS_X86,
  MACHINE_OUT_OF_MEMORY,
  MACHINE_TOO_BUSY,
  DISK_FULL,
  COMPILER_FAILED,
  CACHE_CHANGED_FOR_COMPILER,
  CACHE_CHANGED_FOR_JAVA,
  NOT_A_JDK,
  OLD_JDK,
  JVM_NOT_STARTED,
  JAVAC_ENDED,
  JAVAC_REJECTED_LATER,
  JAVAC_TIMED_OUT_LATER,
  STOPPING
}
