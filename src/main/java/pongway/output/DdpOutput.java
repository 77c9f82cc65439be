package pongway.output;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.Executor;
import pongway.io.Outage;
import pongway.io.Text;
import pongway.io.Threads;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.led.Pipeline;
import pongway.led.Wiring;
import pongway.life.Size;
import pongway.pi.DeviceException;
import pongway.show.Frame;

/**
 * A WLED controller or Falcon Player, over the Distributed Display Protocol. The receiver has its
 * own layout and power limit but no gamma, so it gets plain rows after gamma and brightness.
 */
public final class DdpOutput implements Output {
  private static final int DEFAULT_PORT = 4048;
  private static final int HEADER = 10;
  private static final int MAX_DATA = 1440;
  private static final byte VERSION_1 = 0x40;
  private static final byte VERSION_1_PUSH = 0x41;
  private static final byte RGB_8_BIT = 0x0B;
  private static final byte DEFAULT_DISPLAY = 0x01;
  private static final Executor LOOK_UPS = Threads.latestOnly(Threads.named("ddp-name"));

  private final long frameNanos;
  private final HostAddress host;

  private final String address;
  private final Pipeline pipeline;
  private final int channels;
  private final DatagramSocket socket;
  private final ByteBuffer packet = ByteBuffer.allocate(HEADER + MAX_DATA);
  private final DatagramPacket datagram = new DatagramPacket(packet.array(), 0);
  private final Outage outage = new Outage("DDP frames are going out again");
  private final FrameSender sender;
  private volatile Light light = new Light(0, Integer.MAX_VALUE);
  private int sequence;

  /** Takes host or host:port. */
  public DdpOutput(String address, Size size, int fps) {
    URI uri = parse(address);
    this.address = address;
    datagram.setPort(uri.getPort() < 0 ? DEFAULT_PORT : uri.getPort());
    host = new HostAddress(() -> InetAddress.getByName(uri.getHost()), LOOK_UPS);
    frameNanos = 1_000_000_000L / fps + 1;
    pipeline = new Pipeline(new Fixture(size, Wiring.RASTER), false);
    channels = 3 * size.cells();
    try {
      socket = new DatagramSocket();
    } catch (IOException e) {
      throw new DeviceException("No UDP socket for DDP: " + Text.reason(e));
    }
    sender = new FrameSender("ddp", frame -> send(pipeline.render(frame, light)), this::goDark);
  }

  /** Reads host or host:port. Throws IllegalArgumentException for anything else. */
  static URI parse(String address) {
    try {
      URI uri = new URI("ddp://" + address).parseServerAuthority();
      if (address.equals(uri.getAuthority()) && uri.getPort() != 0 && uri.getPort() <= 65_535) {
        return uri;
      }
    } catch (URISyntaxException e) {
      // Explained below.
    }
    throw new IllegalArgumentException(
        Text.quote(address) + " is not an address such as wled.local or 192.168.1.50:4048");
  }

  @Override
  public void show(Frame frame, Light now) {
    if (now.brightness() != light.brightness() || !now.balance().equals(light.balance())) {
      light = new Light(now.brightness(), Integer.MAX_VALUE, now.balance());
    }
    sender.post(frame);
  }

  private void send(byte[] rgb) {
    try {
      datagram.setAddress(host.at(System.nanoTime()));
      for (int offset = 0; offset < rgb.length; offset += MAX_DATA) {
        int length = Math.min(MAX_DATA, rgb.length - offset);
        sequence = sequence % 15 + 1;
        byte flags = offset + length == rgb.length ? VERSION_1_PUSH : VERSION_1;
        packet.clear().put(flags).put((byte) sequence);
        packet.put(RGB_8_BIT).put(DEFAULT_DISPLAY).putInt(offset).putShort((short) length);
        packet.put(rgb, offset, length);
        datagram.setLength(packet.position());
        socket.send(datagram);
      }
      outage.clear();
    } catch (IOException e) {
      outage.report(
          "DDP frames can't be sent to "
              + address
              + ". Check ddp.address and the network; still trying");
    }
  }

  private void goDark() {
    try (socket) {
      send(new byte[channels]);
    }
  }

  /** The port that its packets come from. */
  public int localPort() {
    return socket.getLocalPort();
  }

  @Override
  public long frameNanos() {
    return frameNanos;
  }

  @Override
  public Optional<String> problem() {
    return outage.problem();
  }

  @Override
  public void close() {
    sender.close();
  }
}
