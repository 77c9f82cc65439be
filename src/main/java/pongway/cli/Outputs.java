package pongway.cli;

import java.nio.file.Files;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.led.Fixture;
import pongway.led.Waveform;
import pongway.life.Size;
import pongway.output.DdpOutput;
import pongway.output.LedOutput;
import pongway.output.Output;
import pongway.output.OutputSettings;
import pongway.output.SpiStrip;
import pongway.output.Strip;
import pongway.output.Ws281xStrip;
import pongway.pi.DeviceException;
import pongway.pi.Machine;
import pongway.pi.SpidevProvider;

/** Builds the outputs that are a real wall. */
final class Outputs {
  private static final Logger LOG = LoggerFactory.getLogger(Outputs.class);

  private Outputs() {}

  /**
   * Opens the output, which is SPI unless the settings name another wall. Throws DeviceException.
   *
   * @param unattended whether to stay dark, rather than warn, if the SPI clock may wander
   */
  static Output openWall(OutputSettings settings, Size size, Machine machine, boolean unattended) {
    if (settings.kind() == OutputSettings.Kind.DDP) {
      return new DdpOutput(settings.ddpAddress(), size, settings.ddpFps());
    }
    Fixture fixture = new Fixture(size, settings.wiring());
    Strip strip;
    if (settings.kind() == OutputSettings.Kind.WS281X) {
      strip =
          new Ws281xStrip(settings.gpio(), settings.dma(), fixture.pixels(), fixture.channels());
    } else {
      if (Files.exists(settings.spiDevice())) {
        checkClock(machine, unattended);
      }
      Optional<String> taken = machine.spiTaken(settings.spiDevice());
      if (taken.isPresent()) {
        throw new DeviceException(taken.get());
      }
      strip = new SpiStrip(SpidevProvider.open(settings.spiDevice(), Waveform.HERTZ), fixture);
    }
    return new LedOutput(strip, fixture);
  }

  private static void checkClock(Machine machine, boolean unattended) {
    Optional<String> problem = machine.clockProblem();
    if (problem.isPresent() && unattended) {
      throw new DeviceException(problem.get());
    }
    problem.ifPresent(text -> LOG.warn("{}", text));
  }
}
