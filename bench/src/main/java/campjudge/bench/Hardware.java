package campjudge.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;

/** Describes this machine, for the line above the results. */
final class Hardware {
  private Hardware() {}

  static String describe() throws IOException, InterruptedException {
    long memory =
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    return String.format(
        Locale.ROOT,
        "%d cores (%s), %.1f GiB, Linux %s",
        Runtime.getRuntime().availableProcessors(),
        processor(),
        memory / (double) (1 << 30),
        System.getProperty("os.version"));
  }

  /** Asks lscpu, since /proc/cpuinfo names no model on ARM. */
  private static String processor() throws IOException, InterruptedException {
    ProcessBuilder lscpu = Commands.of(List.of("lscpu"));
    lscpu.environment().put("LC_ALL", "C");
    String label = "Model name:";
    return new String(Commands.output(lscpu), StandardCharsets.UTF_8)
        .lines()
        .map(String::strip)
        .filter(line -> line.startsWith(label))
        .findFirst()
        .map(line -> line.substring(label.length()).strip() + ", ")
        .orElse("")
        .concat(System.getProperty("os.arch"));
  }
}
