package pongway.pi.boot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One dtoverlay of config.txt, with the parameters from its own line and the dtparam lines after
 * it. The names and default pins are from the overlays' README in Raspberry Pi's Linux.
 */
record Overlay(String name, Map<String, String> parameters) {
  /** Such as spi0-1, spi1_0 or s17-spi0-0-present. The group is the bus. */
  private static final Pattern BUS_PARAMETER =
      Pattern.compile("(?:.*-)?spi(\\d)[-_]\\d(?:-present)?");

  /** Such as gpiopin, int_pin, pin_d4, reset-gpio or interrupt, but not gpio_pull or pin_func. */
  private static final Pattern PIN_PARAMETER =
      Pattern.compile(
          "(?!act_led|pwr_led|cam\\d_reg).*(gpio|pin|interrupt|irq)[s\\d]?|pin_(?!func|pull)\\w+|i2c_gpio_s(da|cl)"
              + "|reset|sleep|backlight|extpullup|xceiver_enable|enable|dcdc-en");

  /** The overlays whose device is on SPI0 unless a parameter moves it. */
  private static final Pattern ON_SPI0 =
      Pattern.compile(
          """
          .+-spi0? | spi-rtc | tpm-slb9670 | pifacedigital
          # Networks and radios
          | mcp2515-can[01] | mcp251xfd | (seeed|waveshare)-can-fd-hat.*
          | enc28j60 | w5500 | qca7000 | at86rf233
          # Sound and television
          | (rpi-)?cirrus-wm5102 | pisound(-pi5)? | rpi-tv | media-center
          # Displays and touch screens
          | ads7846 | adafruit(18|-st7735r) | sainsmart18 | (mini)?pitft.* | piscreen.*
          | hy28.* | mz61581 | tinylcd35 | gc9a01 | papirus | (rpi|watterott)-display
          # Displays whose makers supply the overlay
          | (waveshare|mhs|tft)[0-9]{2}.*
          """,
          Pattern.COMMENTS);

  /** Displays and memories with a wire for each bit, which take most of the header. */
  private static final Pattern PARALLEL =
      Pattern.compile("(vc4-kms-)?(dpi|vga666|kippah|hyperpixel).*|smi");

  boolean turnsSpi0On() {
    return name.matches("spi0-[012]?cs(-inverted)?");
  }

  /** The GPIO pins that SPI0 needs, if this is an overlay that {@link #turnsSpi0On}. */
  Set<Integer> spi0Pins() {
    Set<Integer> pins = new TreeSet<>(List.of(10, 11));
    if (!isOn("no_miso")) {
      pins.add(9);
    }
    if (!name.equals("spi0-0cs")) {
      pins.add(number("cs0_pin").orElse(8));
    }
    if (name.matches("spi0-2?cs")) {
      pins.add(number("cs1_pin").orElse(7));
    }
    return pins;
  }

  boolean putsDeviceOn(int bus) {
    List<Integer> buses =
        parameters.keySet().stream()
            .filter(this::isOn)
            .map(BUS_PARAMETER::matcher)
            .filter(Matcher::matches)
            .map(found -> Integer.valueOf(found.group(1)))
            .toList();
    return buses.isEmpty() ? bus == 0 && ON_SPI0.matcher(name).matches() : buses.contains(bus);
  }

  /** The GPIO pins that it takes. Of those that it takes by default, only 7 to 11 are listed. */
  Set<Integer> pins(PiModel model) {
    Set<Integer> pins = new TreeSet<>();
    for (String key : parameters.keySet()) {
      if (key.matches("pins(_\\d\\d?)+") && isOn(key)) {
        Stream.of(key.split("_", -1)).skip(1).map(Integer::valueOf).forEach(pins::add);
      } else if (PIN_PARAMETER.matcher(key).matches()) {
        number(key).ifPresent(pins::add);
      }
    }
    // On an I2C bus, a parameter such as pins_6_7 replaces the default pair.
    if (pins.isEmpty() || !name.startsWith("i2c")) {
      pins.addAll(defaultPins(model));
    }
    return pins;
  }

  private List<Integer> defaultPins(PiModel model) {
    if (PARALLEL.matcher(name).matches()) {
      return parallelPins();
    }
    boolean handshake = isOn("ctsrts") || isOn("rs485");
    // The firmware picks the board's own version of an overlay, and its pins differ.
    return switch (model.family() + " " + name.replaceFirst("(-[12]cs)?(-pi5)?$", "")) {
      case "pi4 uart4", "pi5 uart3" -> handshake ? List.of(8, 9, 10, 11) : List.of(8, 9);
      case "pi4 uart3", "pi5 uart2" -> handshake ? List.of(7) : List.of();
      case "pi4 spi4", "pi5 spi3", "pi5 i2c3" -> List.of(7);
      case "pi4 i2c4" -> List.of(8, 9);
      default -> name.equals("fsm-demo") ? List.of(7, 8) : List.of();
    };
  }

  private List<Integer> parallelPins() {
    if (isOn("rgb565-padhi")) {
      return List.of(7, 8);
    }
    boolean padded = name.contains("padhi") || isOn("rgb666-padhi") || isOn("bgr666-padhi");
    return padded ? List.of(7, 8, 9) : List.of(7, 8, 9, 10, 11);
  }

  private boolean isOn(String key) {
    return !parameters.getOrDefault(key, "off").matches("off|0|false|no?");
  }

  private Optional<Integer> number(String key) {
    return Optional.ofNullable(parameters.get(key))
        .filter(value -> value.matches("0|[1-9]\\d?|0x\\p{XDigit}{1,2}"))
        .map(Integer::decode);
  }
}
