package pongway.control;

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
 * Paho's client, with three of its faults avoided.
 *
 * <p>Paho starts its reading thread and waits to see it running. If the broker hangs up at once,
 * that thread has already ended, and Paho waits for ever. So here reading waits for our first
 * write.
 *
 * <p>Paho reads a message of any size into memory. Here it reads through a {@link MessageLimit}.
 *
 * <p>On Java 17, Paho fails on a host with an underscore. Here it is handed the host and the port.
 */
final class BrokerClient extends MqttAsyncClient {
  private final Consumer<String> onTooLarge;

  /** Tells {@code onTooLarge} the topic of each message that is too large to read. */
  BrokerClient(String url, String id, Consumer<String> onTooLarge) throws MqttException {
    super(url, id, new MemoryPersistence());
    this.onTooLarge = onTooLarge;
  }

  @Override
  protected NetworkModule[] createNetworkModules(String address, MqttConnectOptions options)
      throws MqttException {
    return Stream.of(sockets(address, options))
        .map(module -> new GuardedSocket(module, new CountDownLatch(1), onTooLarge))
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

  private record GuardedSocket(
      NetworkModule socket, CountDownLatch written, Consumer<String> onTooLarge)
      implements NetworkModule {
    @Override
    public void start() throws IOException, MqttException {
      socket.start();
    }

    @Override
    public InputStream getInputStream() throws IOException {
      return new ProxyInputStream(new MessageLimit(socket.getInputStream(), onTooLarge)) {
        @Override
        protected void beforeRead(int length) {
          Threads.await(written, Long.MAX_VALUE);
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
