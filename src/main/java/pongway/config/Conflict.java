package pongway.config;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static pongway.config.Key.BOARD_RULE;
import static pongway.config.Key.BUTTONS_NEXT;
import static pongway.config.Key.BUTTONS_POWER;
import static pongway.config.Key.BUTTONS_RESTART;
import static pongway.config.Key.COLORS_BACKGROUND;
import static pongway.config.Key.COLORS_BACKGROUND_IMAGE;
import static pongway.config.Key.DDP_ADDRESS;
import static pongway.config.Key.LIGHT_MAX_MILLIAMPS;
import static pongway.config.Key.OUTPUT_KIND;
import static pongway.config.Key.WEB_LISTEN;
import static pongway.config.Key.WEB_PASSWORD;
import static pongway.config.Key.WS281X_GPIO;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import pongway.io.Text;
import pongway.led.Light;
import pongway.life.World;
import pongway.output.OutputSettings;
import pongway.show.Entry;

/**
 * Values that are each allowed, but not together. The key, and the entry if it is a list's, is the
 * one to point at.
 */
record Conflict(Key key, int entry, String message) {
  Conflict(Key key, String message) {
    this(key, 0, message);
  }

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
        : inLooks(config)
            .or(() -> inCues(config, Key.SHOW_PLAYLIST, config.entries()))
            .or(() -> inCues(config, Key.SHOW_STAY, config.stay().stream().toList()));
  }

  private static Optional<Conflict> inLooks(Config config) {
    List<String> round = config.lookRound();
    return IntStream.range(0, round.size())
        .filter(at -> !config.lookNames().contains(round.get(at)))
        .mapToObj(at -> new Conflict(Key.SHOW_LOOKS, at, noSuchLook(round.get(at), config)))
        .findFirst();
  }

  private static Optional<Conflict> inCues(Config config, Key key, List<Entry> entries) {
    for (int at = 0; at < entries.size(); at++) {
      Entry cue = entries.get(at);
      if (cue.look() != null && !config.lookNames().contains(cue.look())) {
        return Optional.of(new Conflict(key, at, noSuchLook(cue.look(), config)));
      } else if (cue.rule() != null) {
        try {
          new World(
              config.size(), requireNonNullElse(cue.edges(), config.world().edges()), cue.rule());
        } catch (IllegalArgumentException e) {
          return Optional.of(
              new Conflict(key, at, "in the cue for " + cue.seed() + ", " + e.getMessage()));
        }
      }
    }
    return Optional.empty();
  }

  static String noSuchLook(String name, Config config) {
    return "there is no look "
        + Text.quote(name)
        + "; use one of "
        + String.join(", ", config.lookNames());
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
    return config.isOpenToOthers() && config.get(WEB_PASSWORD) == null
        ? Optional.of(
            new Conflict(
                WEB_LISTEN,
                "web.listen = \""
                    + listen
                    + "\" lets other computers in, so it needs web.password; set that first"))
        : Optional.empty();
  }
}
