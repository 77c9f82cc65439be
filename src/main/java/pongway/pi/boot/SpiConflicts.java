package pongway.pi.boot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what else wants the LEDs' SPI bus, or its pins. Each finding has its remedy. */
public record SpiConflicts(Machine machine, Path device) {
  private static final Pattern DEVICE_NAME = Pattern.compile("spidev(\\d{1,2})\\.\\d+");
  private static final Set<Integer> USUAL_SPI0_PINS = Set.of(7, 8, 9, 10, 11);

  /** Other devices on the bus. The LEDs have no chip select, so they hear every one of them. */
  public List<String> otherDevices() {
    List<String> inBootFiles =
        machine.models().stream()
            .flatMap(model -> overlays(model).stream())
            .filter(overlay -> overlay.putsDeviceOn(bus()))
            .map(overlay -> otherDevice("dtoverlay=" + overlay.name()))
            .distinct()
            .toList();
    return inBootFiles.isEmpty() ? inRunningKernel() : inBootFiles;
  }

  private List<String> inRunningKernel() {
    return machine.list("sys/bus/spi/devices").stream()
        .filter(folder -> folder.contains("/spi" + bus() + "."))
        .flatMap(folder -> machine.read(folder + "/modalias").stream())
        .filter(alias -> !alias.matches(".*(spidev|dh2228fv).*"))
        .map(alias -> otherDevice("The overlay for " + alias))
        .distinct()
        .toList();
  }

  private String otherDevice(String holder) {
    return holder
        + " holds the SPI bus for another device, and the LEDs would show that device's data."
        + " Move it to another bus, or remove it from "
        + machine.bootFile("config.txt")
        + ", and reboot";
  }

  /** Overlays that take a pin which SPI0 needs. Only one of the two can then start. */
  public List<String> takenPins() {
    return bus() != 0
        ? List.of()
        : machine.models().stream().flatMap(this::takenPins).distinct().toList();
  }

  private Stream<String> takenPins(PiModel model) {
    List<Overlay> overlays = overlays(model);
    Set<Integer> needed =
        overlays.stream()
            .filter(Overlay::turnsSpi0On)
            .reduce((earlier, later) -> later)
            .map(Overlay::spi0Pins)
            .orElse(USUAL_SPI0_PINS);
    return overlays.stream()
        .filter(overlay -> !overlay.turnsSpi0On() && !overlay.putsDeviceOn(0))
        .flatMap(
            overlay -> {
              List<Integer> pins = overlay.pins(model).stream().filter(needed::contains).toList();
              return pins.isEmpty() ? Stream.empty() : Stream.of(takenPin(overlay, pins));
            });
  }

  private String takenPin(Overlay overlay, List<Integer> pins) {
    return "dtoverlay="
        + overlay.name()
        + " takes GPIO "
        + String.join(", ", pins.stream().map(String::valueOf).toList())
        + ", which SPI needs in order to start. In "
        + machine.bootFile("config.txt")
        + ", "
        + (pins.equals(List.of(7)) ? "add dtoverlay=spi0-1cs, which frees GPIO 7, or " : "")
        + "give that overlay another pin or remove it, and reboot";
  }

  private List<Overlay> overlays(PiModel model) {
    Path file = machine.bootFile("config.txt");
    return Files.isReadable(file) ? new BootConfig(file, model).overlays() : List.of();
  }

  /** The number of the bus, or -1 if the device's name doesn't tell. */
  private int bus() {
    Matcher name = DEVICE_NAME.matcher(String.valueOf(device.getFileName()));
    return name.matches() ? Integer.parseInt(name.group(1)) : -1;
  }
}
