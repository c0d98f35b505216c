package campjudge.sandbox;

import campjudge.message.JudgeException;
import campjudge.sandbox.kernel.Libc;
import java.io.IOException;
import java.util.List;

/** The kernel's own limits, which back up the supervisor's. */
final class ResourceLimits {
  private record Limit(String name, int resource, long value) {}

  private static final int STACK = 3;
  private static final int MAX_DESCRIPTORS = 256;

  private final List<Limit> limits;

  ResourceLimits(KillLimits killLimits) {
    limits =
        List.of(
            new Limit("cpu", 0, (killLimits.cpuMs() + killLimits.extra().ms()) / 1000 + 5),
            new Limit("fsize", 1, killLimits.outputBytes() + 1),
            new Limit("stack", STACK, killLimits.stackBytes()),
            // Piped core handlers ignore 0.
            new Limit("core", 4, 1),
            new Limit("nofile", 7, MAX_DESCRIPTORS));
  }

  void applyTo(int pid) throws IOException {
    for (Limit limit : limits) {
      long[] softAndHard = {limit.value(), limit.value()};
      if (limit.resource() == STACK) {
        // Programs often raise this one. Their stack counts as memory anyway.
        Libc.prlimit(pid, STACK, null, softAndHard);
        softAndHard[0] = limit.value();
        softAndHard[1] =
            softAndHard[1] < 0 ? softAndHard[1] : Math.max(softAndHard[1], limit.value());
      }
      int result = Libc.prlimit(pid, limit.resource(), softAndHard, null);
      // Containers often start with a hard core limit of 0, which cannot be raised to 1.
      if (result < 0 && !limit.name().equals("core")) {
        throw new JudgeException(
            SandboxMessage.LIMIT_TOO_LOW.with(
                limit.name(), limit.value(), Libc.strerror(Libc.errno())));
      }
    }
  }

  /** The same limits as options of prlimit(1), for a child that has no supervisor to set them. */
  List<String> asOptions() {
    return limits.stream()
        .map(
            limit ->
                "--"
                    + limit.name()
                    + "="
                    + (limit.name().equals("core") ? 0 : limit.value())
                    + (limit.resource() == STACK ? ":" : ""))
        .toList();
  }
}
