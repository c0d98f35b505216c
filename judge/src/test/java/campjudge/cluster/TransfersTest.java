package campjudge.cluster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import campjudge.message.JudgeException;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TransfersTest {
  @TempDir Path folder;

  @Test
  void aFetchThatGivesUpLeavesNoFileEvenIfAPieceComesLate() throws IOException {
    try (var workspace = Workspace.createIn(folder)) {
      var transfers = new Transfers(workspace, new Blobs(workspace));
      var piece = new Packet.Piece(Hash.ofParts("file"), 0, false, new byte[7]);
      transfers.want(piece.file());
      transfers.acceptIfWanted(piece);
      assertEquals(7, transfers.received(piece.file()));
      transfers.stopWanting(piece.file());
      transfers.acceptIfWanted(piece);
      try (Stream<Path> files = Files.walk(workspace.root())) {
        assertFalse(files.anyMatch(file -> file.toFile().length() == 7));
      }
    }
  }

  @Test
  void repeatedAndStrayPiecesStillGiveTheFileAndADamagedOneDoesNot() throws IOException {
    var random = new Random(8);
    try (var workspace = Workspace.createIn(folder)) {
      var sent = new Blobs(workspace);
      var received = new Blobs(workspace);
      var sender = new Transfers(workspace, sent);
      var receiver = new Transfers(workspace, received);
      for (int size : new int[] {0, 1, Transfers.PIECE_BYTES, 3 * Transfers.PIECE_BYTES + 1}) {
        byte[] content = new byte[size];
        random.nextBytes(content);
        Hash file = sent.add(content);
        var damaged = new Packet.Piece(file, 0, true, new byte[2]);
        assertEquals(
            ClusterMessage.FILE_DAMAGED.with(),
            assertThrows(JudgeException.class, () -> receiver.accept(damaged)).reason());
        assertFalse(received.contains(file));
        while (!received.contains(file)) {
          receiver.accept(sender.cut(file, (long) random.nextInt(4) * Transfers.PIECE_BYTES));
        }
        assertArrayEquals(content, received.read(file));
      }
    }
  }
}
