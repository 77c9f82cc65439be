package pongway.pi.boot;

import java.util.List;
import java.util.stream.Stream;

/**
 * A Raspberry Pi, by the name in its device tree.
 *
 * @param filters the sections of config.txt that apply to it, the broadest that suits it first
 */
public record PiModel(String name, List<String> filters) {
  /** The first row that starts a board's model gives its filters. CM is a Compute Module. */
  private static final String FILTERS =
      """
      Zero 2:     pi02 pi0w pi0
      Zero W:     pi0 pi0w
      Zero:       pi0
      CM 0:       pi02 cm0 pi0w pi0
      3.*Plus:    pi3 pi3+
      3:          pi3
      CM 3.*Plus: pi3 cm3 cm3+
      CM 3:       pi3 cm3
      400:        pi4 pi400
      4:          pi4
      CM 4:       pi4 cm4
      500:        pi5 pi500
      5:          pi5
      CM 5:       pi5 cm5
      """;

  /** One of each kind that a card might be put in. */
  static final List<PiModel> FAMILIES =
      Stream.of("Zero", "3", "Zero 2 W", "4", "5")
          .map(kind -> named("Raspberry Pi " + kind))
          .toList();

  /** A Pi that we have no facts on has no filters. */
  static PiModel named(String name) {
    String model = name.replace("Raspberry Pi ", "").replace("Compute Module", "CM");
    return FILTERS
        .lines()
        .map(row -> row.split(": +", 2))
        .filter(row -> model.matches(row[0] + ".*"))
        .map(row -> new PiModel(name, List.of(row[1].split(" ", -1))))
        .findFirst()
        .orElse(new PiModel(name, List.of()));
  }

  /** What pins its core clock, from which the SPI clock is divided. */
  List<String> clockLines() {
    return switch (family()) {
      case "pi0", "pi02", "pi3" -> List.of("core_freq=250", "core_freq_min=250");
      case "pi4" -> List.of("core_freq=500", "core_freq_min=500");
      default -> List.of();
    };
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
