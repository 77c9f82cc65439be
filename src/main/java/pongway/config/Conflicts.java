package pongway.config;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pongway.config.keys.Cues;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.config.keys.ShowTimes;
import pongway.io.Text;
import pongway.led.Light;
import pongway.life.Edges;
import pongway.life.World;
import pongway.output.OutputKind;
import pongway.show.playlist.Entry;

/** Finds values that are each allowed, but not together. */
final class Conflicts {
  /** The error names the line of the path's value, or of that entry if the value is a list. */
  record Conflict(KeyPath path, int entry, String message, @Nullable String missingLook) {}

  private final Config config;
  private final List<Conflict> found = new ArrayList<>();

  private Conflicts(Config config) {
    this.config = config;
    checkBoard();
    config.written().forEach(this::checkLooksAndCues);
    config.shows.forEach(this::checkShow);
    if (config.get(Key.SHOW_USE) instanceof String name) {
      checkChosenShow(name);
    }
  }

  /** The first conflict that would stop a board from being run at all. */
  static Optional<Conflict> onTheBoard(Config config) {
    return new Conflicts(config).found.stream().findFirst();
  }

  /** The first conflict that would stop the wall from being run. */
  static Optional<Conflict> onTheWall(Config config) {
    Conflicts conflicts = new Conflicts(config);
    OutputKind output = config.output().resolvedKind();
    conflicts.checkButtons(output);
    conflicts.checkNetworkAndPower(output);
    return conflicts.found.stream().findFirst();
  }

  private void add(KeyPath path, String message) {
    found.add(new Conflict(path, 0, message, null));
  }

  private void checkBoard() {
    try {
      config.world();
    } catch (IllegalArgumentException e) {
      add(Key.BOARD_RULE.path, String.valueOf(e.getMessage()));
    }
    if (config.isSet(Key.COLORS_BACKGROUND) && config.isSet(Key.COLORS_BACKGROUND_IMAGE)) {
      String advice = " is another name for colors.background_image; keep one of them";
      add(Key.COLORS_BACKGROUND.path, Key.COLORS_BACKGROUND + advice);
    }
  }

  private void checkLooksAndCues(KeyPath path, Object value) {
    if (path.key() != Key.SHOW_LOOKS && !Cues.areAt(path)) {
      return;
    }
    List<?> entries = value instanceof List<?> list ? list : List.of(value);
    for (int at = 0; at < entries.size(); at++) {
      Object entry = entries.get(at);
      Entry cue = Cues.areAt(path) ? Cues.entry(entry) : null;
      String look = cue == null ? entry.toString() : cue.look();
      String problem = cue == null ? config.lookProblem(look) : inCue(cue);
      if (problem != null) {
        String message = (path.isNamed() ? "in " + path + ", " : "") + problem;
        found.add(new Conflict(path, at, message, config.lookProblem(look) == null ? null : look));
        return;
      }
    }
  }

  private @Nullable String inCue(Entry cue) {
    try {
      if (cue.rule() != null) {
        Edges edges = requireNonNullElse(cue.edges(), config.word(Key.BOARD_EDGES, Edges.class));
        new World(config.size(), edges, cue.rule());
      }
      return config.lookProblem(cue.look());
    } catch (IllegalArgumentException e) {
      return "in the cue for " + cue.seed() + ", " + e.getMessage();
    }
  }

  private void checkShow(String name, ShowTimes times) {
    KeyPath show = KeyPath.of(List.of(KeyPath.SHOWS, name));
    if (!config.findShow(name).equals(Optional.of(name))) {
      add(show, "only letter case tells " + show + " from another show; give it a name of its own");
    } else if ((times.from() == null) != (times.to() == null)) {
      KeyPath given = show.child(times.to() == null ? "from" : "to");
      add(given, given + " is only one end of the show's hours; set both from and to");
    }
  }

  private void checkChosenShow(String name) {
    if (config.findShow(name).isEmpty()) {
      String names = String.join(", ", config.showNames());
      String advice =
          names.isEmpty() ? "add a table such as [shows.party] first" : "use one of " + names;
      String problem = "show.use is " + Text.quote(name) + ", but there is no such show; ";
      add(Key.SHOW_USE.path, problem + advice);
    }
  }

  private void checkButtons(OutputKind output) {
    Map<Integer, String> uses = new HashMap<>();
    if (output == OutputKind.WS281X) {
      uses.put(config.integer(Key.WS281X_GPIO), "the LEDs' data");
    } else if (output == OutputKind.SPI
        && config.output().spiDevice().toString().contains("spidev0.")) {
      uses.put(10, "the LEDs' data");
    }
    for (Key key : List.of(Key.BUTTONS_RESTART, Key.BUTTONS_NEXT, Key.BUTTONS_POWER)) {
      String use = config.isSet(key) ? uses.put(config.integer(key), key.toString()) : null;
      if (use != null) {
        String message = "%s can't be %s, the pin of %s; choose a free one";
        add(key.path, message.formatted(key, config.get(key), use));
      }
    }
  }

  private void checkNetworkAndPower(OutputKind output) {
    int dark = Light.milliamps(config.chainLength(), 0);
    int limit = config.light().maxMilliamps();
    if (config.isOpenToOthers() && !config.isSet(Key.WEB_PASSWORD)) {
      add(
          Key.WEB_LISTEN.path,
          "web.listen = \"%s\" lets other computers in, so it needs web.password; set that first"
              .formatted(config.get(Key.WEB_LISTEN)));
    } else if (output == OutputKind.DDP && !config.isSet(Key.DDP_ADDRESS)) {
      add(Key.OUTPUT_KIND.path, "the ddp output needs ddp.address; set that first");
    } else if ((output == OutputKind.SPI || output == OutputKind.WS281X) && limit < dark) {
      String message =
          "light.max_milliamps is %s, but %s pixels draw %s mA even when dark; raise it to what the"
              + " supply can give";
      add(Key.LIGHT_MAX_MILLIAMPS.path, message.formatted(limit, config.chainLength(), dark));
    }
  }
}
