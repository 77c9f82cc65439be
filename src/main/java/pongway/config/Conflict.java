package pongway.config;

import static java.util.Objects.requireNonNull;
import static pongway.config.Key.BOARD_RULE;
import static pongway.config.Key.BUTTONS_NEXT;
import static pongway.config.Key.BUTTONS_POWER;
import static pongway.config.Key.BUTTONS_RESTART;
import static pongway.config.Key.COLORS_BACKGROUND;
import static pongway.config.Key.COLORS_BACKGROUND_IMAGE;
import static pongway.config.Key.DDP_ADDRESS;
import static pongway.config.Key.LIGHT_MAX_MILLIAMPS;
import static pongway.config.Key.OUTPUT_KIND;
import static pongway.config.Key.WEB_ENABLED;
import static pongway.config.Key.WEB_LISTEN;
import static pongway.config.Key.WEB_PASSWORD;
import static pongway.config.Key.WS281X_GPIO;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pongway.led.Light;
import pongway.output.OutputSettings;

/** Values that are each allowed, but not together. The key is the one to point at. */
record Conflict(Key key, String message) {
  /** The first conflict that would stop a board from being run at all. */
  static Optional<Conflict> onTheBoard(Config config) {
    try {
      config.world();
    } catch (IllegalArgumentException e) {
      return Optional.of(new Conflict(BOARD_RULE, String.valueOf(e.getMessage())));
    }
    return config.get(COLORS_BACKGROUND) != null && config.get(COLORS_BACKGROUND_IMAGE) != null
        ? Optional.of(
            new Conflict(
                COLORS_BACKGROUND,
                "colors.background is another name for colors.background_image; keep one of them"))
        : Optional.empty();
  }

  /** The first conflict that would stop the wall from being run. */
  static Optional<Conflict> onTheWall(Config config) {
    return onTheBoard(config)
        .or(() -> inWeb(config))
        .or(() -> inButtons(config))
        .or(() -> inOutput(config));
  }

  private static Optional<Conflict> inOutput(Config config) {
    OutputSettings.Kind kind = config.output().resolvedKind();
    int dark = Light.milliamps(config.chainLength(), 0);
    int limit = config.light().maxMilliamps();
    if ((kind == OutputSettings.Kind.SPI || kind == OutputSettings.Kind.WS281X) && limit < dark) {
      return Optional.of(
          new Conflict(
              LIGHT_MAX_MILLIAMPS,
              "light.max_milliamps is "
                  + limit
                  + ", but "
                  + config.chainLength()
                  + " pixels draw "
                  + dark
                  + " mA even when dark; raise it to what the supply can give"));
    }
    return kind == OutputSettings.Kind.DDP && config.get(DDP_ADDRESS) == null
        ? Optional.of(new Conflict(OUTPUT_KIND, "the ddp output needs ddp.address; set that first"))
        : Optional.empty();
  }

  private static Optional<Conflict> inButtons(Config config) {
    Map<Object, String> uses = new HashMap<>();
    switch (config.output().resolvedKind()) {
      case SPI -> {
        if (config.output().spiDevice().toString().contains("spidev0.")) {
          uses.put(10L, "the LEDs' data");
        }
      }
      case WS281X -> uses.put(requireNonNull(config.get(WS281X_GPIO)), "the LEDs' data");
      default -> {}
    }
    for (Key button : List.of(BUTTONS_RESTART, BUTTONS_NEXT, BUTTONS_POWER)) {
      Object pin = config.get(button);
      String use = pin == null ? null : uses.put(pin, button.toString());
      if (use != null) {
        return Optional.of(
            new Conflict(
                button,
                button + " can't be " + pin + ", the pin of " + use + "; choose a free one"));
      }
    }
    return Optional.empty();
  }

  private static Optional<Conflict> inWeb(Config config) {
    String listen = config.text(WEB_LISTEN).orElseThrow();
    boolean loopback = listen.startsWith("127.") || listen.matches("[0:]*:0*1");
    return config.isTrue(WEB_ENABLED) && !loopback && config.get(WEB_PASSWORD) == null
        ? Optional.of(
            new Conflict(
                WEB_LISTEN,
                "web.listen = \""
                    + listen
                    + "\" lets other computers in, so it needs web.password; set that first"))
        : Optional.empty();
  }
}
