package pongway.config;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.led.Light;
import pongway.life.Edges;
import pongway.life.World;
import pongway.output.OutputSettings;
import pongway.show.Entry;

/**
 * Values that are each allowed, but not together.
 *
 * @param key the key whose line the error names
 * @param entry the entry whose line the error names, if the key holds a list
 */
record Conflict(Key key, int entry, String message) {
  private static Optional<Conflict> when(boolean found, Key key, String message) {
    return found ? Optional.of(new Conflict(key, 0, message)) : Optional.empty();
  }

  /** The first conflict that would stop a board from being run at all. */
  static Optional<Conflict> onTheBoard(Config config) {
    List<String> looks = config.lookRound();
    return inEach(Key.BOARD_RULE, List.of(config), each -> refusal(each::world))
        .or(() -> inBackground(config))
        .or(() -> inEach(Key.SHOW_LOOKS, looks, look -> inLook(look, config)))
        .or(() -> inEach(Key.SHOW_PLAYLIST, config.entries(), cue -> inCue(cue, config)))
        .or(
            () ->
                inEach(Key.SHOW_STAY, config.stay().stream().toList(), cue -> inCue(cue, config)));
  }

  /** The first conflict that would stop the wall from being run. */
  static Optional<Conflict> onTheWall(Config config) {
    return onTheBoard(config)
        .or(() -> inWeb(config))
        .or(() -> inButtons(config))
        .or(() -> inPower(config))
        .or(() -> inDdp(config));
  }

  private static <T> Optional<Conflict> inEach(
      Key key, List<T> entries, Function<T, Optional<String>> problem) {
    return IntStream.range(0, entries.size())
        .boxed()
        .flatMap(
            at -> problem.apply(entries.get(at)).map(why -> new Conflict(key, at, why)).stream())
        .findFirst();
  }

  /** Why a world can't be made, such as a B0 rule on open edges. */
  private static Optional<String> refusal(Supplier<World> world) {
    try {
      requireNonNull(world.get());
      return Optional.empty();
    } catch (IllegalArgumentException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    }
  }

  private static Optional<Conflict> inBackground(Config config) {
    return when(
        config.get(Key.COLORS_BACKGROUND) != null
            && config.get(Key.COLORS_BACKGROUND_IMAGE) != null,
        Key.COLORS_BACKGROUND,
        "colors.background is another name for colors.background_image; keep one of them");
  }

  private static Optional<String> inLook(@Nullable String look, Config config) {
    List<String> names = config.lookNames();
    return Optional.ofNullable(look)
        .filter(name -> !names.contains(name))
        .map(
            name ->
                "there is no look "
                    + Text.quote(name)
                    + "; use one of "
                    + String.join(", ", names));
  }

  private static Optional<String> inCue(Entry cue, Config config) {
    Edges edges = requireNonNullElse(cue.edges(), config.world().edges());
    Optional<String> inRule =
        Optional.ofNullable(cue.rule())
            .flatMap(rule -> refusal(() -> new World(config.size(), edges, rule)))
            .map(why -> "in the cue for " + cue.seed() + ", " + why);
    return inLook(cue.look(), config).or(() -> inRule);
  }

  private static Optional<Conflict> inPower(Config config) {
    OutputSettings.Kind kind = config.output().resolvedKind();
    int dark = Light.milliamps(config.chainLength(), 0);
    int limit = config.light().maxMilliamps();
    return when(
        (kind == OutputSettings.Kind.SPI || kind == OutputSettings.Kind.WS281X) && limit < dark,
        Key.LIGHT_MAX_MILLIAMPS,
        "light.max_milliamps is %s, but %s pixels draw %s mA even when dark; raise it to what the supply can give"
            .formatted(limit, config.chainLength(), dark));
  }

  private static Optional<Conflict> inDdp(Config config) {
    return when(
        config.output().resolvedKind() == OutputSettings.Kind.DDP
            && config.get(Key.DDP_ADDRESS) == null,
        Key.OUTPUT_KIND,
        "the ddp output needs ddp.address; set that first");
  }

  private static Optional<Conflict> inButtons(Config config) {
    Map<Object, String> uses = new HashMap<>();
    OutputSettings output = config.output();
    if (output.resolvedKind() == OutputSettings.Kind.WS281X) {
      uses.put(requireNonNull(config.get(Key.WS281X_GPIO)), "the LEDs' data");
    } else if (output.resolvedKind() == OutputSettings.Kind.SPI
        && output.spiDevice().toString().contains("spidev0.")) {
      uses.put(10L, "the LEDs' data");
    }
    for (Key button : List.of(Key.BUTTONS_RESTART, Key.BUTTONS_NEXT, Key.BUTTONS_POWER)) {
      Object pin = config.get(button);
      String use = pin == null ? null : uses.put(pin, button.toString());
      if (use != null) {
        String message =
            button + " can't be " + pin + ", the pin of " + use + "; choose a free one";
        return Optional.of(new Conflict(button, 0, message));
      }
    }
    return Optional.empty();
  }

  private static Optional<Conflict> inWeb(Config config) {
    return when(
        config.isOpenToOthers() && config.get(Key.WEB_PASSWORD) == null,
        Key.WEB_LISTEN,
        "web.listen = \"%s\" lets other computers in, so it needs web.password; set that first"
            .formatted(config.get(Key.WEB_LISTEN)));
  }
}
