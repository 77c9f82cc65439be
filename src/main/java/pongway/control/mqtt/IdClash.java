package pongway.control.mqtt;

/**
 * Notices that another wall has our id. A broker lets in one client with each id, and drops the
 * earlier one without saying why. So both walls are let in and soon dropped, again and again.
 */
final class IdClash {
  /** A connection that lasts this long has no rival, which would have come back by then. */
  static final long SETTLED_MS = 15_000;

  private int shortConnections;

  /** The broker let us in, and dropped us this much later. */
  void droppedAfter(long millis) {
    shortConnections = millis < SETTLED_MS ? shortConnections + 1 : 0;
  }

  /** The broker is down, or a connection has lasted. */
  void ruleOut() {
    shortConnections = 0;
  }

  /** One drop may be only a restart of the broker. */
  boolean isLikely() {
    return shortConnections >= 2;
  }
}
