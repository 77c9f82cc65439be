package pongway.config;

import static java.util.Objects.requireNonNull;
import static pongway.config.Key.BOARD_EDGES;
import static pongway.config.Key.BOARD_HEIGHT;
import static pongway.config.Key.BOARD_RULE;
import static pongway.config.Key.BOARD_WIDTH;
import static pongway.config.Key.DDP_ADDRESS;
import static pongway.config.Key.FADE_MODE;
import static pongway.config.Key.LIGHT_BRIGHTNESS;
import static pongway.config.Key.LIGHT_MAX_MILLIAMPS;
import static pongway.config.Key.NIGHT_BRIGHTNESS;
import static pongway.config.Key.NIGHT_FROM;
import static pongway.config.Key.NIGHT_TO;
import static pongway.config.Key.OUTPUT_KIND;
import static pongway.config.Key.SHOW_GENERATION_MS;
import static pongway.config.Key.SHOW_PLAYLIST;
import static pongway.config.Key.SHOW_SEED_FOLDER;
import static pongway.config.Key.SHOW_SEED_PAUSE_MS;
import static pongway.config.Key.SPI_DEVICE;
import static pongway.config.Key.WIRING_COLOR_ORDER;
import static pongway.config.Key.WIRING_DIRECTION;
import static pongway.config.Key.WIRING_FIRST_PIXEL;
import static pongway.config.Key.WIRING_HIDDEN_PIXELS;
import static pongway.config.Key.WIRING_SERPENTINE;
import static pongway.config.Key.WS281X_DMA;
import static pongway.config.Key.WS281X_GPIO;

import java.nio.file.Path;
import java.time.LocalTime;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pongway.led.Light;
import pongway.led.Night;
import pongway.led.WhiteBalance;
import pongway.led.Wiring;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.World;
import pongway.output.OutputSettings;
import pongway.seed.Placement;
import pongway.seed.SeedFolder;
import pongway.show.Backdrop;
import pongway.show.Entry;
import pongway.show.FadeMode;
import pongway.show.Palette;
import pongway.show.Timing;

/** The settings in force, as the records that the other packages own. Immutable. */
public final class Config {
  /** The limit, in mA, that stands for one that could not be read. No LED can light within it. */
  static final long NO_POWER = 1;

  private final Path file;
  private final Map<Key, Object> values;

  private final Map<String, Map<Key, Object>> ownLooks;
  private final Map<String, Map<Key, Object>> looks;
  private final List<Entry> entries;
  private final List<Integer> map;
  private final Size size;
  private final Edges edges;
  private final Rule rule;
  private final SeedFolder seedFolder;
  private final Timing timing;
  private final Light light;
  private final Optional<Night> night;
  private final OutputSettings output;

  /** Takes checked values. Paths in them are relative to the file, which need not exist. */
  Config(Path file, Map<Key, Object> values, Map<String, Map<Key, Object>> ownLooks) {
    this(file, values, ownLooks, List.of());
  }

  private Config(
      Path file,
      Map<Key, Object> values,
      Map<String, Map<Key, Object>> ownLooks,
      List<Integer> map) {
    this.file = file;
    this.values = Map.copyOf(values);
    size = new Size(integer(BOARD_WIDTH), integer(BOARD_HEIGHT));
    this.map = map;
    this.ownLooks = ownLooks;
    looks = Looks.all(this.values, ownLooks);
    entries = list(SHOW_PLAYLIST).stream().map(Cues::entry).toList();
    edges = word(BOARD_EDGES, Edges.class);
    rule = Rule.parse(text(BOARD_RULE).orElseThrow());
    seedFolder = new SeedFolder(path(SHOW_SEED_FOLDER).orElseThrow());
    timing =
        new Timing(
            word(FADE_MODE, FadeMode.class),
            integer(SHOW_GENERATION_MS),
            integer(SHOW_SEED_PAUSE_MS));
    int[] balance =
        list(Key.LIGHT_WHITE_BALANCE).stream()
            .mapToInt(percent -> ((Long) percent).intValue())
            .toArray();
    light =
        new Light(
            integer(LIGHT_BRIGHTNESS),
            integer(LIGHT_MAX_MILLIAMPS),
            new WhiteBalance(balance[0], balance[1], balance[2]));
    night =
        text(NIGHT_FROM)
            .flatMap(
                from ->
                    text(NIGHT_TO)
                        .map(to -> new Night(time(from), time(to), integer(NIGHT_BRIGHTNESS))));
    output =
        new OutputSettings(
            word(OUTPUT_KIND, OutputSettings.Kind.class),
            new Wiring(
                word(WIRING_FIRST_PIXEL, Wiring.Corner.class),
                word(WIRING_DIRECTION, Wiring.Direction.class),
                isTrue(WIRING_SERPENTINE),
                integer(WIRING_HIDDEN_PIXELS),
                word(WIRING_COLOR_ORDER, Wiring.ColorOrder.class),
                integer(Key.WIRING_SKIP),
                map.size() == size.cells() ? map : List.of()),
            path(SPI_DEVICE).orElseThrow(),
            integer(WS281X_GPIO),
            integer(WS281X_DMA),
            text(DDP_ADDRESS).orElse(""),
            integer(Key.DDP_FPS));
  }

