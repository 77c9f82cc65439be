package pongway.output;

import java.util.Optional;
import pongway.led.Light;
import pongway.show.Frame;

/** Somewhere to send frames. All its methods are called on the frame thread, and must be quick. */
public interface Output extends AutoCloseable {
  /**
   * Shows a frame. The caller reuses the frame, so copy it if you need it later. Throws
   * DeviceException if the output must be reopened.
   */
  void show(Frame frame, Light light);

  /** The shortest time worth leaving between frames. */
  long frameNanos();

  /** The current that the last frame draws, or 0 if Pongway does not drive the LEDs itself. */
  default int milliamps() {
    return 0;
  }

  /**
   * A fault that the output keeps retrying by itself, such as a network that is down. Any thread
   * may ask.
   */
  default Optional<String> problem() {
    return Optional.empty();
  }

  /** Goes dark, as far as it still can, and lets go of the device. */
  @Override
  void close();
}
