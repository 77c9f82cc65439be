package pongway.pi.boot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import pongway.io.Stamp;

/**
 * Checks that the core clock is pinned, because the SPI clock is divided from it. It goes by the
 * boot files as they were at this boot: a line added since has no effect yet.
 */
final class CoreClock {
  /** Where the package has systemd copy config.txt at each boot. */
  private static final String COPIES = "run/pongway-boot";

  private final Machine machine;
  private boolean changedSinceBoot;

  CoreClock(Machine machine) {
    this.machine = machine;
  }

  Optional<String> problem() {
    Path file = machine.bootFile("config.txt");
    Optional<PiModel> model =
        machine.model().filter(pi -> !pi.clockLines().isEmpty() && Files.isReadable(file));
    if (model.isEmpty()
        || (new BootConfig(file, model.get(), this::atBoot).missingClockLines().isEmpty()
            && !changedSinceBoot)) {
      return Optional.empty();
    }
    List<String> missing = machine.missingClockLines();
    return Optional.of(
        missing.isEmpty()
            ? "The core clock's lines may be newer than this boot, and until they are in force the"
                + " wall would flash white. Run sudo reboot"
            : "The core clock is not pinned, so the wall would flash white. Run sudo pongway setup,"
                + " or add "
                + String.join(" and ", missing)
                + " to "
                + file
                + ", and reboot");
  }

  /** With no copy, the file itself will do unless it has been saved since the boot. */
  private Path atBoot(Path file) {
    Path copy = machine.root().resolve(COPIES).resolve(String.valueOf(file.getFileName()));
    if (Files.isReadable(copy)) {
      return copy;
    }
    // A Pi has no clock of its own, so a time in the future is from an earlier boot too.
    Instant saved = Stamp.of(file).modified().toInstant();
    changedSinceBoot |=
        machine.bootTime().filter(saved::isAfter).isPresent() && !saved.isAfter(Instant.now());
    return file;
  }
}
