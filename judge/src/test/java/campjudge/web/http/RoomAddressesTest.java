package campjudge.web.http;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoomAddressesTest {
  private static final String FIRST = "http://192.0.2.5:8080/";
  private static final String SECOND = "http://198.51.100.7:8080/";

  @Test
  void noAddressLeadsToTheStudentsOwnMachine() throws UnknownHostException {
    for (String used : List.of("localhost:8080", "127.0.0.1:8080", "0.0.0.0:8080", "[::1]:8080")) {
      assertEquals(new RoomAddresses(List.of(FIRST, SECOND), false), of(used, "0.0.0.0"));
      assertEquals(new RoomAddresses(List.of(), true), of(used, "127.0.0.1"));
    }
    assertEquals(List.of(SECOND), of("localhost:9000", "198.51.100.7").urls());
  }

  @Test
  void theCoachsAddressComesFirstUnlessItIsAName() throws UnknownHostException {
    assertEquals(List.of(SECOND, FIRST), of("198.51.100.7:8080", "::").urls());
    assertEquals(List.of(FIRST, SECOND, "http://laptop:8080/"), of("laptop:8080", "::").urls());
  }

  private static RoomAddresses of(String used, String bound) throws UnknownHostException {
    return RoomAddresses.of(
        used,
        new InetSocketAddress(bound, 8080),
        List.of(
            InetAddress.getByName("fe80::1"),
            InetAddress.getByName("192.0.2.5"),
            InetAddress.getByName("198.51.100.7")));
  }
}
