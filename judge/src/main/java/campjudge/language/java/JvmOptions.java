package campjudge.language.java;

import campjudge.language.java.child.SmallStackThread;
import campjudge.sandbox.KillLimits.ExtraTime;
import campjudge.sandbox.Outcome;
import java.util.List;

/** The options of every JVM that the judge starts. */
final class JvmOptions {
  private static final long MIB = 1 << 20;

  /** They share the old generation with the program's data, which matters under a small limit. */
  private static final long JVM_OWN_OBJECTS = 3 * MIB;

  /** The smallest frames take 3 on a Cortex-A78, and 13 at 2,000 million instructions a second. */
  private static final long UNWINDING_MS_PER_MIB = 16;

  /** The native stack limit. Java threads size their own stacks. */
  static final long NATIVE_STACK_BYTES = 8 * MIB;

  /** How {@code -XX:+ExitOnOutOfMemoryError} ends a JVM. */
  static final Outcome.Ending OUT_OF_MEMORY = new Outcome.Exited(3);

  static final List<String> COMMON =
      List.of(
          "-XX:+UseSerialGC",
          // Start-up work that a single short run has no use for.
          "-XX:-UsePerfData",
          "-XX:-UseContainerSupport",
          "-Xrs",
          "-XX:+DisableAttachMechanism",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0",
          // The JVM's own words must never reach the output that is compared.
          "-XX:+DisplayVMOutputToStderr",
          "-Xlog:disable",
          "-XX:+SuppressFatalErrorMessage",
          // Also when the program catches the error.
          "-XX:+ExitOnOutOfMemoryError",
          "-Dfile.encoding=UTF-8",
          "-Dstdout.encoding=UTF-8",
          "-Dstderr.encoding=UTF-8",
          "-Duser.language=en",
          "-Duser.country=US",
          "-Duser.timezone=UTC");

  /** For a run that counts only if it is short. */
  static final List<String> LEAN =
      List.of(
          // Compiling the JDK's start-up code costs more than interpreting it.
          "-XX:TieredStopAtLevel=1",
          "-XX:Tier3InvocationThreshold=3000",
          "-XX:Tier3MinInvocationThreshold=1500",
          "-XX:Tier3CompileThreshold=15000",
          "-XX:Tier3BackEdgeThreshold=20000",
          // Whenever the interpreter reports a trivial method, it is compiled, whatever its count.
          "-XX:Tier0InvokeNotifyFreqLog=12",
          "-XX:Tier0BackedgeNotifyFreqLog=13",
          // The classes come straight from our own javac.
          "-XX:-BytecodeVerificationRemote",
          // From Java 18 on, the launcher's one reflective call would generate five classes.
          "-Djdk.reflect.useNativeAccessorOnly=true");

  private JvmOptions() {}

  /**
   * The old generation alone holds 0.88 of the limit, so one array of 0.85 fits. With the young one
   * the heap holds less than 1.25.
   */
  static List<String> memory(long limit) {
    long heap = Math.max(4 * MIB, limit * 121 / 100) / 1024;
    long spare = heap - (limit * 85 / 100 + JVM_OWN_OBJECTS) / 1024;
    long young = Math.max(1024, Math.min(heap * 33 / 121, spare));
    return List.of(
        "-Xms" + heap + "k",
        "-Xmx" + heap + "k",
        "-Xmn" + young + "k",
        "-Xss" + stackBytes(limit) / 1024 + "k",
        // With reserved pages, the JVM walks all of a huge stack before it reports an overflow.
        "-XX:StackReservedPages=0",
        "-XX:MaxDirectMemorySize=" + limit);
  }

  /** The JVM accepts no stack above 1 GiB. */
  private static long stackBytes(long limit) {
    return Math.min(Math.max(limit, 64 * MIB), 1024 * MIB);
  }

  /**
   * The JVM reports an overflow only once it has unwound the stack, which is slower than filling
   * it.
   */
  static ExtraTime unwinding(long limit) {
    return new ExtraTime(stackBytes(limit), stackBytes(limit) / MIB * UNWINDING_MS_PER_MIB);
  }

  /** So much less room than {@link #memory} gives that whatever fits here fits there. */
  static List<String> shared(long limit) {
    long heap = Math.max(2 * MIB, limit / 2);
    return List.of(
        "-Xms" + heap / 1024 + "k",
        "-Xmx" + heap / 1024 + "k",
        // Using the same few pages again is cheaper than touching new ones.
        "-Xmn" + Math.min(heap / 4, 8 * MIB) / 1024 + "k",
        "-Xss" + stackBytes(limit) / SmallStackThread.DIVISOR / 1024 + "k",
        "-XX:StackReservedPages=0",
        "-XX:MaxDirectMemorySize=" + heap,
        // Also when the program catches the error.
        "-XX:AbortVMOnException=" + StackOverflowError.class.getName(),
        "-XX:-CreateCoredumpOnCrash");
  }

  /**
   * Any other flag may undo a shared JVM's margins, or set a locale or an encoding that its renewed
   * streams would not have. The JVM's own properties all have a dot in their names.
   */
  static boolean allowSharing(List<String> flags) {
    return flags.stream().allMatch(flag -> flag.matches("-ea|-D[^.=]+(=.*)?"));
  }

  /** Only a backstop, since resident memory counts garbage and the JVM itself. */
  static long residentBytes(long limit) {
    return 2 * limit + 128 * MIB;
  }
}
