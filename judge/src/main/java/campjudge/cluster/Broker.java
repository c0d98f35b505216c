package campjudge.cluster;

import campjudge.execute.Faults;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.store.Hash;
import campjudge.store.Json;
import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.AuthenticationFailureException;
import com.rabbitmq.client.BuiltinExchangeType;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.MessageProperties;
import com.rabbitmq.client.ShutdownSignalException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** A connection to RabbitMQ and our queues there. Whatever the broker closes is opened again. */
public final class Broker implements AutoCloseable {
  static final String NEEDS = "campjudge.needs";
  static final int DELIVERY_LIMIT = 8;

  private static final Map<String, Object> JOB_QUEUE =
      Map.of(
          "x-queue-type",
          "quorum",
          "x-delivery-limit",
          DELIVERY_LIMIT,
          "x-dead-letter-exchange",
          "");
  private static final int INBOX_EXPIRES_MS = 600_000;
  private static final int INBOX_PREFETCH = 500;
  private static final int CONFIRM_TIMEOUT_MS = 30_000;
  private static final int RESTORE_MS = 1000;
  private static final int CLOSE_TIMEOUT_MS = 2000;

  /** Takes a message and, once that is safe, has it acknowledged. */
  public interface Receiver {
    void receive(Packet message, Receipt receipt) throws IOException;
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

  /**
   * What to consume, and how to set it up from nothing.
   *
   * @param restored runs whenever it is consuming again after a loss
   */
  private record Subscription(
      String queue,
      ChannelWork<?> declaration,
      int prefetch,
      Receiver receiver,
      Runnable restored) {}

  /** A subscription's current consumer. */
  private record Listening(Subscription subscription, Channel channel, AtomicBoolean cancelled) {}

  private final BrokerAddress address;
  private final ConnectionFactory factory;
  private final String clientName;
  private final Consumer<Message> log;
  private final List<Listening> consumers = new CopyOnWriteArrayList<>();
  private final ScheduledExecutorService restorer;
  private volatile Connection connection;

  /** A channel is for one thread at a time. */
  private final Queue<Channel> idle = new ConcurrentLinkedQueue<>();

  public Broker(BrokerAddress address, String clientName, Consumer<Message> log)
      throws IOException {
    this.address = address;
    this.log = log;
    this.clientName = clientName;
    factory = address.factory();
    try {
      connection = factory.newConnection(clientName);
    } catch (AuthenticationFailureException e) {
      throw new JudgeException(ClusterMessage.LOGIN_REFUSED.with(address), e);
    } catch (IOException | TimeoutException e) {
      Throwable cause = e.getMessage() == null && e.getCause() != null ? e.getCause() : e;
      throw new JudgeException(ClusterMessage.NOT_CONNECTED.with(address, Faults.reason(cause)), e);
    }
    reportLossOf(connection);
    withChannel(Broker::declareNeeds);
    restorer = Executors.newSingleThreadScheduledExecutor(factory.getThreadFactory());
    var unused =
        restorer.scheduleWithFixedDelay(
            this::restore, RESTORE_MS, RESTORE_MS, TimeUnit.MILLISECONDS);
  }

  private void reportLossOf(Connection opened) {
    opened.addShutdownListener(
        signal -> {
          if (!signal.isInitiatedByApplication()) {
            log.accept(ClusterMessage.BROKER_LOST.with(address));
          }
        });
  }

  private void restore() {
    try {
      if (!connection.isOpen()) {
        connection = factory.newConnection(clientName);
        if (restorer.isShutdown()) {
          close();
          return;
        }
        reportLossOf(connection);
        log.accept(ClusterMessage.BROKER_BACK.with());
      }
    } catch (IOException | TimeoutException | RuntimeException stillAway) {
      return;
    }
    for (int i = 0; i < consumers.size(); i++) {
      Listening old = consumers.get(i);
      if (!restorer.isShutdown() && (old.cancelled().get() || !old.channel().isOpen())) {
        try {
          old.channel().abort();
          consumers.set(i, listen(old.subscription()));
          log.accept(ClusterMessage.LISTENING_AGAIN.with(old.subscription().queue()));
          old.subscription().restored().run();
        } catch (IOException | RuntimeException notYet) {
          // It is tried again, and the others do not wait for it.
        }
      }
    }
  }

  private static AMQP.Exchange.DeclareOk declareNeeds(Channel channel) throws IOException {
    return channel.exchangeDeclare(NEEDS, BuiltinExchangeType.FANOUT, true);
  }

  /** Workers and coordinators meet in a queue only if their judge and toolchains are the same. */
  static String jobQueue(String environment) {
    return "campjudge.jobs." + Hash.ofParts(environment).hex().substring(0, 16);
  }

  private static AMQP.Queue.DeclareOk declareJobs(Channel channel, String queue)
      throws IOException {
    return channel.queueDeclare(queue, true, false, false, JOB_QUEUE);
  }

  /**
   * Makes one coordinator's way into a job queue. The broker deletes it with the queue, so its
   * absence shows that jobs were lost, even if someone has made the queue anew.
   */
  void openRoute(String exchange, String queue) throws IOException {
    withChannel(
        channel -> {
          declareJobs(channel, queue);
          // The exchange ignores a job's routing key, which is the inbox for a dead letter.

          channel.exchangeDeclare(exchange, BuiltinExchangeType.FANOUT, false, true, Map.of());
          return channel.queueBind(queue, exchange, "");
        });
  }

  boolean hasRoute(String exchange) throws IOException {
    return ifPresent(channel -> channel.exchangeDeclarePassive(exchange)).isPresent();
  }

