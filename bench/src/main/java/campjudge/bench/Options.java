package campjudge.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the command line asks for. */
record Options(List<Benchmark> benchmarks, Jdk jdk, int repeats, Optional<Path> against) {
  private static final int DEFAULT_REPEATS = 5;

  /** Throws {@link IllegalArgumentException}, with a message for the user, on bad usage. */
  static Options parse(List<String> args, List<Benchmark> known) {
    List<Benchmark> chosen = new ArrayList<>();
    Jdk jdk = new Jdk(Path.of(System.getProperty("java.home")));
    int repeats = DEFAULT_REPEATS;
    Optional<Path> against = Optional.empty();
    for (Iterator<String> rest = args.iterator(); rest.hasNext(); ) {
      String arg = rest.next();
      switch (arg) {
        case "--jdk" -> jdk = new Jdk(Path.of(valueOf(arg, rest)).toAbsolutePath());
        case "--repeats" -> repeats = parseRepeats(valueOf(arg, rest));
        case "--against" -> against = Optional.of(Path.of(valueOf(arg, rest)).toAbsolutePath());
        default -> chosen.add(find(arg, known));
      }
    }
    if (!Files.isExecutable(Path.of(jdk.tool("javac")))) {
      throw new IllegalArgumentException(jdk.home() + " has no bin/javac; give --jdk a JDK's home");
    }
    if (against.isPresent()
        && !(Files.isRegularFile(against.get()) && Files.isExecutable(against.get()))) {
      throw new IllegalArgumentException(
          against.get() + " is not a launcher; give --against another build's bin/judge");
    }
    return new Options(chosen.isEmpty() ? known : chosen, jdk, repeats, against);
  }

  private static String valueOf(String option, Iterator<String> rest) {
    if (!rest.hasNext()) {
      throw new IllegalArgumentException(option + " needs a value");
    }
    return rest.next();
  }

  private static int parseRepeats(String value) {
    if (!value.matches("[1-9][0-9]{0,2}")) {
      throw new IllegalArgumentException("--repeats must be from 1 to 999");
    }
    return Integer.parseInt(value);
  }

  private static Benchmark find(String name, List<Benchmark> known) {
    for (Benchmark benchmark : known) {
      if (benchmark.name().equals(name)) {
        return benchmark;
      }
    }
    String names = known.stream().map(Benchmark::name).collect(Collectors.joining("|"));
    throw new IllegalArgumentException(
        "unknown argument %s; usage: bench/run [%s]... [--jdk HOME] [--repeats N] [--against LAUNCHER]"
            .formatted(name, names));
  }
}
