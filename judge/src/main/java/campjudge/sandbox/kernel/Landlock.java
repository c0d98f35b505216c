package campjudge.sandbox.kernel;

import campjudge.message.JudgeException;
import campjudge.sandbox.Access;
import campjudge.sandbox.Descriptor;
import campjudge.sandbox.SandboxMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Builds the rules that say which files a child can open. */
public final class Landlock {
  public static final long RESTRICT_SELF = 446;
  private static final long CREATE_RULESET = 444;
  private static final long ADD_RULE = 445;
  private static final long CREATE_RULESET_VERSION = 1;
  private static final long RULE_PATH_BENEATH = 1;

  private static final long EXECUTE = 1;
  private static final long WRITE_FILE = 1 << 1;
  private static final long READ_FILE = 1 << 2;
  private static final long READ_DIR = 1 << 3;
  private static final long REMOVE_DIR = 1 << 4;
  private static final long REMOVE_FILE = 1 << 5;
  private static final long MAKE_DIR = 1 << 7;
  private static final long MAKE_REG = 1 << 8;
  private static final long REFER = 1 << 13;
  private static final long TRUNCATE = 1 << 14;

  private static final long ON_FILES = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
  private static final long READ = EXECUTE | READ_FILE | READ_DIR;

  /** No links or pipes: the judge opens what a child leaves behind. */
  private static final long WRITE =
      READ | WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_REG | REFER | TRUNCATE;

  private final long handled;

  public Landlock(int abi) {
    handled = (REFER - 1) | (abi >= 2 ? REFER : 0) | (abi >= 3 ? TRUNCATE : 0);
  }

  public static int kernelAbi() throws IOException {
    long abi = Libc.syscall(CREATE_RULESET, 0, 0, CREATE_RULESET_VERSION, 0);
    if (abi < 0) {
      throw new JudgeException(SandboxMessage.NO_LANDLOCK.with(Libc.strerror(Libc.errno())));
    }
    return (int) abi;
  }

  public Descriptor ruleset(List<Path> readable, List<Path> writable) throws IOException {
    long created = Libc.syscall(CREATE_RULESET, new long[] {handled}, Long.BYTES, 0);
    var ruleset = new Descriptor(Libc.check(created, "landlock_create_ruleset"));
    try {
      grant(ruleset, readable, READ);
      grant(ruleset, List.of(Access.NULL_DEVICE), WRITE);
      grant(ruleset, writable, WRITE);
      return ruleset;
    } catch (IOException e) {
      ruleset.close();
      throw e;
    }
  }

  /**
   * Equal for two lists only if their rules are: a rule holds a file, and not its name.
   *
   * @param beyondSystem what is granted beside {@link Access#SYSTEM}
   */
  public static String identity(List<Path> beyondSystem) {
    List<Path> readable = new ArrayList<>(beyondSystem);
    readable.add(Path.of(Access.LOADER_CACHE));
    var identity = new StringBuilder();
    long[] status = new long[18];
    for (Path path : readable) {
      if (Libc.fstatat(StatCalls.AT_FDCWD, path.toString(), status, 0) == 0) {
        // On both architectures, struct stat starts with the device and the inode.
        identity
            .append(path)
            .append('\0')
            .append(status[0])
            .append(':')
            .append(status[1])
            .append('\0');
      }
    }
    return identity.toString();
  }

  private void grant(Descriptor ruleset, List<Path> paths, long rights) throws IOException {
    for (Path path : paths) {
      int number = Libc.open(path.toString(), Libc.O_PATH | Libc.O_CLOEXEC);
      if (number < 0 && Libc.errno() == Libc.ENOENT) {
        continue;
      }
      try (var target = new Descriptor(Libc.check(number, "open " + path))) {
        long[] rule = {
          rights & handled & (Files.isDirectory(path) ? -1 : ON_FILES), target.number()
        };
        Libc.check(
            Libc.syscall(ADD_RULE, ruleset.number(), RULE_PATH_BENEATH, rule, 0),
            "landlock_add_rule " + path);
      }
    }
  }
}
