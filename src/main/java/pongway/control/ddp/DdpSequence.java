package pongway.control.ddp;

/** Spots a packet that a newer frame has overtaken on the network, by its sequence number. */
final class DdpSequence {
  private static final int NUMBERS = 15;

  /** The numbers go round, so one further behind than this is taken to be ahead. */
  private static final int MOST_BEHIND = 4;

  /** No packet is overtaken by this much. After such a gap the sender may count from anywhere. */
  private static final long FORGET_NANOS = 200_000_000;

  private int newest;
  private long newestAt;
  private int stepsSincePush;

  void reset() {
    newest = 0;
  }

  /** Returns false for a packet of a frame that is over. Within a frame, any order will do. */
  boolean accept(int number, boolean push, long now) {
    if (number == 0) {
      return true;
    }
    boolean counting = newest != 0 && now - newestAt < FORGET_NANOS;
    int behind = Math.floorMod(newest - number, NUMBERS);
    if (counting && behind > 0 && behind <= MOST_BEHIND) {
      return behind < stepsSincePush;
    }
    int steps = counting ? stepsSincePush + Math.floorMod(number - newest, NUMBERS) : NUMBERS;
    stepsSincePush = push ? 0 : Math.min(steps, NUMBERS);
    newest = number;
    newestAt = now;
    return true;
  }
}
