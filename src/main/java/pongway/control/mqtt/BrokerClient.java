package pongway.control.mqtt;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.CountDownLatch;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.eclipse.paho.client.mqttv3.MqttAsyncClient;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.internal.NetworkModule;
import org.eclipse.paho.client.mqttv3.persist.MemoryPersistence;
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
 * pauses after the welcome, until {@link #logIn} has heard of it.
 *
 * <p>Paho reads a message of any size into memory. Here it reads through a {@link MessageLimit}.
 *
 * <p>On Java 17, Paho fails on a host with an underscore. Here we open the socket.
 */
final class BrokerClient extends MqttAsyncClient {
  /** The length of the broker's welcome, a CONNACK, in MQTT 3.1.1. */
  private static final int WELCOME_BYTES = 4;

  private static final int TIMEOUT_MS = 5_000;

  private final CountDownLatch written = new CountDownLatch(1);
  private final CountDownLatch answered = new CountDownLatch(1);

  BrokerClient(String url, String id) throws MqttException {
    super(url, id, new MemoryPersistence());
  }

  /** Java's URI finds no host that has an underscore, as Home Assistant's core_mosquitto does. */
  static InetSocketAddress address(String url) {
    URI uri = URI.create(url.replace('_', 'x'));
    String host = URI.create(url).getAuthority().replaceFirst(":\\d*$", "");
    int usualPort = url.startsWith("ssl://") ? 8883 : 1883;
    return InetSocketAddress.createUnresolved(host, uri.getPort() < 0 ? usualPort : uri.getPort());
  }

  /** Throws MqttException only if the broker didn't let us in. Call it once for each client. */
  void logIn(MqttConnectOptions options) throws MqttException {
    try {
      connect(options).waitForCompletion(2 * TIMEOUT_MS);
    } finally {
      answered.countDown();
    }
  }

  @Override
  protected NetworkModule[] createNetworkModules(String url, MqttConnectOptions options) {
    return new NetworkModule[] {new Connection()};
  }

  private final class Connection implements NetworkModule {
    private volatile Socket socket = new Socket();

    @Override
    public void start() throws IOException {
      InetSocketAddress broker = address(getServerURI());
      String host = broker.getHostString();
      socket.connect(new InetSocketAddress(host, broker.getPort()), TIMEOUT_MS);
      if (getServerURI().startsWith("ssl://")) {
        SSLSocketFactory factory = (SSLSocketFactory) SSLSocketFactory.getDefault();
        SSLSocket secure = (SSLSocket) factory.createSocket(socket, host, broker.getPort(), true);
        // Unless told to, Java doesn't check that the certificate is for this host.
        SSLParameters parameters = secure.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        secure.setSSLParameters(parameters);
        secure.startHandshake();
        socket = secure;
      }
    }

    @Override
    public InputStream getInputStream() throws IOException {
      InputStream patient =
          new ProxyInputStream(socket.getInputStream()) {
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
      return new MessageLimit(patient);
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
      socket.close();
    }

    @Override
    public String getServerURI() {
      return BrokerClient.this.getServerURI();
    }
  }
}
