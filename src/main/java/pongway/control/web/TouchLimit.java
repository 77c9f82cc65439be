package pongway.control.web;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;

/** Lets each address touch 20 times a second. Up to a second's worth may arrive together. */
final class TouchLimit {
  static final int PER_SECOND = 20;

  private static final long SECOND_NANOS = 1_000_000_000L;

  /** When each address's touches so far would have ended, had they come evenly. */
  private final Map<InetAddress, Long> busyUntil = new HashMap<>();

  synchronized boolean allows(InetAddress client, long now) {
    busyUntil.values().removeIf(until -> until - now <= 0);
    long until = busyUntil.getOrDefault(client, now) + SECOND_NANOS / PER_SECOND;
    if (until - now > SECOND_NANOS) {
      return false;
    }
    busyUntil.put(client, until);
    return true;
  }
}
