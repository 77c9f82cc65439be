package pongway.cli;

import pongway.led.Fixture;
import pongway.life.Size;
import pongway.output.DdpOutput;
import pongway.output.LedOutput;
import pongway.output.Output;
import pongway.output.OutputKind;
import pongway.output.OutputSettings;
import pongway.output.SpiStrip;
import pongway.output.Strip;
import pongway.output.Ws281xStrip;
import pongway.pi.boot.Machine;

/** Builds the outputs that are a real wall. */
final class Outputs {

  private Outputs() {}

  /**
   * Opens the output, which is SPI unless the settings name another wall. Throws DeviceException.
   *
   * @param unattended whether to stay dark, rather than warn, if the SPI clock may wander
   */
  static Output openWall(OutputSettings settings, Size size, Machine machine, boolean unattended) {
    if (settings.kind() == OutputKind.DDP) {
      return new DdpOutput(settings.ddpAddress(), size, settings.ddpFps());
    }
    Fixture fixture = new Fixture(size, settings.wiring());
    Strip strip =
        settings.kind() == OutputKind.WS281X
            ? new Ws281xStrip(settings.gpio(), settings.dma(), fixture.pixels(), fixture.channels())
            : SpiStrip.open(settings.spiDevice(), fixture, machine, unattended);
    return new LedOutput(strip, fixture);
  }
}
