package campjudge.web.http;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.nio.channels.ServerSocketChannel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/**
 * Where other machines can reach the server.
 *
 * @param urls the likeliest first
 * @param loopbackOnly whether it listens to this machine alone
 */
public record RoomAddresses(List<String> urls, boolean loopbackOnly) {
  /** These would send each student to their own machine. */
  private static final Pattern OWN_MACHINE =
      Pattern.compile("(?i)((.*\\.)?localhost\\.?|127\\.[\\d.]+|0\\.0\\.0\\.0|\\[::1?])(:\\d+)?");

  /** Bridges to containers and virtual machines, and tunnels. */
  private static final Pattern VIRTUAL =
      Pattern.compile(
          "(docker|podman|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|tun|tap|wg|tailscale|zt).*");

  public static RoomAddresses of(Request request) throws IOException {
    var jetty = ServletContextRequest.getServletContextRequest(request.context().req());
    var socket = (ServerSocketChannel) jetty.getConnectionMetaData().getConnector().getTransport();
    return of(
        Objects.requireNonNullElse(request.context().host(), "localhost"),
        (InetSocketAddress) socket.getLocalAddress(),
        ownAddresses());
  }

  /**
   * @param used the host and port in the coach's address bar
   * @param own this machine's addresses
   */
  static RoomAddresses of(String used, InetSocketAddress listening, List<InetAddress> own) {
    List<String> hosts = new ArrayList<>();
    InetAddress bound = listening.getAddress();
    for (InetAddress address : bound.isAnyLocalAddress() ? own : List.of(bound)) {
      if (address instanceof Inet4Address
          && !address.isLoopbackAddress()
          && !address.isLinkLocalAddress()) {
        hosts.add(address.getHostAddress() + ":" + listening.getPort());
      }
    }
    if (!OWN_MACHINE.matcher(used).matches()) {
      // The coach's own machine may know a name that the room does not.
      hosts.add(used.matches("[\\d.:]+") ? 0 : hosts.size(), used);
    }
    return new RoomAddresses(
        hosts.stream().distinct().map(host -> "http://" + host + "/").toList(),
        bound.isLoopbackAddress());
  }

  private static List<InetAddress> ownAddresses() throws IOException {
    List<InetAddress> addresses = new ArrayList<>();
    for (NetworkInterface card :
        NetworkInterface.networkInterfaces()
            .sorted(
                Comparator.comparing(
                        (NetworkInterface card) -> VIRTUAL.matcher(card.getName()).matches())
                    .thenComparingInt(NetworkInterface::getIndex))
            .toList()) {
      if (card.isUp() && !card.isLoopback()) {
        addresses.addAll(card.inetAddresses().toList());
      }
    }
    return addresses;
  }

  /** Empty if there is none. */
  public String likeliest() {
    return urls.isEmpty() ? "" : urls.get(0);
  }
}
