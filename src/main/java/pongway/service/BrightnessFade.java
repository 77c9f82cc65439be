package pongway.service;

import pongway.led.Light;

/** Takes the brightness gently from one named show's to the next one's. */
final class BrightnessFade {
  private static final long NANOS = 1_000_000_000;

  private Light shown = new Light(0, 0);
  private int from;
  private long endsAt;
  private boolean starting;
  private boolean running;

  void start() {
    from = shown.brightness();
    starting = true;
    running = true;
  }

  /** The light for a time, on the way to the one that is wanted. */
  Light towards(Light wanted, long now) {
    endsAt = starting ? now + NANOS : endsAt;
    starting = false;
    running &= endsAt - now > 0 && from != wanted.brightness();
    shown =
        running
            ? wanted.withBrightness(
                wanted.brightness()
                    + Math.round((from - wanted.brightness()) * (float) (endsAt - now) / NANOS))
            : wanted;
    return shown;
  }

  boolean isRunning() {
    return running;
  }
}
