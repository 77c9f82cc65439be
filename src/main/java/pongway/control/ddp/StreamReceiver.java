package pongway.control.ddp;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.UnsupportedAddressTypeException;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.config.keys.Key;
import pongway.control.Remote;
import pongway.io.Outage;
import pongway.io.Text;
import pongway.io.Threads;
import pongway.life.Size;

/** Keeps a UDP socket listening for DDP where the config says, on a thread of its own. */
public final class StreamReceiver implements Remote {
  /** After this long without a frame, a stream is over. */
  public static final long SILENCE_NANOS = 2_500_000_000L;

  /** Where a stream goes. */
  public interface Frames {
    /** Takes a whole frame, of three bytes for each ball. The array is reused. */
    void offer(byte[] rgb, String sender, long nanos);

    /** Ends the stream without waiting for silence. */
    default void end() {}
  }

  private static final Logger LOG = LoggerFactory.getLogger(StreamReceiver.class);
  private static final int LARGEST_PACKET = 65_536;
  private static final long STOP_TIMEOUT_MS = 500;

  /** A change to any of this reopens the socket. */
  private record Place(String host, int port, Size size) {
    @Override
    public String toString() {
      return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
  }

  private record Listener(Place place, DatagramChannel channel, Thread thread) {}

  private final Frames source;
  private final LongSupplier clock;
  private final Outage outage = new Outage("The problem with the stream port is over");
  private @Nullable Listener listener;
  private volatile int ownPort;

  /** The last packets of an output that has been closed may still be on their way. */
  private volatile int previousOwnPort;

  public StreamReceiver(Frames source, LongSupplier clock) {
    this.source = source;
    this.clock = clock;
  }

  /** Hears the port that this wall's own DDP output sends from. */
  public void ignoreOwnOutput(int port) {
    previousOwnPort = ownPort;
    ownPort = port;
  }

  private boolean isOwn(InetSocketAddress sender) {
    if (sender.getPort() != ownPort && sender.getPort() != previousOwnPort) {
      return false;
    }
    try {
      return sender.getAddress().isLoopbackAddress()
          || NetworkInterface.getByInetAddress(sender.getAddress()) != null;
    } catch (SocketException e) {
      // The port alone is good evidence: it is one of some 28,000 that a sender could have.
      return true;
    }
  }

  @Override
  public synchronized void follow(Config config) {
    if (!config.isTrue(Key.STREAM_ENABLED)) {
      stop();
      outage.clear();
      return;
    }
    Place wanted =
        new Place(
            config.text(Key.STREAM_LISTEN).orElseThrow(),
            config.integer(Key.STREAM_PORT),
            config.size());
    if (listener == null || !listener.place.equals(wanted) || !listener.channel.isOpen()) {
      stop();
      start(wanted);
    }
  }

  private void start(Place place) {
    DatagramChannel channel = null;
    try {
      channel = DatagramChannel.open();
      DatagramChannel bound = channel.bind(new InetSocketAddress(place.host, place.port));
      outage.clear();
      listener = new Listener(place, bound, Threads.start("stream", () -> receive(bound, place)));
      LOG.info("Listening for DDP streams on {}", place);
    } catch (IOException | UnsupportedAddressTypeException e) {
      IOUtils.closeQuietly(channel);
      report(place, e instanceof IOException io ? Text.reason(io) : "this computer has no IPv6");
    }
  }

  /** Runs until the thread is interrupted, which closes the channel. */
  private void receive(DatagramChannel channel, Place place) {
    DdpReader reader = new DdpReader(place.size, source, this::isOwn);
    DdpPacket packet = new DdpPacket(ByteBuffer.allocateDirect(LARGEST_PACKET));
    try (channel) {
      while (true) {
        InetSocketAddress from = (InetSocketAddress) channel.receive(packet.bytes().clear());
        packet.bytes().flip();
        ByteBuffer answer = reader.read(packet, from, clock.getAsLong());
        if (answer != null) {
          send(channel, answer, from);
        }
      }
    } catch (IOException e) {
      if (!Thread.currentThread().isInterrupted()) {
        report(place, Text.reason(e));
      }
    }
  }

  private static void send(DatagramChannel channel, ByteBuffer answer, InetSocketAddress to) {
    try {
      channel.send(answer, to);
    } catch (IOException e) {
      // An asker that can't be reached must not stop the stream. It can ask again.
    }
  }

  private void report(Place place, String reason) {
    outage.report(
        "Streams can't be received on %s: %s. Change stream.port or stream.listen; the show goes on"
            .formatted(place, reason));
  }

  @Override
  public synchronized void stop() {
    if (listener != null) {
      listener.thread.interrupt();
      Threads.join(listener.thread, STOP_TIMEOUT_MS);
      listener = null;
      source.end();
    }
  }

  @Override
  public Optional<String> problem() {
    return outage.problem();
  }
}
