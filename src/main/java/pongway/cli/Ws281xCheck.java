package pongway.cli;

import pongway.output.Ws281xStrip;
import pongway.pi.boot.Machine;
import pongway.pi.boot.PiModel;

/** Doctor's check that the ws281x library can drive this board. */
record Ws281xCheck(Findings findings, Machine machine) {
  void run() {
    boolean bundledWorks =
        System.getProperty("os.arch", "").equals("arm")
            && machine.revision().filter(Ws281xStrip::bundledLibraryKnows).isPresent();
    boolean ownWorks =
        System.getenv(Ws281xStrip.LIBRARY_VARIABLE) != null
            && machine.model().filter(PiModel::hasWs281xHardware).isPresent();
    if (machine.isCard()) {
      findings.ok(
          "Output: ws281x. Run pongway doctor on the Pi, to see whether the library knows its"
              + " board");
    } else if (bundledWorks || ownWorks) {
      findings.ok("Output: ws281x, which must be run as root");
    } else {
      findings.fault(
          "The bundled ws281x library needs 32-bit Java and a board that it lists, the newest being"
              + " the Pi 3B"
              + machine.revision().map(code -> " (this is " + code + ")").orElse("")
              + "; a newer one, named in "
              + Ws281xStrip.LIBRARY_VARIABLE
              + ", reaches the Pi 4. "
              + Ws281xStrip.USE_SPI);
    }
  }
}
