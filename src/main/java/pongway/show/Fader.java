package pongway.show;

import java.time.Duration;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import pongway.life.Size;

/**
 * Fades from whatever is on the wall to any picture that it is handed. A picture gives each ball,
 * counted row by row from the top left, an sRGB colour. Times are in nanoseconds.
 */
public final class Fader {
  private final Timeline timeline = new Timeline();
  private Frame frame;
  private boolean changing;

  /** Starts dark. */
  public Fader(Size size) {
    frame = new Frame(size);
  }

  /** Starts a fade at the next frame, even in the middle of another. */
  public void fadeTo(IntUnaryOperator picture, Duration time) {
    begin(picture, time.toNanos(), 0);
  }

  /** Takes on what another frame shows, so that the next fade starts from that. */
  public void startFrom(Frame other) {
    resize(other.size());
    frame.fill(other::colour);
    changing = false;
    frame.scene = other.scene + 1;
  }

  /** Says that the next picture is unrelated, so the power limit may judge it afresh. */
  public void newScene() {
    frame.scene++;
  }

  /** The frame for a time, such as {@code System.nanoTime()} gives. It is reused. */
  public Frame frameAt(long now) {
    timeline.tick(now);
    frame.mix = changing ? timeline.mix() : 1;
    return frame;
  }

  /** Whether the last frame had yet to reach the picture. */
  public boolean isFading() {
    return frame.mix < 1;
  }

  /** Goes dark at once, if the size is a new one. */
  public void resize(Size size) {
    if (!size.equals(frame.size())) {
      Frame resized = new Frame(size);
      resized.beat = frame.beat + 1;
      resized.scene = frame.scene;
      frame = resized;
    }
  }

  public Frame frame() {
    return frame;
  }

  /** Fades to a picture, and then holds it. */
  public void begin(IntUnaryOperator picture, long fade, long hold) {
    timeline.begin(fade, hold);
    startFadeTo(picture);
  }

  /** As {@link #begin}, but from the moment when the last picture was due to end. */
  public void beginAtEndOfLast(IntUnaryOperator picture, long fade, long hold) {
    timeline.beginAtEndOfLast(fade, hold);
    startFadeTo(picture);
  }

  private void startFadeTo(IntUnaryOperator picture) {
    for (int ball = 0; ball < frame.from.length; ball++) {
      frame.from[ball] = frame.colour(ball);
    }
    replaceTarget(picture);
    changing = !Arrays.equals(frame.from, frame.to);
    frame.beat += changing ? 1 : 0;
    frame.mix = 0;
  }

  /** Changes the picture that is being faded to, or held. */
  public void replaceTarget(IntUnaryOperator picture) {
    Arrays.setAll(frame.to, picture);
  }

  /** Changes the pace without a jump in the picture. */
  public void stretch(long fade, long hold) {
    timeline.stretch(fade, hold);
  }

  /** Whether the picture has been drawn whole, and held for its time. */
  public boolean isDoneAt(long now) {
    timeline.tick(now);
    return !isFading() && remaining() == 0;
  }

  public long remaining() {
    return Math.max(0, timeline.remaining());
  }
}
