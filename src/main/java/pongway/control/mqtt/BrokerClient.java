package pongway.control.mqtt;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.net.SocketFactory;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.eclipse.paho.client.mqttv3.MqttAsyncClient;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.internal.NetworkModule;
import org.eclipse.paho.client.mqttv3.internal.TCPNetworkModule;
import org.eclipse.paho.client.mqttv3.persist.MemoryPersistence;
import pongway.io.Server;
import pongway.io.Threads;

/**
 * Paho's client, with four of its faults avoided.
 *
 * <p>Paho starts its reading thread and waits to see it running. If the broker hangs up at once,
 * that thread has already ended, and Paho waits for ever. So here reading waits for our first
 * write.
 *
 * <p>If the broker lets us in and drops us at once, as when another wall has our id, the drop can
 * overtake the welcome between Paho's threads. Paho then says that we never got in. So here reading
 * pauses after the welcome, until {@link #connectWithin} has heard of it.
 *
 * <p>Paho reads a message of any size into memory. Here it reads through a {@link MessageLimit}.
 *
 * <p>On Java 17, Paho fails on a host with an underscore. Here it is handed the host and the port.
 */
final class BrokerClient extends MqttAsyncClient {
  /** The length of the broker's welcome, a CONNACK, in MQTT 3.1.1. */
  private static final int WELCOME_BYTES = 4;

  private final Consumer<String> onTooLarge;
  private final CountDownLatch written = new CountDownLatch(1);
  private final CountDownLatch answered = new CountDownLatch(1);

  /** Tells {@code onTooLarge} the topic of each message that is too large to read. */
  BrokerClient(String url, String id, Consumer<String> onTooLarge) throws MqttException {
    super(url, id, new MemoryPersistence());
    this.onTooLarge = onTooLarge;
  }

  /** Throws MqttException only if the broker didn't let us in. Call it once for each client. */
  void connectWithin(long millis, MqttConnectOptions options) throws MqttException {
    try {
      connect(options).waitForCompletion(millis);
    } finally {
      answered.countDown();
    }
  }

  @Override
  protected NetworkModule[] createNetworkModules(String address, MqttConnectOptions options)
      throws MqttException {
    return Stream.of(sockets(address, options))
        .map(GuardedSocket::new)
        .toArray(NetworkModule[]::new);
  }

  private NetworkModule[] sockets(String address, MqttConnectOptions options) throws MqttException {
    if (!address.startsWith("tcp://")) {
      return super.createNetworkModules(address, options);
    }
    Server server = Server.parse(address);
    TCPNetworkModule socket =
        new TCPNetworkModule(
            SocketFactory.getDefault(), server.host(), server.portOr(1883), getClientId());
    socket.setConnectTimeout(options.getConnectionTimeout());
    return new NetworkModule[] {socket};
  }

  private final class GuardedSocket implements NetworkModule {
    private final NetworkModule socket;

    GuardedSocket(NetworkModule socket) {
      this.socket = socket;
    }

    @Override
    public void start() throws IOException, MqttException {
      socket.start();
    }

    @Override
    public InputStream getInputStream() throws IOException {
      return new ProxyInputStream(new MessageLimit(socket.getInputStream(), onTooLarge)) {
        private long received;

        @Override
        protected void beforeRead(int length) {
          Threads.await(received < WELCOME_BYTES ? written : answered, Long.MAX_VALUE);
        }

        @Override
        protected void afterRead(int length) {
          received += length;
        }
      };
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
      return new ProxyOutputStream(socket.getOutputStream()) {
        @Override
        protected void beforeWrite(int length) {
          written.countDown();
        }
      };
    }

    @Override
    public void stop() throws IOException {
      written.countDown();
      socket.stop();
    }

    @Override
    public String getServerURI() {
      return socket.getServerURI();
    }
  }
}
