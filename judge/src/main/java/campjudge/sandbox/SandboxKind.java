package campjudge.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The ways to confine a program, the faster first. */
public enum SandboxKind {
  LANDLOCK,
  NAMESPACES;

  /** Stands in for {@code --sandbox}. */
  public static final String VARIABLE = "CAMP_JUDGE_SANDBOX";

  private static final String AUTO = "auto";

  /** The choice of a user who gives no option. */
  public static String usualChoice() {
    String set = System.getenv(VARIABLE);
    return set == null || set.isEmpty() ? AUTO : set;
  }

  /** The kinds to try, in order. Empty if there is no such choice. */
  public static List<SandboxKind> named(String choice) {
    return Stream.of(values())
        .filter(kind -> choice.equals(AUTO) || choice.equals(kind.word()))
        .toList();
  }

  /** May fail where the kernel cannot confine. Only a run shows that it can. */
  public Sandbox open(Path scratch) throws IOException {
    return this == LANDLOCK ? new LandlockSandbox(scratch) : new NamespaceSandbox(scratch);
  }

  /** As users type it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
