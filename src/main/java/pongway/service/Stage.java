package pongway.service;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import pongway.control.WallState.Source;
import pongway.led.Light;
import pongway.life.Size;
import pongway.show.FlashGuard;
import pongway.show.Frame;

/**
 * Gives the wall to a signal, else to a stream, else to the show. Every frame leaves through the
 * flash guard.
 */
final class Stage {
  private final SignalSource signals;
  private final StreamSource stream;
  private final LifeShow show;
  private volatile PictureSource current;
  private final BrightnessFade brightness = new BrightnessFade();
  private final FlashGuard guard = new FlashGuard();

  /** What is on the wall: the source's frame, unless the guard held that back. */
  private Frame shown = new Frame(new Size(1, 1));

  private @Nullable Settings settings;
  private boolean woken;
  private volatile boolean lit = true;

  Stage(SignalSource signals, StreamSource stream, LifeShow show) {
    this.signals = signals;
    this.stream = stream;
    this.show = show;
    current = show;
  }

  void apply(Settings changed) {
    if (settings != null && !changed.config().show().equals(settings.config().show())) {
      brightness.start();
    }
    settings = changed;
    if (!changed.size().equals(shown.size())) {
      shown = new Frame(changed.size());
    }
    signals.apply(changed);
    stream.apply(changed.config(), changed.lit());
    show.apply(changed);
  }

  /** The current source's pictures. The frame is reused. */
  Frame frameAt(long now) {
    boolean signalling = signals.isActive(now);
    boolean streaming = stream.isActive(now);
    PictureSource wanted = signalling ? signals : streaming ? stream : show;
    if (!wanted.equals(current) || (signalling && signals.isNew())) {
      wanted.takeOver(shown);
      current = wanted;
    }
    Frame pictures = wanted.frameAt(now);

    shown = guard.pass(pictures, now);
    // A wall that was woken for a signal stays lit until that has faded out.
    woken = signals.wakesTheWall() || (woken && (pictures.mix() < 1 || guard.isHolding()));
    if (!wanted.equals(show)) {
      show.standBy();
    }
    lit = woken || requireNonNull(settings).lit();
    return shown;
  }

  /** As of the last frame. Any thread may ask. */
  boolean isLit() {
    return lit;
  }

  Light lightAt(long now) {
    Lighting.State wanted = requireNonNull(settings).lighting();
    return brightness.towards(woken ? wanted.lightIfWoken() : wanted.light(), now);
  }

  long nanosUntilChange() {
    return brightness.isRunning() || guard.isHolding() ? 0 : current.nanosUntilChange();
  }

  /** Any thread may ask. */
  Source source() {
    PictureSource source = current;
    return source.equals(signals)
        ? Source.SIGNAL
        : source.equals(stream) ? Source.STREAM : Source.SHOW;
  }

  /** Takes the brightness gently from one named show's to the next one's. */
  private static final class BrightnessFade {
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
      if (starting) {
        starting = false;
        endsAt = now + NANOS;
      }
      long left = endsAt - now;
      int to = wanted.brightness();
      running = running && left > 0 && from != to;
      shown =
          running
              ? wanted.withBrightness(to + Math.round((from - to) * (float) left / NANOS))
              : wanted;
      return shown;
    }

    boolean isRunning() {
      return running;
    }
  }
}