  /** If this fails, the route goes when the broker restarts. */
  void closeRoute(String exchange) {
    ifConnected(channel -> channel.exchangeDelete(exchange));
  }

  /**
   * A queue for this process alone, which outlives a restart of the broker.
   *
   * @param restored runs after any gap in which messages may have been lost
   */
  String openInbox(Consumer<Packet> receiver, boolean hearsNeeds, Runnable restored)
      throws IOException {
    String name = "campjudge.inbox." + UUID.randomUUID();
    ChannelWork<Channel> declaration =
        channel -> {
          declareNeeds(channel);
          channel.queueDeclare(name, true, false, false, Map.of("x-expires", INBOX_EXPIRES_MS));
          if (hearsNeeds) {
            channel.queueBind(name, NEEDS, "");
          }
          return channel;
        };
    Receiver settling =
        (message, receipt) -> {
          receiver.accept(message);
          receipt.settle(true);
        };
    consumers.add(listen(new Subscription(name, declaration, INBOX_PREFETCH, settling, restored)));
    return name;
  }

  void takeJobs(String queue, int prefetch, Receiver receiver) throws IOException {
    ChannelWork<?> declaration = channel -> declareJobs(channel, queue);
    consumers.add(listen(new Subscription(queue, declaration, prefetch, receiver, () -> {})));
  }

  private Listening listen(Subscription subscription) throws IOException {
    var cancelled = new AtomicBoolean();
    return attempt(
        newChannel(),
        channel -> {
          subscription.declaration().on(channel);
          channel.basicQos(subscription.prefetch());
          channel.basicConsume(
              subscription.queue(),
              false,
              (consumer, delivery) -> deliver(delivery, channel, subscription.receiver()),
              consumer -> cancelled.set(true));
          return new Listening(subscription, channel, cancelled);
        });
  }

  private void deliver(Delivery delivery, Channel channel, Receiver receiver) {
    var receipt = new Receipt(channel, delivery.getEnvelope().getDeliveryTag());
    try {
      receiver.receive(Json.read(delivery.getBody(), Packet.class), receipt);
    } catch (IOException | RuntimeException e) {
      // Left to the client library, this would close the channel.
      log.accept(ClusterMessage.MESSAGE_DROPPED.with(Faults.reason(e)));
      receipt.settle(true);
    }
  }

  /** Returns once the broker has confirmed that all the messages are safe. */
  void publish(String exchange, String key, List<? extends Packet> messages) throws IOException {
    withChannel(
        channel -> {
          for (Packet message : messages) {
            channel.basicPublish(
                exchange, key, MessageProperties.MINIMAL_PERSISTENT_BASIC, Json.write(message));
          }
          if (!channel.waitForConfirms(CONFIRM_TIMEOUT_MS)) {
            throw new JudgeException(ClusterMessage.MESSAGE_REFUSED.with());
          }
          return channel;
        });
  }

  /** For what is asked for again if it is lost. */
  void publishUnconfirmed(String exchange, String key, Packet message) {
    ifConnected(
        channel -> {
          channel.basicPublish(exchange, key, MessageProperties.MINIMAL_BASIC, Json.write(message));
          return channel;
        });
  }

  private void ifConnected(ChannelWork<?> work) {
    try {
      withChannel(work);
    } catch (IOException disconnected) {
      // Each caller can do without it.
    }
  }

  /** Zero also for a queue that is gone. */
  int countConsumers(String queue) throws IOException {
    return ifPresent(channel -> channel.queueDeclarePassive(queue).getConsumerCount()).orElse(0);
  }

  private <T> Optional<T> ifPresent(ChannelWork<T> question) throws IOException {
    try {
      return Optional.of(withChannel(question));
    } catch (IOException e) {
      if (e.getCause() instanceof ShutdownSignalException signal
          && signal.getReason() instanceof AMQP.Channel.Close close
          && close.getReplyCode() == AMQP.NOT_FOUND) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private interface ChannelWork<T> {
    T on(Channel channel) throws IOException, InterruptedException, TimeoutException;
  }

  private <T> T withChannel(ChannelWork<T> work) throws IOException {
    Channel channel = idle.poll();
    while (channel != null && !channel.isOpen()) {
      channel = idle.poll();
    }
    if (channel == null) {
      channel = newChannel();
      attempt(channel, Channel::confirmSelect);
    }
    T result = attempt(channel, work);
    idle.add(channel);
    return result;
  }

  private Channel newChannel() throws IOException {
    try {
      return connection.createChannel();
    } catch (ShutdownSignalException e) {
      throw new JudgeException(ClusterMessage.NO_ANSWER.with(address), e);
    }
  }

  /** Closes the channel if the work fails. */
  private <T> T attempt(Channel channel, ChannelWork<T> work) throws IOException {
    boolean succeeded = false;
    try {
      T result = work.on(channel);
      succeeded = true;
      return result;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } catch (ShutdownSignalException | TimeoutException e) {
      throw new JudgeException(ClusterMessage.NO_ANSWER.with(address), e);
    } finally {
      if (!succeeded) {
        channel.abort();
      }
    }
  }

  /** Removes this process's inbox, and disconnects. */
  void leave(String inbox) {
    restorer.shutdown();
    // If this fails, it expires by itself.
    ifConnected(channel -> channel.queueDelete(inbox));
    close();
  }

  @Override
  public void close() {
    restorer.shutdown();
    connection.abort(CLOSE_TIMEOUT_MS);
  }
}
