package campjudge.language.declared;

import campjudge.language.MissingToolchainException;
import campjudge.language.ToolchainMessage;
import campjudge.message.Code;
import campjudge.sandbox.Sandbox;
import campjudge.store.Hash;
import campjudge.store.Json;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The installed programs that a declaration names.
 *
 * @param identity differs whenever they or the declaration do; its first line is for people
 */
record Toolchain(String identity, List<Path> readable) {
  /** Not the whole prefix, which may be a home folder. */
  private static final List<String> PREFIX_PARTS =
      List.of("bin", "lib", "lib64", "libexec", "include");

  /**
   * @param namedFiles the digest of the files that the declaration names
   */
  static Toolchain of(Declaration language, String namedFiles) throws IOException {
    Set<Path> prefixes =
        new LinkedHashSet<>(List.of(Path.of("/"), Path.of("/usr"), Path.of("/usr/local")));
    Set<String> tools = new LinkedHashSet<>();
    for (List<String> command : List.of(language.compile(), language.run())) {
      if (!command.isEmpty() && !command.get(0).startsWith("{")) {
        Path tool = find(command.get(0), language.packageName()).toRealPath();
        prefixes.add(tool.resolve("../..").normalize());
        FileTime changed = Files.getLastModifiedTime(tool);
        tools.add(tool.getFileName() + " (" + Files.size(tool) + " bytes, " + changed + ")");
      }
    }
    List<Path> readable = new ArrayList<>();
    for (Path prefix : prefixes) {
      PREFIX_PARTS.stream().map(prefix::resolve).filter(Files::exists).forEach(readable::add);
    }
    readable.addAll(matching(language.readable()));
    return new Toolchain(
        String.join(", ", tools) + "\n" + Hash.of(Json.write(language)) + namedFiles,
        List.copyOf(readable));
  }

  /** The last name of each pattern may be a glob. */
  static List<Path> matching(List<String> patterns) throws IOException {
    List<Path> found = new ArrayList<>();
    for (String pattern : patterns) {
      Path path = Path.of(pattern).toAbsolutePath().normalize();
      if (path.getParent() != null && Files.isDirectory(path.getParent())) {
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
