package campjudge.cluster;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import campjudge.testing.Processes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A real RabbitMQ of the test's own. */
final class TestBroker implements AutoCloseable {
  private final Path folder;
  private final int port = freePorts();
  private final String erlangArguments;
  private Process process;

  TestBroker(Path folder, String erlangArguments) throws Exception {
    assumeTrue(
        Files.isExecutable(Path.of("/usr/lib/rabbitmq/bin/rabbitmq-server")),
        "rabbitmq-server is not installed");
    this.folder = folder;
    this.erlangArguments = erlangArguments;
    start();
  }

  /** Four in a row, below the range that the kernel hands out by itself. */
  private static int freePorts() {
    return new Random()
        .ints(20_000, 30_000)
        .filter(first -> IntStream.range(first, first + 4).allMatch(TestBroker::isFree))
        .findFirst()
        .orElseThrow();
  }

  private static boolean isFree(int port) {
    try (var socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.isBound();
    } catch (IOException taken) {
      return false;
    }
  }

  void start() throws Exception {
    Path log = Files.createDirectories(folder).resolve("output.txt");
    process =
        new ProcessBuilder(
                "../.ci/broker", folder.toString(), String.valueOf(port), erlangArguments)
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    for (int tries = 0; !(listens(port) && listens(port + 1)); tries++) {
      assertTrue(process.isAlive() && tries < 1800, Files.readString(log));
      Thread.sleep(100);
    }
  }

  private static boolean listens(int port) {
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }

  String uri() {
    return "amqp://guest:guest@127.0.0.1:" + port;
  }

  String secureUri(String host) {
    return "amqps://guest:guest@" + host + ":" + (port + 1);
  }

  Path certificate() {
    return folder.resolve("cert.pem");
  }

  /** Kills it, as a power cut would. */
  @Override
  public void close() throws InterruptedException {
    List<ProcessHandle> all =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    Processes.assertAllEnd(all);
  }
}
