package pongway.pi.boot;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what else wants the LEDs' SPI bus, or its pins. */
public final class SpiConflicts {
  private static final Pattern DEVICE_NAME = Pattern.compile("spidev(\\d{1,2})\\.\\d+");
  private static final Set<Integer> USUAL_SPI0_PINS = Set.of(7, 8, 9, 10, 11);

  private final Machine machine;
  private final boolean isOn;

  /** The number of the bus, or -1 if the device's name doesn't tell. */
  private final int number;

  public SpiConflicts(SpiBus bus) {
    machine = bus.machine();
    isOn = bus.isOn();
    Matcher name = DEVICE_NAME.matcher(String.valueOf(bus.device().getFileName()));
    number = name.matches() ? Integer.parseInt(name.group(1)) : -1;
  }

  /** Every conflict in the boot files, whatever came of it in this boot. */
  public List<Finding> all() {
    return Stream.concat(otherDevices(), takenPins()).toList();
  }

  /** As {@link #all}, but a taken pin is only a warning if SPI has started in spite of it. */
  public List<Finding> check() {
    Stream<Finding> warnings =
        takenPins()
            .map(pin -> Finding.warning("SPI is on in this boot, but " + pin.what(), pin.remedy()));
    return isOn ? Stream.concat(otherDevices(), warnings).toList() : all();
  }

  /** If the device is missing because an overlay has the bus or its pins, says which overlay. */
  public Optional<Finding> whyMissing() {
    return isOn ? Optional.empty() : Stream.concat(takenPins(), otherDevices()).findFirst();
  }

  /** The LEDs have no chip select, so they hear every other device on the bus. */
  private Stream<Finding> otherDevices() {
    List<String> inBootFiles =
        machine.bootConfigs().stream()
            .flatMap(config -> config.overlays().stream())
            .filter(overlay -> overlay.putsDeviceOn(number))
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
        .filter(folder -> folder.contains("/spi" + number + "."))
        .flatMap(folder -> machine.read(folder + "/modalias").stream())
        .filter(alias -> !alias.matches(".*(spidev|dh2228fv).*"))
        .map(alias -> "The overlay for " + alias);
  }

  /** Overlays that take a pin which SPI0 needs. Only one of the two can then start. */
  private Stream<Finding> takenPins() {
    return number == 0
        ? machine.bootConfigs().stream().flatMap(this::takenPins).distinct()
        : Stream.empty();
  }

  private Stream<Finding> takenPins(BootConfig config) {
    Set<Integer> needed =
        config.overlays().stream()
            .filter(Overlay::turnsSpi0On)
            .reduce((earlier, later) -> later)
            .map(Overlay::spi0Pins)
            .orElse(USUAL_SPI0_PINS);
    return config.overlays().stream()
        .filter(overlay -> !overlay.turnsSpi0On() && !overlay.putsDeviceOn(0))
        .flatMap(overlay -> clash(overlay, config.model(), needed).stream());
  }

  private Optional<Finding> clash(Overlay overlay, PiModel model, Set<Integer> needed) {
    List<String> pins =
        overlay.pins(model).stream().filter(needed::contains).map(String::valueOf).toList();
    if (pins.isEmpty()) {
      return Optional.empty();
    }
    String easyWay =
        pins.equals(List.of("7")) ? "add dtoverlay=spi0-1cs, which frees GPIO 7, or " : "";
    return Optional.of(
        Finding.fault(
            "dtoverlay=%s takes GPIO %s, which SPI needs in order to start"
                .formatted(overlay.name(), String.join(", ", pins)),
            "In %s, %sgive that overlay another pin or remove it, and reboot"
                .formatted(machine.configTxt(), easyWay)));
  }
}
