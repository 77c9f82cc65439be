package pongway.pi;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputProvider;
import com.pi4j.io.gpio.digital.PullResistance;
import com.pi4j.plugin.gpiod.provider.gpio.digital.GpioDDigitalInputProvider;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;

/** Push buttons between GPIO pins and ground. */
public final class GpioButtons implements AutoCloseable {
  private static final long DEBOUNCE_MICROSECONDS = 30_000;

  private final Supplier<DigitalInputProvider> provider;
  private @Nullable Context pi4j;

  public GpioButtons() {
    this(GpioDDigitalInputProvider::newInstance);
  }

  public GpioButtons(Supplier<DigitalInputProvider> provider) {
    this.provider = provider;
  }

  /** Runs the action, on Pi4J's thread, at each press. Throws DeviceException. */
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
      // Pi4J's own words mislead here: they speak of its providers, whatever the cause.
      throw new DeviceException(
          "GPIO "
              + bcmPin
              + " can't be opened. It needs a Raspberry Pi, a pin that nothing else uses, and the"
              + " gpio group: sudo usermod -aG gpio "
              + System.getProperty("user.name"));
    }
  }

  /** Frees the pins. Pi4J may take 5 s over it. */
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