  /** The file that wiring.map names. */
  Optional<Path> mapFile() {
    return path(Key.WIRING_MAP);
  }

  /** These settings with the pixel map that another has read. */
  Config withMapOf(Config other) {
    return new Config(file, values, ownLooks, other.map);
  }

  /** These settings with their pixel map, if they name one. Throws BadInputException. */
  Config withMap(Function<Path, String> read) {
    return mapFile()
        .map(
            named ->
                new Config(file, values, ownLooks, LedMap.parse(named, read.apply(named), size)))
        .orElse(this);
  }

  /** These settings with others on top. Null returns a key to its default. */
  public Config with(Map<Key, ? extends @Nullable Object> changes) {
    Map<Key, Object> merged = new HashMap<>(values);
    for (Key key : changes.keySet()) {
      Object value = changes.get(key);
      if (value == null) {
        merged.remove(key);
      } else {
        merged.put(key, key.check(value));
      }
    }
    return new Config(file, merged, ownLooks, map);
  }

  public Path file() {
    return file;
  }

  /** The value in force, if the key has one. */
  public @Nullable Object get(Key key) {
    Object value = Looks.value(values, key);
    if (key == Key.SHOW_SHUFFLE && value == null) {
      return list(SHOW_PLAYLIST).isEmpty();
    } else if (key == Key.SHOW_LOOKS && !choosesLooks()) {
      return values.keySet().stream().anyMatch(Key::isColour)
          ? List.of(Looks.CUSTOM)
          : List.copyOf(Looks.BUILT_IN.keySet());
    }
    return value;
  }

  private List<?> list(Key key) {
    return (List<?>) requireNonNull(get(key));
  }

  /** The value that was set, if one was. */
  @Nullable Object written(Key key) {
    return values.get(key);
  }

  public Optional<String> text(Key key) {
    return Optional.ofNullable(get(key)).map(Object::toString);
  }

  public int integer(Key key) {
    return ((Long) requireNonNull(get(key))).intValue();
  }

  public boolean isTrue(Key key) {
    return (Boolean) requireNonNull(get(key));
  }

  private <E extends Enum<E>> E word(Key key, Class<E> type) {
    return Type.constant(type, get(key));
  }

  private Optional<Path> path(Key key) {
    return text(key).map(file::resolveSibling);
  }

  public Size size() {
    return size;
  }

  public World world() {
    return new World(size, edges, rule);
  }

  /** How seeds are put on the board, given the keys that the command line has set. */
  public Placement placement(Set<Key> flags) {
    return new Placement(world(), flags.contains(BOARD_RULE), flags.contains(BOARD_EDGES));
  }

  public SeedFolder seedFolder() {
    return seedFolder;
  }

  /** Says so if the owner named a seed folder that isn't there. The default one may be absent. */
  public Optional<String> seedFolderProblem() {
    return seedFolder().exists()
            || Objects.equals(get(SHOW_SEED_FOLDER), SHOW_SEED_FOLDER.fallback())
        ? Optional.empty()
        : Optional.of(
            file
                + ": show.seed_folder is "
                + seedFolder().path()
                + ", which is not a folder; make it, or correct the key");
  }

  /** The seeds of the playlist. */
  public List<String> playlist() {
    return entries.stream().map(Entry::seed).toList();
  }

  public List<Entry> entries() {
    return entries;
  }

  public Optional<Entry> stay() {
    return Optional.ofNullable(get(Key.SHOW_STAY)).map(Cues::entry);
  }

