package campjudge.language.declared;

import campjudge.language.MissingToolchainException;
import campjudge.language.ToolchainMessage;
import campjudge.message.Code;
import campjudge.sandbox.Sandbox;
import campjudge.store.Hash;
import campjudge.store.Packed;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The installed programs that a declaration names.
 *
 * @param identity differs whenever they or the declaration do; its first line is for people
 */
record Toolchain(String identity, List<Path> readable) {
  /** Not the whole prefix, which may be a home folder. */
  private static final List<String> PREFIX_PARTS =
      List.of("bin", "lib", "lib64", "libexec", "include");

  private static final Pattern GLOB = Pattern.compile("[*?\\[{\\\\]");

  /**
   * @param namedFiles the digest of the files that the declaration names
   */
  static Toolchain of(Declaration language, String namedFiles) throws IOException {
    Set<String> tools = new LinkedHashSet<>();
    for (Path tool : tools(language)) {
      FileTime changed = Files.getLastModifiedTime(tool);
      tools.add(tool.getFileName() + " (" + Files.size(tool) + " bytes, " + changed + ")");
    }
    return new Toolchain(
        String.join(", ", tools)
            + "\n"
            + Hash.of(Packed.write(language, Declaration.class))
            + namedFiles,
        readableBy(language));
  }

  private static List<Path> tools(Declaration language) throws IOException {
    List<Path> tools = new ArrayList<>();
    for (String tool : language.tools()) {
      tools.add(find(tool, language.packageName()).toRealPath());
    }
    return tools;
  }

  /** Reads no file, since every command asks this of every language. */
  static List<Path> readableBy(Declaration language) throws IOException {
    Set<Path> prefixes =
        new LinkedHashSet<>(List.of(Path.of("/"), Path.of("/usr"), Path.of("/usr/local")));
    for (Path tool : tools(language)) {
      prefixes.add(tool.resolve("../..").normalize());
    }
    List<Path> readable = new ArrayList<>();
    for (Path prefix : prefixes) {
      PREFIX_PARTS.stream().map(prefix::resolve).filter(Files::exists).forEach(readable::add);
    }
    readable.addAll(matching(language.readable()));
    readable.addAll(matching(language.system()));
    return List.copyOf(readable);
  }

  /** The last name of each pattern may be a glob. */
  static List<Path> matching(List<String> patterns) throws IOException {
    List<Path> found = new ArrayList<>();
    for (String pattern : patterns) {
      Path path = Path.of(pattern).toAbsolutePath().normalize();
      if (!GLOB.matcher(pattern).find()) {
        if (path.getParent() != null && Files.exists(path)) {
          found.add(path);
        }
      } else if (path.getParent() != null && Files.isDirectory(path.getParent())) {
        try (DirectoryStream<Path> matches =
            Files.newDirectoryStream(path.getParent(), path.getFileName().toString())) {
          matches.forEach(found::add);
        }
      }
    }
    return found;
  }

  static Path find(String tool, String packageName) throws IOException {
    Code missing =
        packageName.isEmpty() ? ToolchainMessage.TOOL_MISSING : ToolchainMessage.PACKAGE_MISSING;
    return Sandbox.findTool(tool)
        .orElseThrow(
            () -> new MissingToolchainException(missing.with(tool, Sandbox.PATH, packageName)));
  }
}
