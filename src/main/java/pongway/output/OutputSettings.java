package pongway.output;

import java.nio.file.Files;
import java.nio.file.Path;
import pongway.led.Fixture;
import pongway.led.Wiring;
import pongway.life.Size;
import pongway.pi.boot.Machine;

/** Where frames go. A change to any of this reopens the output. */
public record OutputSettings(
    OutputKind kind,
    Wiring wiring,
    Path spiDevice,
    int gpio,
    int dma,
    String ddpAddress,
    int ddpFps) {

  /**
   * The kind of output to open. Auto means SPI if the device exists, and otherwise the terminal.
   */
  public OutputKind resolvedKind() {
    if (kind != OutputKind.AUTO) {
      return kind;
    }
    return Files.exists(spiDevice) ? OutputKind.SPI : OutputKind.TERMINAL;
  }

  /**
   * Opens the output, which is SPI unless the settings name another wall. Throws DeviceException.
   *
   * @param unattended whether to stay dark, rather than warn, if the SPI clock may wander
   */
  public Output openWall(Size size, Machine machine, boolean unattended) {
    if (kind == OutputKind.DDP) {
      return new DdpOutput(ddpAddress, size, ddpFps);
    }
    Fixture fixture = new Fixture(size, wiring);
    Strip strip =
        kind == OutputKind.WS281X
            ? new Ws281xStrip(gpio, dma, fixture.pixels(), fixture.channels())
            : SpiStrip.open(spiDevice, fixture, machine, unattended);
    return new LedOutput(strip, fixture);
  }
}
