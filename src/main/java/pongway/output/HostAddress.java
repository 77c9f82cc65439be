package pongway.output;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A host's address, which may change. Once one is known, no look-up holds it up or takes it away.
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
      // A name server that misses one question says nothing about the receiver.
    }
  }
}
