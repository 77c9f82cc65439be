package pongway.control.web;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;

/**
 * Slows down password guessing. After a wrong password, every attempt from that address must wait
 * its turn, right or wrong, so that asking many at once reveals nothing sooner.
 */
final class Throttle {
  private static final long PENALTY_MS = 500;
  private static final long MAX_WAIT_MS = 2_000;
  private static final int MAX_ADDRESSES = 1_000;

  private final Map<InetAddress, Long> freeAt = new HashMap<>();

  /** How long to hold the answer to an attempt. Refuses one that would have too long to wait. */
  synchronized long delayMs(InetAddress client, boolean right, long nowMs) {
    freeAt.values().removeIf(at -> at <= nowMs);
    long wait = freeAt.getOrDefault(client, nowMs) - nowMs;
    if (wait > MAX_WAIT_MS || freeAt.size() >= MAX_ADDRESSES) {
      throw new Refusal(429, "too many wrong passwords; wait a few seconds");
    }
    if (right) {
      return wait;
    }
    freeAt.put(client, nowMs + wait + PENALTY_MS);
    return wait + PENALTY_MS;
  }
}
