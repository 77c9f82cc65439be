package pongway.pi.boot;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Raspberry Pi, by the name in its device tree.
 *
 * @param filters the sections of config.txt that apply to it, the broadest that suits it first
 * @param clockLines what pins its core clock, from which the SPI clock is divided
 */
public record PiModel(String name, List<String> filters, List<String> clockLines) {
  /** One of each kind that a card might be put in. */
  static final List<PiModel> FAMILIES =
      Stream.of("Zero", "3", "Zero 2 W", "4", "5")
          .map(kind -> requireNonNull(named("Raspberry Pi " + kind)))
          .toList();

  /** Null for a machine that is no Pi. A Pi that we have no facts on has no filters. */
  static @Nullable PiModel named(String name) {
    if (!name.startsWith("Raspberry Pi ")) {
      return null;
    }
    boolean module = name.contains("Compute Module");
    String model = name.replaceFirst("Raspberry Pi (Compute Module )?", "");
    List<String> slow = List.of("core_freq=250");
    if (model.startsWith("Zero 2")) {
      return new PiModel(name, List.of("pi02", "pi0w", "pi0"), slow);
    } else if (model.startsWith("Zero")) {
      return new PiModel(
          name, model.startsWith("Zero W") ? List.of("pi0", "pi0w") : List.of("pi0"), slow);
    } else if (module && model.startsWith("0")) {
      return new PiModel(name, List.of("pi02", "cm0", "pi0w", "pi0"), slow);
    } else if (model.startsWith("3")) {
      return new PiModel(name, filters("3", module, model.contains("Plus") ? "+" : ""), slow);
    } else if (model.startsWith("4")) {
      return new PiModel(
          name,
          filters("4", module, model.startsWith("400") ? "00" : ""),
          List.of("core_freq=500", "core_freq_min=500"));
    } else if (model.startsWith("5")) {
      return new PiModel(
          name, filters("5", module, model.startsWith("500") ? "00" : ""), List.of());
    }
    return new PiModel(name, List.of(), List.of());
  }

  private static List<String> filters(String family, boolean module, String variant) {
    String kind = module ? "cm" : "pi";
    return Stream.of("pi" + family, kind + family, kind + family + variant).distinct().toList();
  }

  /** Its broadest filter, such as pi4. Empty if it is not known. */
  String family() {
    return isKnown() ? filters.get(0) : "";
  }

  /** What the core clock falls to when core_freq_min is not set. */
  int idleMegahertz() {
    return family().equals("pi4") ? 200 : 250;
  }

  /** The most that its SPI driver sends without a gap. A Pi 5 has another driver. */
  public int maxTransferBytes() {
    return family().equals("pi5") ? Integer.MAX_VALUE : 65_532;
  }

  public boolean isKnown() {
    return !filters.isEmpty();
  }

  /** A Pi 5's pins are behind another chip, which rpi_ws281x can't drive. */
  public boolean hasWs281xHardware() {
    return !family().equals("pi5");
  }
}
