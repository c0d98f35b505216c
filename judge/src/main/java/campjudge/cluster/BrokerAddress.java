package campjudge.cluster;

import campjudge.execute.Faults;
import campjudge.problem.BadInputException;
import com.rabbitmq.client.ConnectionFactory;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/** Where a broker is. Its password never appears in its text or in an error. */
public final class BrokerAddress {
  private static final int CONNECT_TIMEOUT_MS = 10_000;
  private static final int HEARTBEAT_SECONDS = 10;

  private final URI uri;
  private final @Nullable Path authority;

  /**
   * Checks the address's form.
   *
   * @param authority a PEM file of the certificates to trust; null for the system's
   */
  public BrokerAddress(String text, @Nullable Path authority) {
    this.authority = authority;
    try {
      // To the client, a bare slash would name a virtual host with no name.
      uri = new URI(text.strip().replaceFirst("^([^/]*//[^/]*)/$", "$1")).parseServerAuthority();
    } catch (URISyntaxException e) {
      throw malformed();
    }
    if (uri.getHost() == null
        || !List.of("amqp", "amqps").contains(String.valueOf(uri.getScheme()))) {
      throw malformed();
    }
    if (authority != null && !isSecure()) {
      throw new BadInputException(ClusterMessage.AUTHORITY_NEEDS_TLS.with());
    }
  }

  private static BadInputException malformed() {
    return new BadInputException(ClusterMessage.MALFORMED_ADDRESS.with());
  }

  private boolean isSecure() {
    return uri.getScheme().equals("amqps");
  }

  ConnectionFactory factory() {
    var factory = new ConnectionFactory();
    factory.setConnectionTimeout(CONNECT_TIMEOUT_MS);
    factory.setChannelRpcTimeout(CONNECT_TIMEOUT_MS);
    factory.setRequestedHeartbeat(HEARTBEAT_SECONDS);
    // The client would restore only a lost connection. Broker restores channels and consumers too.
    factory.setAutomaticRecoveryEnabled(false);
    factory.setThreadFactory(
        work -> {
          var thread = new Thread(work, "broker");
          thread.setDaemon(true);
          return thread;
        });
    try {
      factory.setUri(uri);
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw malformed();
    }
    // Set last, so that nothing in the address can switch the checks off.
    if (isSecure()) {
      factory.useSslProtocol(trust());
      factory.enableHostnameVerification();
    }
    return factory;
  }

  private SSLContext trust() {
    try {
      KeyStore trusted = null;
      if (authority != null) {
        trusted = KeyStore.getInstance(KeyStore.getDefaultType());
        trusted.load(null, null);
        for (Certificate certificate :
            CertificateFactory.getInstance("X.509")
                .generateCertificates(new ByteArrayInputStream(Files.readAllBytes(authority)))) {
          trusted.setCertificateEntry("authority" + trusted.size(), certificate);
        }
      }
      var managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      managers.init(trusted);
      var context = SSLContext.getInstance("TLS");
      context.init(null, managers.getTrustManagers(), null);
      return context;
    } catch (IOException | GeneralSecurityException e) {
      throw new BadInputException(ClusterMessage.UNREADABLE_AUTHORITY.with(Faults.reason(e)));
    }
  }

  @Override
  public String toString() {
    String port = uri.getPort() < 0 ? "" : ":" + uri.getPort();
    return uri.getScheme() + "://" + uri.getHost() + port + uri.getRawPath();
  }
}
