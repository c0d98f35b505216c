package campjudge.language.declared;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The kernel's figures about memory. Each is 0 where it is hidden. */
final class Kernel {
  private Kernel() {}

  /** By default the kernel refuses any one mapping that is larger. */
  static long memoryAndSwapBytes() {
    return 1024 * (figure("/proc/meminfo", "MemTotal:") + figure("/proc/meminfo", "SwapTotal:"));
  }

  /** How many processes it has killed for lack of memory. */
  static long memoryKills() {
    return figure("/proc/vmstat", "oom_kill ");
  }

  private static long figure(String file, String label) {
    try {
      return Files.readAllLines(Path.of(file)).stream()
          .filter(line -> line.startsWith(label))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException hidden) {
      return 0;
    }
  }
}
