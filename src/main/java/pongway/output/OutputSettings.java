package pongway.output;

import java.nio.file.Files;
import java.nio.file.Path;
import pongway.led.Wiring;

/** Where frames go. A change to any of this reopens the output. */
public record OutputSettings(
    Kind kind, Wiring wiring, Path spiDevice, int gpio, int dma, String ddpAddress, int ddpFps) {

  /** The values of output.kind. */
  public enum Kind {
    AUTO,
    SPI,
    WS281X,
    DDP,
    TERMINAL
  }

  /**
   * The kind of output to open. Auto means SPI if the device exists, and otherwise the terminal.
   */
  public Kind resolvedKind() {
    if (kind != Kind.AUTO) {
      return kind;
    }
    return Files.exists(spiDevice) ? Kind.SPI : Kind.TERMINAL;
  }
}
