package pongway.control;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.eclipse.paho.client.mqttv3.MqttAsyncClient;
import org.eclipse.paho.client.mqttv3.MqttConnectOptions;
import org.eclipse.paho.client.mqttv3.MqttException;
import org.eclipse.paho.client.mqttv3.internal.NetworkModule;
import org.eclipse.paho.client.mqttv3.persist.MemoryPersistence;
import pongway.io.Threads;

/**
 * Paho's client, without its leak. Paho starts its reading thread and then waits for ever to see it
 * running, which it never does if the broker hangs up at once. So reading waits for our first
 * write.
 */
final class BrokerClient extends MqttAsyncClient {
  BrokerClient(String url, String id) throws MqttException {
    super(url, id, new MemoryPersistence());
  }

  @Override
  protected NetworkModule[] createNetworkModules(String address, MqttConnectOptions options)
      throws MqttException {
    return Stream.of(super.createNetworkModules(address, options))
        .map(module -> new WriteFirst(module, new CountDownLatch(1)))
        .toArray(NetworkModule[]::new);
  }

  private record WriteFirst(NetworkModule socket, CountDownLatch written) implements NetworkModule {
    @Override
    public void start() throws IOException, MqttException {
      socket.start();
    }

    @Override
    public InputStream getInputStream() throws IOException {
      return new ProxyInputStream(socket.getInputStream()) {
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
