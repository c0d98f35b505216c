package campjudge.sandbox.kernel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads /proc. A process may end at any moment, so what cannot be read counts as nothing. */
public final class Proc {
  private static final long MS_PER_CLOCK_TICK = 10;
  private static final int FLAGS_FIELD = 7;
  private static final long PF_FORKNOEXEC = 0x40;

  private Proc() {}

  /** A number from /proc/PID/status, or -1. */
  public static long statusField(int pid, String field) {
    return statusFields(pid, field)[0];
  }

  /** Several such numbers, all from one moment. */
  public static long[] statusFields(int pid, String... fields) {
    String status = read("/proc/" + pid + "/status");
    long[] values = new long[fields.length];
    for (int i = 0; i < fields.length; i++) {
      values[i] = numberIn(status, fields[i]);
    }
    return values;
  }

  private static long numberIn(String status, String field) {
    int at = status.indexOf('\n' + field);
    if (at < 0) {
      return -1;
    }
    long value = 0;
    for (int i = at + 1; status.charAt(i) != '\n'; i++) {
      if (Character.isDigit(status.charAt(i))) {
        value = value * 10 + (status.charAt(i) - '0');
      }
    }
    return value;
  }

  /** Whether a child has left its parent's memory for a program of its own. */
  public static boolean hasExecuted(int pid) {
    String[] fields = statFields(pid);
    return fields.length > FLAGS_FIELD
        && (Long.parseLong(fields[FLAGS_FIELD]) & PF_FORKNOEXEC) == 0;
  }

  /** Those after the name, of which the state is number 1. */
  private static String[] statFields(int pid) {
    String stat = read("/proc/" + pid + "/stat");
    return stat.substring(stat.lastIndexOf(')') + 1).split(" ", -1);
  }

  /** CPU time of a process and of the children that it has reaped. */
  public static long cpuMsWithChildren(int pid) {
    String[] fields = statFields(pid);
    long ticks = 0;
    for (int field = 12; field <= 15 && field < fields.length; field++) {
      ticks += Long.parseLong(fields[field]);
    }
    return ticks * MS_PER_CLOCK_TICK;
  }

  /** The longest that any live thread of a process has spent ready to run but without a core. */
  public static long waitedMs(int pid) {
    long longest = 0;
    for (int thread : threads(pid)) {
      String[] fields = read("/proc/" + thread + "/schedstat").split(" ", -1);
      if (fields.length > 1) {
        longest = Math.max(longest, Long.parseLong(fields[1]) / 1_000_000);
      }
    }
    return longest;
  }

  /** Whether one of a process's links in /proc leads to the file. */
  public static boolean isSame(int pid, String link, Path file) {
    try {
      return Files.isSameFile(Path.of("/proc/" + pid + "/" + link), file);
    } catch (IOException gone) {
      return false;
    }
  }

  public static List<Integer> threads(int pid) {
    return numbersIn("/proc/" + pid + "/task");
  }

  public static List<Integer> descriptors(int pid) {
    return numbersIn("/proc/" + pid + "/fd");
  }

  public static List<Integer> group(int leader) {
    List<Integer> members = numbersIn("/proc");
    members.removeIf(pid -> Libc.getpgid(pid) != leader);
    return members;
  }

  private static List<Integer> numbersIn(String folder) {
    List<Integer> numbers = new ArrayList<>();
    for (String name : Objects.requireNonNullElse(new File(folder).list(), new String[0])) {
      if (Character.isDigit(name.charAt(0))) {
        numbers.add(Integer.parseInt(name));
      }
    }
    return numbers;
  }

  private static String read(String file) {
    try (var in = new FileInputStream(file)) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException gone) {
      return "";
    }
  }
}
