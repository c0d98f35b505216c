package campjudge.testing;

import campjudge.sandbox.Sandbox;
import campjudge.sandbox.SandboxKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Skips the run under the second sandbox where bubblewrap itself does not work, as in Docker. */
public final class NamespacesCondition implements ExecutionCondition {
  /** CI allows skips with this reason. */
  public static final String REASON = "bubblewrap does not work here";

  private static final boolean AVAILABLE = tryBubblewrap();

  public static boolean isAvailable() {
    return AVAILABLE;
  }

  private static boolean tryBubblewrap() {
    Optional<Path> tool = Sandbox.findTool("bwrap");
    try {
      return tool.isPresent()
          && Run.of(
                      new ProcessBuilder(
                          tool.get().toString(),
                          "--unshare-user",
                          "--unshare-pid",
                          "--ro-bind",
                          "/",
                          "/",
                          "--proc",
                          "/proc",
                          "true"))
                  .status()
              == 0;
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    return AVAILABLE || !SandboxKind.usualChoice().equals(SandboxKind.NAMESPACES.word())
        ? ConditionEvaluationResult.enabled(null)
        : ConditionEvaluationResult.disabled(REASON);
  }
}
