package campjudge.cluster;

import campjudge.execute.Faults;
import campjudge.store.Hash;
import campjudge.store.Json;
import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.AuthenticationFailureException;
import com.rabbitmq.client.BuiltinExchangeType;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.MessageProperties;
import com.rabbitmq.client.Recoverable;
import com.rabbitmq.client.RecoveryListener;
import com.rabbitmq.client.ShutdownSignalException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** A connection to RabbitMQ, which the client library restores by itself, and our queues there. */
public final class Broker implements AutoCloseable {
  static final String NEEDS = "campjudge.needs";
  static final int DELIVERY_LIMIT = 8;

  private static final int INBOX_EXPIRES_MS = 600_000;
  private static final int INBOX_PREFETCH = 500;
  private static final int CONFIRM_TIMEOUT_MS = 30_000;
  private static final int CLOSE_TIMEOUT_MS = 2000;

  /** Takes a message and, once that is safe, has it acknowledged. */
  public interface Receiver {
    void receive(Message message, Receipt receipt) throws IOException;
  }

  /** Settles one delivery. If the connection was lost meanwhile, the broker delivers it again. */
  public record Receipt(Channel channel, long tag) {
    public void settle(boolean done) {
      try {
        if (done) {
          channel.basicAck(tag, false);
        } else {
          channel.basicReject(tag, true);
        }
      } catch (IOException | ShutdownSignalException disconnected) {
        // It is back in its queue already.
      }
    }
  }

  private final BrokerAddress address;
  private final Connection connection;
  private final Consumer<String> log;
  private volatile boolean leaving;

  /** A channel is for one thread at a time. */
  private final Queue<Channel> idle = new ConcurrentLinkedQueue<>();

  public Broker(BrokerAddress address, String clientName, Consumer<String> log) throws IOException {
    this.address = address;
    this.log = log;
    try {
      connection = address.factory().newConnection(clientName);
    } catch (AuthenticationFailureException e) {
      throw new IOException(
          "the broker at " + address + " refused the user name or the password", e);
    } catch (IOException | TimeoutException e) {
      throw new IOException(
          "cannot reach the broker at "
              + address
              + ": "
              + Faults.describe(e.getMessage() == null && e.getCause() != null ? e.getCause() : e),
          e);
    }
    connection.addShutdownListener(
        signal -> {
          if (!signal.isInitiatedByApplication()) {
            log.accept("lost the broker at " + address + "; reconnecting");
          }
        });
    onRecovery(() -> log.accept("the broker is back"));
    withChannel(channel -> channel.exchangeDeclare(NEEDS, BuiltinExchangeType.FANOUT, true));
  }

  /** Workers and coordinators meet in a queue only if their judge and toolchains are the same. */
  public String jobQueue(String environment) throws IOException {
    String name = "campjudge.jobs." + Hash.ofParts(environment).hex().substring(0, 16);
    return withChannel(
        channel -> {
          // An order's routing key is its inbox. The exchange ignores it, but a dead letter follows
          // it.
          channel.exchangeDeclare(name, BuiltinExchangeType.FANOUT, true);
          channel.queueDeclare(
              name,
              true,
              false,
              false,
              Map.of(
                  "x-queue-type",
                  "quorum",
                  "x-delivery-limit",
                  DELIVERY_LIMIT,
                  "x-dead-letter-exchange",
                  ""));
          channel.queueBind(name, name, "");
          return name;
        });
  }

  /** A queue for this process alone, which outlives a restart of the broker. */
  String openInbox(Consumer<Message> receiver, boolean hearsNeeds) throws IOException {
    String name = "campjudge.inbox." + UUID.randomUUID();
    // Declared on a channel that stays open, so that the client declares it again after a loss.
    Channel channel = connection.createChannel();
    channel.queueDeclare(name, true, false, false, Map.of("x-expires", INBOX_EXPIRES_MS));
    if (hearsNeeds) {
      channel.queueBind(name, NEEDS, "");
    }
    consume(
        channel,
        name,
        INBOX_PREFETCH,
        (message, receipt) -> {
          receiver.accept(message);
          receipt.settle(true);
        });
    return name;
  }

