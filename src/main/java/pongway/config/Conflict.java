package pongway.config;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.led.Light;
import pongway.life.Edges;
import pongway.life.World;
import pongway.output.OutputSettings.Kind;
import pongway.show.playlist.Entry;

/**
 * Values that are each allowed, but not together.
 *
 * @param path the key whose line the error names
 * @param entry the entry whose line the error names, if the key holds a list
 */
record Conflict(KeyPath path, int entry, String message) {
  /** The first conflict that would stop a board from being run at all. */
  static Optional<Conflict> onTheBoard(Config config) {
    try {
      config.world();
    } catch (IllegalArgumentException e) {
      return at(Key.BOARD_RULE, String.valueOf(e.getMessage()));
    }
    if (config.get(Key.COLORS_BACKGROUND) != null
        && config.get(Key.COLORS_BACKGROUND_IMAGE) != null) {
      return at(
          Key.COLORS_BACKGROUND,
          "colors.background is another name for colors.background_image; keep one of them");
    }
    return inLists(config)
        .or(() -> config.stay().map(cue -> inCue(cue, config)).flatMap(m -> at(Key.SHOW_STAY, m)))
        .or(
            () ->
                config.showNames().stream()
                    .flatMap(show -> inShow(show, config).stream())
                    .findFirst())
        .or(() -> inChosenShow(config));
  }

  private static Optional<Conflict> inLists(Config config) {
    return inEach(Key.SHOW_LOOKS, config.lookRound(), look -> inLook(look, config))
        .or(() -> inEach(Key.SHOW_PLAYLIST, config.entries(), cue -> inCue(cue, config)));
  }

  private static Optional<Conflict> inShow(String show, Config config) {
    ShowTimes times = config.shows.times(show);
    if (!config.shows.find(show).equals(Optional.of(show))) {
      KeyPath table = KeyPath.of(List.of(Shows.TABLE, show));
      return Optional.of(
          new Conflict(
              table,
              0,
              "only letter case tells " + table + " from another show; give it a name of its own"));
    } else if ((times.from() == null) != (times.to() == null)) {
      KeyPath given = KeyPath.of(List.of(Shows.TABLE, show, times.to() == null ? "from" : "to"));
      return Optional.of(
          new Conflict(
              given, 0, given + " is only one end of the show's hours; set both from and to"));
    }
    return inLists(config.withShow(show))
        .map(
            found -> {
              KeyPath path =
                  config.shows.placeOf(requireNonNull(found.path.key()), Optional.of(show));
              return new Conflict(path, found.entry, "in " + path + ", " + found.message);
            });
  }

  private static Optional<Conflict> inChosenShow(Config config) {
    List<String> names = config.showNames();
    String advice =
        names.isEmpty()
            ? "add a table such as [shows.party] first"
            : "use one of " + String.join(", ", names);
    return config
        .text(Key.SHOW_USE)
        .filter(name -> config.shows.find(name).isEmpty())
        .flatMap(
            name ->
                at(
                    Key.SHOW_USE,
                    "show.use is " + Text.quote(name) + ", but there is no such show; " + advice));
  }

  /** The first conflict that would stop the wall from being run. */
  static Optional<Conflict> onTheWall(Config config) {
    return onTheBoard(config).or(() -> inButtons(config)).or(() -> inNetworkAndPower(config));
  }

  private static Optional<Conflict> at(Key key, String message) {
    return Optional.of(new Conflict(KeyPath.of(key), 0, message));
  }

  private static <T> Optional<Conflict> inEach(
      Key key, List<T> entries, Function<T, @Nullable String> findProblem) {
    for (int at = 0; at < entries.size(); at++) {
      String problem = findProblem.apply(entries.get(at));
      if (problem != null) {
        return Optional.of(new Conflict(KeyPath.of(key), at, problem));
      }
    }
    return Optional.empty();
  }

  private static @Nullable String inLook(@Nullable String look, Config config) {
    List<String> names = config.lookNames();
    return look == null || names.contains(look)
        ? null
        : "there is no look " + Text.quote(look) + "; use one of " + String.join(", ", names);
  }

  private static @Nullable String inCue(Entry cue, Config config) {
    try {
      if (cue.rule() != null) {
        Edges edges = requireNonNullElse(cue.edges(), config.world().edges());
        new World(config.size(), edges, cue.rule());
      }
      return inLook(cue.look(), config);
    } catch (IllegalArgumentException e) {
      return "in the cue for " + cue.seed() + ", " + e.getMessage();
    }
  }

  private static Optional<Conflict> inNetworkAndPower(Config config) {
    Kind kind = config.output().resolvedKind();
    int dark = Light.milliamps(config.chainLength(), 0);
    int limit = config.light().maxMilliamps();
    if (config.isOpenToOthers() && config.get(Key.WEB_PASSWORD) == null) {
      return at(
          Key.WEB_LISTEN,
          "web.listen = \"%s\" lets other computers in, so it needs web.password; set that first"
              .formatted(config.get(Key.WEB_LISTEN)));
    } else if (kind == Kind.DDP && config.get(Key.DDP_ADDRESS) == null) {
      return at(Key.OUTPUT_KIND, "the ddp output needs ddp.address; set that first");
    } else if ((kind == Kind.SPI || kind == Kind.WS281X) && limit < dark) {
      String message =
          "light.max_milliamps is %s, but %s pixels draw %s mA even when dark; raise it to what the"
              + " supply can give";
      return at(Key.LIGHT_MAX_MILLIAMPS, message.formatted(limit, config.chainLength(), dark));
    }
    return Optional.empty();
  }

  private static Optional<Conflict> inButtons(Config config) {
    Map<Integer, String> uses = new HashMap<>();
    Kind kind = config.output().resolvedKind();
    if (kind == Kind.WS281X) {
      uses.put(config.integer(Key.WS281X_GPIO), "the LEDs' data");
    } else if (kind == Kind.SPI && config.output().spiDevice().toString().contains("spidev0.")) {
      uses.put(10, "the LEDs' data");
    }
    for (Key key : List.of(Key.BUTTONS_RESTART, Key.BUTTONS_NEXT, Key.BUTTONS_POWER)) {
      Object pin = config.get(key);
      String use = pin == null ? null : uses.put(config.integer(key), key.toString());
      if (use != null) {
        return at(key, key + " can't be " + pin + ", the pin of " + use + "; choose a free one");
      }
    }
    return Optional.empty();
  }
}