  /** An entry as the config holds it. */
  public static Object valueOf(Entry entry) {
    return Cues.value(entry);
  }

  /** Every look that can be chosen, the built-in ones first and the custom one last. */
  public List<String> lookNames() {
    return List.copyOf(looks.keySet());
  }

  /** The looks that seeds get in turn. */
  public List<String> lookRound() {
    return list(Key.SHOW_LOOKS).stream().map(String::valueOf).toList();
  }

  /** Whether the owner has set show.looks. */
  public boolean choosesLooks() {
    return values.get(Key.SHOW_LOOKS) instanceof List<?> chosen && !chosen.isEmpty();
  }

  /** Changes, with what makes a colour among them show: the custom look, if others were chosen. */
  Map<Key, @Nullable Object> showing(Map<Key, ? extends @Nullable Object> changes) {
    Map<Key, @Nullable Object> all = new LinkedHashMap<>(changes);
    if (choosesLooks()
        && !changes.containsKey(Key.SHOW_LOOKS)
        && changes.keySet().stream().anyMatch(key -> key.isColour() && changes.get(key) != null)) {
      all.put(Key.SHOW_LOOKS, List.of(Looks.CUSTOM));
    }
    return all;
  }

  Map<String, Map<Key, Object>> ownLooks() {
    return ownLooks;
  }

  /**
   * Every look, with its background from the reader.
   *
   * @param reader reads a picture for the board
   */
  public Map<String, Palette> palettes(Function<Path, Backdrop> reader) {
    Map<String, Palette> palettes = new LinkedHashMap<>();
    looks.forEach(
        (name, look) ->
            palettes.put(
                name,
                Looks.palette(
                    look,
                    Looks.background(look)
                        .map(file::resolveSibling)
                        .map(reader)
                        .orElse(Backdrop.NONE))));
    return palettes;
  }

  /** The background pictures of all the looks. */
  public List<Path> backgroundImages() {
    return looks.values().stream()
        .flatMap(look -> Looks.background(look).stream())
        .map(file::resolveSibling)
        .toList();
  }

  /** Reads a background picture, which is slow. Throws BadInputException. */
  public Backdrop readBackdrop(Path image) {
    return BackdropReader.read(image, size);
  }

  public Timing timing() {
    return timing;
  }

  public Palette palette(Backdrop backdrop) {
    return Looks.palette(values, backdrop);
  }

  public Optional<Path> backgroundImage() {
    return Looks.background(values).map(file::resolveSibling);
  }

  /** Reads the custom look's background picture. Throws BadInputException. */
  public Backdrop readBackdrop() {
    return backgroundImage().map(this::readBackdrop).orElse(Backdrop.NONE);
  }

  public Light light() {
    return light;
  }

  /** False if the power limit leaves nothing to light our own LEDs with. */
  public boolean hasPower() {
    return light.maxMilliamps() > NO_POWER
        || output().kind() == OutputSettings.Kind.DDP
        || output().kind() == OutputSettings.Kind.TERMINAL;
  }

  /** Whether the page is served to other computers. */
  public boolean isOpenToOthers() {
    String listen = text(Key.WEB_LISTEN).orElseThrow();
    return isTrue(Key.WEB_ENABLED) && !listen.startsWith("127.") && !listen.matches("[0:]*:0*1");
  }

  /** Says so if only one end of the night is set. */
  public Optional<String> nightProblem() {
    return (get(NIGHT_FROM) == null) == (get(NIGHT_TO) == null)
        ? Optional.empty()
        : Optional.of("Night hours do nothing until both night.from and night.to are set");
  }

  /** Night hours need both their times. */
  public Optional<Night> night() {
    return night;
  }

  private static LocalTime time(String text) {
    return text.equals(Type.END_OF_DAY)
        ? LocalTime.MAX
        : LocalTime.of(Integer.parseInt(text, 0, 2, 10), Integer.parseInt(text, 3, 5, 10));
  }

  public Wiring wiring() {
    return output.wiring();
  }

  public int chainLength() {
    return wiring().chainLength(size());
  }

  public OutputSettings output() {
    return output;
  }

  /** Every key that has a value, but no password. */
  public Map<Key, Object> publicSettings() {
    Map<Key, Object> settings = new EnumMap<>(Key.class);
    for (Key key : Key.values()) {
      Object value = get(key);
      if (value != null && !key.isSecret()) {
        settings.put(key, value);
      }
    }
    return settings;
  }
}
