package pongway.service;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pongway.io.Outage;
import pongway.led.Light;
import pongway.life.Size;
import pongway.output.Output;
import pongway.output.OutputSettings;
import pongway.pi.DeviceException;
import pongway.show.Frame;

/** Keeps an output open through changes of the config and failures of the bus. */
final class OutputKeeper {
  private static final long RETRY_NANOS = 100_000_000;

  /**
   * After failing for this long, the device is reopened. After working as long, it has recovered.
   */
  private static final long LASTING_NANOS = 1_000_000_000;

  private final OutputOpener opener;
  private final Outage outage = new Outage("The wall is being driven again");
  private @Nullable OutputSettings settings;
  private Size size = new Size(0, 0);
  private volatile @Nullable Output output;
  private boolean retries;
  private boolean failing;
  private long failedAt;
  private long workedAt;

  /** Without {@code retries}, a failure of the very first frame is thrown for the owner to read. */
  OutputKeeper(OutputOpener opener, boolean retries) {
    this.opener = opener;
    this.retries = retries;
  }

  /** A change closes the output, and the next frame opens it again. */
  void apply(OutputSettings newSettings, Size newSize) {
    if (!newSettings.equals(settings) || !newSize.equals(size)) {
      settings = newSettings;
      size = newSize;
      failing = false;
      close();
    }
  }

  void show(Frame frame, Light light, long now) {
    if (failing && now - failedAt < retryNanos()) {
      return;
    }
    if (failing && now - workedAt >= LASTING_NANOS) {
      close();
    }
    try {
      open(now).show(frame, light);
      retries = true;
      failing = false;
      workedAt = now;
      if (now - failedAt >= LASTING_NANOS) {
        outage.clear();
      }
    } catch (DeviceException e) {
      if (!retries) {
        throw e;
      }
      failing = true;
      failedAt = now;
      outage.report(e.getMessage() + ". Still trying");
    }
  }

  /** A device that won't open is tried less often than one that refused a frame. */
  private long retryNanos() {
    return output == null ? LASTING_NANOS : RETRY_NANOS;
  }

  private Output open(long now) {
    Output open = output;
    if (open == null) {
      open = opener.open(requireNonNull(settings), size);
      output = open;
      workedAt = now;
    }
    return open;
  }

  long frameNanos() {
    Output open = output;
    return open == null || failing ? RETRY_NANOS / 5 : open.frameNanos();
  }

  int milliamps() {
    Output open = output;
    return open == null ? 0 : open.milliamps();
  }

  /** Any thread may ask. */
  Optional<String> problem() {
    Output open = output;
    return open == null || outage.problem().isPresent() ? outage.problem() : open.problem();
  }

  void close() {
    Output open = output;
    output = null;
    if (open != null) {
      open.close();
    }
  }

  /** Opens the output that the settings name. */
  public interface OutputOpener {
    /** Throws DeviceException. */
    Output open(OutputSettings settings, Size size);
  }
}
