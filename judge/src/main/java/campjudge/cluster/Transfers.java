package campjudge.cluster;

import campjudge.cluster.Packet.Piece;
import campjudge.message.JudgeException;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import campjudge.store.Workspace;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Cuts stored files into pieces, and puts arriving ones together. Repeated pieces do no harm. */
final class Transfers {
  /** Far below any broker's limit on a message. */
  static final int PIECE_BYTES = 1 << 20;

  private final Workspace workspace;
  private final Blobs blobs;
  private final Map<Hash, Path> arriving = new HashMap<>();

  /** A file is here once for each fetch of it. */
  private final List<Hash> wanted = new ArrayList<>();

  Transfers(Workspace workspace, Blobs blobs) {
    this.workspace = workspace;
    this.blobs = blobs;
  }

  Piece cut(Hash file, long offset) throws IOException {
    try (var in = new RandomAccessFile(blobs.path(file).toFile(), "r")) {
      byte[] bytes = new byte[(int) Math.max(0, Math.min(PIECE_BYTES, in.length() - offset))];
      in.seek(offset);
      in.readFully(bytes);
      return new Piece(file, offset, offset + bytes.length >= in.length(), bytes);
    }
  }

  /** Where the next piece of a file has to start. */
  synchronized long received(Hash file) {
    Path partial = arriving.get(file);
    return partial == null ? 0 : partial.toFile().length();
  }

  /**
   * The store names a file by what it holds, so a damaged one never passes for the one that was
   * wanted.
   */
  synchronized void accept(Piece piece) throws IOException {
    if (blobs.contains(piece.file()) || piece.offset() != received(piece.file())) {
      return;
    }
    Path partial = arriving.computeIfAbsent(piece.file(), unused -> workspace.newPath());
    try (var out = new FileOutputStream(partial.toFile(), true)) {
      out.write(piece.bytes());
    }
    if (piece.last()) {
      arriving.remove(piece.file());
      if (!blobs.adopt(partial).equals(piece.file())) {
        throw new JudgeException(ClusterMessage.FILE_DAMAGED.with());
      }
    }
    notifyAll();
  }

  synchronized void want(Hash file) {
    wanted.add(file);
  }

  /** A piece may come after its fetch has given up. */
  synchronized void acceptIfWanted(Piece piece) throws IOException {
    if (wanted.contains(piece.file())) {
      accept(piece);
    }
  }

  synchronized void stopWanting(Hash file) throws IOException {
    wanted.remove(file);
    dropUnwanted();
  }

  /** Deletes the unfinished files that no fetch is waiting for. */
  synchronized void dropUnwanted() throws IOException {
    for (Hash file : List.copyOf(arriving.keySet())) {
      if (!wanted.contains(file)) {
        Files.deleteIfExists(arriving.remove(file));
      }
    }
  }

  /** Waits for a while, and returns whether the file got past the offset. */
  synchronized boolean awaitBeyond(Hash file, long offset, long timeoutMs)
      throws InterruptedException {
    long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(timeoutMs);
    while (!blobs.contains(file) && received(file) <= offset) {
      if (end - System.nanoTime() <= 0) {
        return false;
      }
      TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
    }
    return true;
  }
}
