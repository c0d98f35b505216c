package campjudge.store;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Files named by their content, for the life of a workspace. Each is a copy that cannot change. */
public final class Blobs {
  private final Workspace workspace;
  private final Map<Hash, Path> files = new ConcurrentHashMap<>();

  public Blobs(Workspace workspace) {
    this.workspace = workspace;
  }

  public Hash add(byte[] content) throws IOException {
    Hash hash = Hash.of(content);
    return contains(hash) ? hash : register(hash, Files.write(workspace.newPath(), content));
  }

  /** Reads and closes the stream. */
  public Hash add(InputStream content) throws IOException {
    Path file = workspace.newPath();
    Hash hash;
    try (content;
        var out = new FileOutputStream(file.toFile())) {
      hash = Hash.copying(content, out);
    }
    return register(hash, file);
  }

  /** Takes over a file of the workspace without copying it. */
  public Hash adopt(Path file) throws IOException {
    Path kept = Files.move(file, workspace.newPath());
    try (var in = new FileInputStream(kept.toFile())) {
      return register(Hash.copying(in, OutputStream.nullOutputStream()), kept);
    }
  }

  private Hash register(Hash hash, Path file) throws IOException {
    if (files.putIfAbsent(hash, file) != null) {
      Files.delete(file);
    }
    return hash;
  }

  public boolean contains(Hash hash) {
    return files.containsKey(hash);
  }

  public Path path(Hash hash) {
    return Objects.requireNonNull(files.get(hash), "content that was never added");
  }

  public byte[] read(Hash hash) throws IOException {
    return Files.readAllBytes(path(hash));
  }
}
