package pongway.pi;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputProvider;
import com.pi4j.io.gpio.digital.PullResistance;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;

/** Push buttons between GPIO pins and ground. */
public final class GpioButtons implements AutoCloseable {
  private static final long DEBOUNCE_MICROSECONDS = 30_000;

  private final Supplier<DigitalInputProvider> provider;
  private @Nullable Context pi4j;

  public GpioButtons() {
    this(() -> new GpioProvider(Path.of("/dev"), Libc::ioctl));
  }

  public GpioButtons(Supplier<DigitalInputProvider> provider) {
    this.provider = provider;
  }

  /** Why a button on this pin could not work, if it couldn't. It leaves the pin alone. */
  public static Optional<String> fault(Path devices, int bcmPin) {
    try (GpioChip chip = GpioChip.open(devices, Libc::ioctl)) {
      return chip.user(bcmPin)
          .filter(user -> !user.equals(GpioChip.CONSUMER))
          .map(user -> cannotOpen(bcmPin, GpioChip.inUse(user)));
    } catch (DeviceException e) {
      return Optional.of(cannotOpen(bcmPin, e.getMessage()));
    }
  }

  private static String cannotOpen(int bcmPin, String why) {
    return "GPIO " + bcmPin + " can't be opened: " + why;
  }

  /** Runs the action, on the pin's thread, at each press. Throws DeviceException. */
  public void listen(int bcmPin, Runnable action) {
    try {
      if (pi4j == null) {
        pi4j = Pi4J.newContextBuilder().noAutoDetect().add(provider.get()).build();
      }
      DigitalInput input =
          pi4j.create(
              DigitalInput.newConfigBuilder(pi4j)
                  .id("pongway-" + bcmPin)
                  .address(bcmPin)
                  .pull(PullResistance.PULL_UP)
                  .debounce(DEBOUNCE_MICROSECONDS)
                  .build());
      input.addListener(
          event -> {
            if (event.state().isLow()) {
              action.run();
            }
          });
    } catch (RuntimeException | LinkageError e) {
      throw new DeviceException(cannotOpen(bcmPin, Text.reason(e)));
    }
  }

  /** Frees the pins. */
  @Override
  public void close() {
    Context closing = pi4j;
    pi4j = null;
    try {
      if (closing != null) {
        closing.shutdown();
      }
    } catch (RuntimeException | LinkageError e) {
      throw new DeviceException(
          "The buttons' pins were not freed: "
              + Text.reason(e)
              + ". Restart Pongway if it needs them again");
    }
  }
}
