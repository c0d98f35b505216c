package campjudge.sandbox;

import campjudge.message.JudgeException;
import campjudge.message.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The first sandbox that proves itself on this machine.
 *
 * @param passedOver why each kind before it does not work
 */
public record ChosenSandbox(Sandbox sandbox, List<Message> passedOver) implements Sandbox {
  private static final KillLimits AMPLE =
      new KillLimits(30_000, 60_000, 256 << 20, 8 << 20, 1 << 20);
  private static final int ALL_DENIED = 11;

  /** The signal is refused by the supervisor, so it shows that held calls are answered. */
  private static final String ATTEMPTS =
      "true < \"$0\" || true >> \"$0\" || kill -0 $PPID || { test -x /bin/sh && exit "
          + ALL_DENIED
          + "; }";

  /** Fails, with every reason, if none of the kinds works. */
  public static ChosenSandbox among(List<SandboxKind> kinds, Path scratch)
      throws IOException, InterruptedException {
    List<Message> reasons = new ArrayList<>();
    for (SandboxKind kind : kinds) {
      try {
        Sandbox sandbox = kind.open(scratch);
        prove(sandbox, scratch);
        return new ChosenSandbox(sandbox, List.copyOf(reasons));
      } catch (JudgeException e) {
        reasons.add(SandboxMessage.KIND_FAILED.with(kind.word(), e.reason()));
      }
    }
    throw new JudgeException(SandboxMessage.NONE_WORKS.with(Message.clauses(reasons)));
  }

  @Override
  public Outcome run(Command command, BooleanSupplier dismissed, IntConsumer started)
      throws IOException, InterruptedException {
    return sandbox.run(command, dismissed, started);
  }

  @Override
  public @Nullable SandboxKind kind() {
    return sandbox.kind();
  }

  private static void prove(Sandbox sandbox, Path scratch)
      throws IOException, InterruptedException {
    Path secret = Files.writeString(scratch.resolve("sandbox-proof"), "secret\n");
    try {
      Outcome outcome =
          sandbox.run(
              new Command(
                  List.of("/bin/sh", "-c", ATTEMPTS, secret.toString()),
                  List.of(),
                  Path.of("/"),
                  Endpoint.NOTHING,
                  Endpoint.NOTHING,
                  new Access(Access.Profile.SINGLE_PROCESS, List.of(), List.of()),
                  AMPLE));
      if (!(outcome.ending() instanceof Outcome.Exited exited && exited.status() == ALL_DENIED)
          || outcome.refusal() != Outcome.Refusal.SIGNAL) {
        throw new JudgeException(
            SandboxMessage.NOT_PROVEN.with(outcome.ending(), outcome.errors().strip()));
      }
    } finally {
      Files.delete(secret);
    }
  }
}
