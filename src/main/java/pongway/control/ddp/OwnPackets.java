package pongway.control.ddp;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the packets of this wall's own DDP output, whichever of its addresses they were sent
 * to. A wall that showed them would feed itself, and never get its show back.
 */
final class OwnPackets {
  private volatile int port;

  /** The last packets of an output that has been closed may still be on their way. */
  private volatile int previousPort;

  private @Nullable InetAddress checked;
  private boolean checkedIsOurs;

  void sendFrom(int newPort) {
    previousPort = port;
    port = newPort;
  }

  /** One thread at a time may ask. */
  boolean comeFrom(InetSocketAddress sender) {
    if (sender.getPort() != port && sender.getPort() != previousPort) {
      return false;
    }
    if (!sender.getAddress().equals(checked)) {
      checked = sender.getAddress();
      checkedIsOurs = isThisComputer(sender.getAddress());
    }
    return checkedIsOurs;
  }

  private static boolean isThisComputer(InetAddress address) {
    try {
      return address.isLoopbackAddress() || NetworkInterface.getByInetAddress(address) != null;
    } catch (SocketException e) {
      // The port alone is good evidence: it is one of some 28,000 that a sender could have.
      return true;
    }
  }
}
