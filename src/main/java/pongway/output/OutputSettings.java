package pongway.output;

import java.nio.file.Files;
import java.nio.file.Path;
import pongway.led.Wiring;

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
}
