package pongway.pi.boot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pongway.pi.SpiRates;

/** The checks of the LEDs' SPI device, such as /dev/spidev0.0, and of what else wants its bus. */
public record SpiBus(Machine machine, Path device) {
  /** The kernel's own limit on a transfer, in bytes. */
  static final int DEFAULT_BUFSIZ = 4096;

  /** On arm64, the kernel rounds a transfer up to a multiple of this before it checks the limit. */
  private static final int ALIGNMENT = 128;

  private static final Pattern DEVICE_NAME = Pattern.compile("spidev(\\d{1,2})\\.\\d+");
  private static final Set<Integer> USUAL_SPI0_PINS = Set.of(7, 8, 9, 10, 11);

  static boolean fits(int frameBytes, int bufsiz) {
    return aligned(frameBytes) <= bufsiz;
  }

  private static int aligned(int frameBytes) {
    return (frameBytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  }

  /** Where the device is to be found from this computer. */
  public Path file() {
    return machine.at(device);
  }

  public boolean isOn() {
    return !machine.isCard() && Files.exists(file());
  }

  /** Takes about 2 s. Empty if another Pongway holds the device. Throws DeviceException. */
  public Optional<SpiRates> measure(int hertz) {
    int bytes = Math.min(DEFAULT_BUFSIZ, machine.bufsiz().orElse(DEFAULT_BUFSIZ));
    return SpiRates.measure(file(), hertz, bytes);
  }

  /** Says so if a chain is too long for any boot line to help. */
  public Optional<Finding> checkLength(int pixels, int frameBytes) {
    String what =
        "A chain of %s pixels takes %s bytes, and the SPI driver splits a transfer at %s, which"
            + " would tear each frame";
    String remedy = "Use a shorter chain, or a WLED controller with output.kind = \"ddp\"";
    return machine.models().stream()
        .map(PiModel::maxTransferBytes)
        .filter(most -> frameBytes > most)
        .findFirst()
        .map(most -> Finding.fault(what.formatted(pixels, frameBytes, most), remedy));
  }

  /** Checks that the device is there, that a frame fits its buffer, and that a user may use it. */
  public List<Finding> check(int frameBytes, Login user) {
    if (isOn()) {
      Stream<Finding> buffer = machine.bufsiz().stream().map(size -> checkBuffer(frameBytes, size));
      return Stream.concat(buffer, Stream.of(checkPermissions(user))).toList();
    } else if (machine.isCard() || !conflicts().isEmpty()) {
      // A card has no devices, and a conflict says better why this one is missing.
      return List.of();
    }
    String remedy = "Once SPI is on it comes with the next boot: sudo reboot";
    return List.of(Finding.fault(file() + " does not exist", remedy));
  }

  private static Finding checkBuffer(int frameBytes, int bufsiz) {
    if (fits(frameBytes, bufsiz)) {
      return Finding.ok("spidev.bufsiz: " + bufsiz + ", for frames of " + frameBytes + " bytes");
    }
    return Finding.fault(
        "The running kernel's spidev.bufsiz is %s and a frame needs %s"
            .formatted(bufsiz, aligned(frameBytes)),
        "A larger one in the boot files comes with the next boot: sudo reboot");
  }

  private Finding checkPermissions(Login login) {
    String user = login.name();
    List<String> groups = login.missingGroups();
    if (!groups.isEmpty()) {
      return Finding.fault(
          user + " lacks permissions",
          "Run sudo usermod -aG " + String.join(",", groups) + " " + user + " and log in again");
    } else if (!groupMayWrite()) {
      return Finding.fault(
          "The spi group may not use " + file(),
          "Run sudo chgrp spi " + file() + " && sudo chmod 660 " + file());
    } else if (!Files.isWritable(file())) {
      return Finding.fault("This login may not use " + file() + " yet", "Log out and in again");
    }
    return Finding.ok("Permissions: " + user + " may use " + file());
  }

  private boolean groupMayWrite() {
    try {
      return Files.getPosixFilePermissions(file()).contains(PosixFilePermission.GROUP_WRITE);
    } catch (IOException e) {
      return false;
    }
  }

  /** Overlays that want the bus or its pins. A spare pin is only a warning if SPI has started. */
  public List<Finding> conflicts() {
    Stream<BootConfig> boards = number() == 0 ? machine.bootConfigs().stream() : Stream.empty();
    return Stream.concat(boards.flatMap(this::takenPins).distinct(), otherDevices()).toList();
  }

  /** If the device is missing because an overlay has the bus or its pins, says which overlay. */
  public Optional<Finding> whyMissing() {
    return isOn() ? Optional.empty() : conflicts().stream().findFirst();
  }

  /** The LEDs have no chip select, so they hear every other device on the bus. */
  private Stream<Finding> otherDevices() {
    List<String> inBootFiles =
        machine.bootConfigs().stream()
            .flatMap(config -> config.overlays.stream())
            .filter(overlay -> overlay.putsDeviceOn(number()))
            .map(overlay -> "dtoverlay=" + overlay.name())
            .toList();
    String what =
        " holds the SPI bus for another device, and the LEDs would show that device's data";
    String remedy =
        "Move it to another bus, or remove it from " + machine.configTxt() + ", and reboot";
    Stream<String> holders = inBootFiles.isEmpty() ? inRunningKernel() : inBootFiles.stream();
    return holders.distinct().map(holder -> Finding.fault(holder + what, remedy));
  }

  private Stream<String> inRunningKernel() {
    return machine.list("sys/bus/spi/devices").stream()
        .filter(folder -> folder.contains("/spi" + number() + "."))
        .flatMap(folder -> machine.read(folder + "/modalias").stream())
        .filter(alias -> !alias.matches(".*(spidev|dh2228fv).*"))
        .map(alias -> "The overlay for " + alias);
  }

  /** Overlays that take a pin which SPI0 needs. Only one of the two can then start. */
  private Stream<Finding> takenPins(BootConfig config) {
    Set<Integer> needed =
        config.overlays.stream()
            .filter(Overlay::turnsSpi0On)
            .reduce((earlier, later) -> later)
            .map(Overlay::spi0Pins)
            .orElse(USUAL_SPI0_PINS);
    return config.overlays.stream()
        .filter(overlay -> !overlay.turnsSpi0On() && !overlay.putsDeviceOn(0))
        .flatMap(overlay -> clash(overlay, config.model, needed).stream());
  }

  private Optional<Finding> clash(Overlay overlay, PiModel model, Set<Integer> needed) {
    List<String> pins =
        overlay.pins(model).stream().filter(needed::contains).map(String::valueOf).toList();
    if (pins.isEmpty()) {
      return Optional.empty();
    }
    String easyWay =
        pins.equals(List.of("7")) ? "add dtoverlay=spi0-1cs, which frees GPIO 7, or " : "";
    String what =
        "dtoverlay=%s takes GPIO %s, which SPI needs"
            .formatted(overlay.name(), String.join(", ", pins));
    String remedy =
        "In %s, %sgive that overlay another pin or remove it, and reboot"
            .formatted(machine.configTxt(), easyWay);
    // GPIO 10 carries the LEDs' data, and an overlay can take it over after SPI has started.
    return Optional.of(
        isOn() && !pins.contains("10")
            ? Finding.warning("SPI is on in this boot, but " + what, remedy)
            : Finding.fault(what, remedy));
  }

  /** The number of the bus, or -1 if the device's name doesn't tell. */
  private int number() {
    Matcher name = DEVICE_NAME.matcher(String.valueOf(device.getFileName()));
    return name.matches() ? Integer.parseInt(name.group(1)) : -1;
  }
}
