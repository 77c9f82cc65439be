package pongway.pi;

import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.DigitalInputProviderBase;
import java.nio.file.Path;
import pongway.pi.Libc.Ioctl;

/**
 * Our Pi4J provider of input pins. The stock gpiod provider sometimes opens a pin that never
 * reports a press, has no debounce on a 32-bit system, and refuses any board that it doesn't list.
 */
final class GpioProvider extends DigitalInputProviderBase {
  private final Path devices;
  private final Ioctl ioctl;

  GpioProvider(Path devices, Ioctl ioctl) {
    super("pongway-gpio", "gpiochip");
    this.devices = devices;
    this.ioctl = ioctl;
  }

  /** Throws DeviceException. */
  @Override
  public DigitalInput create(DigitalInputConfig config) {
    try (GpioChip chip = GpioChip.open(devices, ioctl)) {
      GpioLine line =
          new GpioLine(
              this,
              config,
              chip.requestInput(config.address(), config.pull(), config.debounce().intValue()),
              ioctl);
      context.registry().add(line);
      return line;
    }
  }
}