  public void consume(String queue, int prefetch, Receiver receiver) throws IOException {
    consume(connection.createChannel(), queue, prefetch, receiver);
  }

  private void consume(Channel channel, String queue, int prefetch, Receiver receiver)
      throws IOException {
    channel.basicQos(prefetch);
    channel.basicConsume(
        queue,
        false,
        (consumer, delivery) -> {
          var receipt = new Receipt(channel, delivery.getEnvelope().getDeliveryTag());
          try {
            receiver.receive(Json.read(delivery.getBody(), Message.class), receipt);
          } catch (IOException | RuntimeException e) {
            // Left to the client library, this would close the channel for good.
            log.accept("dropped a message: " + Faults.describe(e));
            receipt.settle(true);
          }
        },
        consumer -> {
          if (!leaving) {
            log.accept("the broker closed the queue " + queue + ": start this command again");
          }
        });
  }

  /** Returns once the broker has confirmed that all the messages are safe. */
  public void publish(String exchange, String key, List<? extends Message> messages)
      throws IOException {
    withChannel(
        channel -> {
          for (Message message : messages) {
            channel.basicPublish(
                exchange, key, MessageProperties.MINIMAL_PERSISTENT_BASIC, Json.write(message));
          }
          if (!channel.waitForConfirms(CONFIRM_TIMEOUT_MS)) {
            throw new IOException("the broker refused a message");
          }
          return channel;
        });
  }

  /** For what is asked for again if it is lost. */
  void whisper(String exchange, String key, Message message) {
    try {
      withChannel(
          channel -> {
            channel.basicPublish(
                exchange, key, MessageProperties.MINIMAL_BASIC, Json.write(message));
            return channel;
          });
    } catch (IOException disconnected) {
      // See above.
    }
  }

  /** Zero also for a queue that is gone. */
  int countConsumers(String queue) throws IOException {
    try {
      return withChannel(channel -> channel.queueDeclarePassive(queue)).getConsumerCount();
    } catch (IOException e) {
      if (e.getCause() instanceof ShutdownSignalException signal
          && signal.getReason() instanceof AMQP.Channel.Close close
          && close.getReplyCode() == AMQP.NOT_FOUND) {
        return 0;
      }
      throw e;
    }
  }

  /** Runs after the connection and its consumers are back. */
  void onRecovery(Runnable action) {
    ((Recoverable) connection)
        .addRecoveryListener(
            new RecoveryListener() {
              @Override
              public void handleRecovery(Recoverable recovered) {
                action.run();
              }

              @Override
              public void handleRecoveryStarted(Recoverable recovering) {}
            });
  }

  private interface ChannelWork<T> {
    T on(Channel channel) throws IOException, InterruptedException, TimeoutException;
  }

  private <T> T withChannel(ChannelWork<T> work) throws IOException {
    Channel channel = idle.poll();
    boolean sound = false;
    try {
      if (channel == null) {
        channel = connection.createChannel();
        channel.confirmSelect();
      }
      T result = work.on(channel);
      sound = true;
      return result;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } catch (ShutdownSignalException | TimeoutException e) {
      throw new IOException("no answer from the broker at " + address, e);
    } finally {
      if (channel != null && sound) {
        idle.add(channel);
      } else if (channel != null) {
        channel.abort();
      }
    }
  }

  /** Removes this process's inbox, and disconnects. */
  void leave(String inbox) {
    leaving = true;
    try {
      withChannel(channel -> channel.queueDelete(inbox));
    } catch (IOException disconnected) { // It expires by itself.
    }
    close();
  }

  @Override
  public void close() {
    connection.abort(CLOSE_TIMEOUT_MS);
  }
}
