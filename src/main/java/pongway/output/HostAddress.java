package pongway.output;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A host's address, which may change. After the first look-up it is checked in the background, and
 * the last good address stays in use meanwhile.
 */
final class HostAddress {
  private static final long RECHECK_NANOS = 10_000_000_000L;

  /** Asks a name server. */
  interface LookUp {
    InetAddress find() throws UnknownHostException;
  }

  private final LookUp lookUp;
  private final Executor background;
  private volatile @Nullable InetAddress known;
  private long checkedAt;

  HostAddress(LookUp lookUp, Executor background) {
    this.lookUp = lookUp;
    this.background = background;
  }

  InetAddress at(long now) throws UnknownHostException {
    InetAddress address = known;
    if (address == null) {
      address = lookUp.find();
      known = address;
      checkedAt = now;
    } else if (now - checkedAt >= RECHECK_NANOS) {
      checkedAt = now;
      background.execute(this::recheck);
    }
    return address;
  }

  private void recheck() {
    try {
      known = lookUp.find();
    } catch (UnknownHostException e) {
      // Keep the old address. One failed look-up does not mean that the receiver has moved.
    }
  }
}
