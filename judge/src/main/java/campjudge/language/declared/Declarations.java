package campjudge.language.declared;

import static campjudge.language.declared.Declaration.split;

import campjudge.language.Language;
import campjudge.language.ToolReader;
import campjudge.language.java.JavaLanguage;
import campjudge.problem.files.YamlNode;
import campjudge.store.Cache;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The built-in languages, with the changes and additions of a user's file.
 *
 * @param javaFlags extra options for the JVM that runs submissions
 */
public record Declarations(List<Declaration> declared, List<String> javaFlags) {
  /** The last two make arm64 compute as x86-64 does, which is what tests are made on. */
  private static final String NATIVE = "-O2 -fsigned-char -ffp-contract=off";

  private static final Declaration C =
      new Declaration(
          "c",
          List.of("c"),
          List.of("h"),
          "gcc",
          split("gcc {flags} -pipe -I. -o {program} {sources} -lm"),
          List.of(NATIVE + " -std=gnu17"),
          split("{program}"),
          List.of(),
          List.of(),
          "-DONLINE_JUDGE",
          "",
          "",
          "",
          false,
          "#include <stdio.h>\nint main(void) { int a, b; return scanf(\"%d %d\", &a, &b) != 2 || printf(\"%d\\n\", a + b) < 0; }\n");

  /**
   * Each standard rejects some programs that another takes, and packages rarely say which they
   * need.
   */
  private static final Declaration CPP =
      new Declaration(
          "cpp",
          List.of("cpp", "cc", "cxx", "c++", "C"),
          List.of("h", "hpp", "hh", "hxx", "inc"),
          "g++",
          split("g++ {flags} -pipe -I. -o {program} {sources}"),
          List.of(NATIVE + " -std=gnu++17", NATIVE + " -std=gnu++20", NATIVE + " -std=gnu++14"),
          split("{program}"),
          List.of(),
          List.of(),
          "-DONLINE_JUDGE",
          "bits/stdc++.h",
          "",
          "std::bad_alloc",
          false,
          "#include <cstdio>\nint main() { int a, b; return std::scanf(\"%d %d\", &a, &b) != 2 || std::printf(\"%d\\n\", a + b) < 0; }\n");

  /** Readable to built-in languages, and no part of any program. */
  static final List<String> SYSTEM_SETTINGS = List.of("/etc/python3*", "/etc/java-*");

  private static final Declaration PYTHON =
      new Declaration(
          Language.PYTHON,
          List.of("py", "py3"),
          List.of(),
          "python3",
          List.of(
              "python3",
              "-I",
              "-S",
              "-X",
              "int_max_str_digits=0",
              "-c",
              PythonScripts.syntaxCheck(),
              "{sources}"),
          List.of(""),
          split("python3 -s -B {flags} {main}"),
          List.of("PYTHONUTF8=1", "PYTHONHASHSEED=0", "PYTHONINTMAXSTRDIGITS=0"),
          List.of("/etc/python3*"),
          "",
          "",
          "(?m)^  File \"(.+)\", line (\\d+)",
          "MemoryError",
          false,
          "print(sum(map(int, input().split())))\n");

  /** Having no extension, it is never a submission's language. */
  private static final Declaration SCRIPT =
      new Declaration(
          ToolReader.SCRIPT_LANGUAGE,
          List.of(),
          List.of(),
          "dash",
          List.of("sh", "-c", "[ ! -f build ] || ./build && ls run"),
          List.of(""),
          split("{folder}/run"),
          PYTHON.environment(),
          SYSTEM_SETTINGS,
          "",
          "",
          "",
          "",
          true,
          "");

  /** With a null file, only the built-in languages. */
  public static Declarations read(@Nullable Path file) {
    List<Declaration> declared = new ArrayList<>(List.of(C, CPP, PYTHON, SCRIPT));
    List<String> javaFlags = List.of();
    Map<String, YamlNode> entries = file == null ? Map.of() : YamlNode.read(file).entries();
    for (Map.Entry<String, YamlNode> entry : entries.entrySet()) {
      String name = entry.getKey();
      if (name.equals(JavaLanguage.NAME)) {
        javaFlags =
            entry
                .getValue()
                .allowOnly(List.of("flags"))
                .get("flags")
                .map(YamlNode::words)
                .orElse(List.of());
        continue;
      }
      Declaration base =
          declared.stream()
              .filter(known -> known.name().equals(name))
              .findFirst()
              .orElse(Declaration.blank(name));
      declared.remove(base);
      // First, so that a user's language can take over an extension.
      declared.add(0, base.with(entry.getValue()));
    }
    return new Declarations(declared, javaFlags);
  }

  /** {@code $XDG_CONFIG_HOME/campjudge}. */
  public static Path configFolder() {
    return Cache.userFolder("XDG_CONFIG_HOME", ".config");
  }
}
