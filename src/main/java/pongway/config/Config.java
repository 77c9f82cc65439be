package pongway.config;

import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.keys.Cues;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.config.keys.Looks;
import pongway.config.keys.ShowTimes;
import pongway.config.keys.Values;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.Text;
import pongway.led.Light;
import pongway.led.Night;
import pongway.led.WhiteBalance;
import pongway.led.Wiring;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.World;
import pongway.output.OutputKind;
import pongway.output.OutputSettings;
import pongway.seed.Placement;
import pongway.seed.folder.SeedFolder;
import pongway.show.look.Backdrop;
import pongway.show.look.Palette;
import pongway.show.playlist.Entry;
import pongway.show.playlist.Timing;
import pongway.show.playlist.Timing.FadeMode;

/** The settings in force: the values, and the other packages' records that they make. Immutable. */
public final class Config extends Values {
  /** The limit, in mA, that is used when the real one can't be read. No LED can light within it. */
  static final long NO_POWER = 1;

  /** Each named show's times, in the file's order. */
  final Map<String, ShowTimes> shows = new LinkedHashMap<>();

  private final Map<String, Config> withShows = new ConcurrentHashMap<>();
  private final @Nullable String show;
  private final Path file;
  private final List<Integer> map;
  private final Map<String, Values> looks;
  private final Size size;
  private final Rule rule;
  private @Nullable Map<String, String> overlaps;

  /** Paths among the values are relative to the file, which need not exist. */
  public Config(Path file, Values values) {
    this(file, values, List.of(), null);
  }

  private Config(Path file, Values values, List<Integer> map, @Nullable String show) {
    super(values.written());
    this.file = file;
    this.map = map;
    this.show = show;
    tables(KeyPath.SHOWS).forEach((name, table) -> shows.put(name, ShowTimes.of(table)));
    looks = Looks.all(values);
    size = new Size(integer(Key.BOARD_WIDTH), integer(Key.BOARD_HEIGHT));
    rule = Rule.parse(string(Key.BOARD_RULE));
  }

  /** These settings with their pixel map, read for a board of that size. */
  public Config withMap(Function<Path, String> read, Size board) {
    return text(Key.WIRING_MAP)
        .map(file::resolveSibling)
        .map(named -> new Config(file, this, LedMap.parse(named, read.apply(named), board), null))
        .orElse(this);
  }

  /** These settings with others on top. Null returns a key to its default. */
  public Config with(Map<Key, ? extends @Nullable Object> changes) {
    return edited(Edit.of(changes));
  }

  Config edited(Edit edit) {
    return edit.isEmpty() ? this : new Config(file, after(edit), map, null);
  }

  /**
   * These settings under the chosen show, or else the one that is due. One object for each show.
   */
  public Config inForce(Supplier<ZonedDateTime> clock) {
    Optional<String> chosen =
        get(Key.SHOW_USE) instanceof String name ? findShow(name) : Optional.empty();
    return (isSet(Key.SHOW_USE) ? chosen : dueShow(clock))
        .map(name -> withShows.computeIfAbsent(name, this::underShow))
        .orElse(this);
  }

  /** A show's name as the file has it, from the name in any letter case. */
  Optional<String> findShow(String name) {
    return shows.keySet().stream().filter(name::equalsIgnoreCase).findFirst();
  }

  private Optional<String> dueShow(Supplier<ZonedDateTime> clock) {
    return shows.entrySet().stream()
        .filter(each -> each.getValue().holdAt(clock.get().toLocalDateTime()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private Config underShow(String name) {
    return new Config(file, under(keysOf(tableOf(name))), map, name);
  }

  private Map<KeyPath, Object> tableOf(@Nullable String name) {
    return name == null ? Map.of() : tables(KeyPath.SHOWS).getOrDefault(name, Map.of());
  }

  /** Where an ordinary key is set: in the table of the show in force, if that has it. */
  KeyPath placeOf(KeyPath path) {
    return tableOf(show).keySet().stream()
        .filter(own -> !path.isNamed() && own.key() == path.key())
        .findFirst()
        .orElse(path);
  }

  /** The named show that {@link #inForce} has laid over the ordinary settings. */
  public Optional<String> show() {
    return Optional.ofNullable(show);
  }

  /** The ordinary keys that {@link #show} sets, with its values. */
  public Map<Key, Object> showOverrides() {
    return keysOf(tableOf(show));
  }

  /** For each show that loses some of its times to an earlier one, the first such. */
  public synchronized Map<String, String> overlaps() {
    if (overlaps == null) {
      Map<String, String> found = new LinkedHashMap<>();
      shows.forEach(
          (name, times) ->
              shows.entrySet().stream()
                  .takeWhile(earlier -> !earlier.getKey().equals(name))
                  .filter(earlier -> earlier.getValue().overlap(times))
                  .findFirst()
                  .ifPresent(earlier -> found.put(name, earlier.getKey())));
      overlaps = Collections.unmodifiableMap(found);
    }
    return overlaps;
  }

  /** The values of every named show, by names such as shows.party.fade. */
  public Map<String, Object> showSettings() {
    Map<String, Object> settings = new LinkedHashMap<>();
    paths()
        .filter(path -> path.isInShow() && !path.isTable())
        .forEach(path -> settings.put(path.toString(), written().get(path)));
    return settings;
  }

  /** The playlist that a named show plays. Throws BadInputException if there is no such show. */
  public List<Entry> entriesOf(String name) {
    return findShow(name)
        .map(found -> underShow(found).entries())
        .orElseThrow(() -> new BadInputException("there is no show " + Text.quote(name)));
  }

  /** The ordinary playlist's entries, the stay, and those of every named show. */
  public Stream<Entry> everyEntry() {
    return paths()
        .filter(Cues::areAt)
        .map(written()::get)
        .flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.of(value))
        .map(Cues::entry)
        .distinct();
  }

  boolean isSameAs(Config other) {
    return written().equals(other.written())
        && map.equals(other.map)
        && lookNames().equals(other.lookNames())
        && showNames().equals(other.showNames());
  }

  public Path file() {
    return file;
  }

  public Size size() {
    return size;
  }

  public World world() {
    return new World(size, word(Key.BOARD_EDGES, Edges.class), rule);
  }

  /** How seeds are put on the board, given the keys that the command line has set. */
  public Placement placement(Set<Key> flags) {
    return new Placement(world(), flags.contains(Key.BOARD_RULE), flags.contains(Key.BOARD_EDGES));
  }

  public SeedFolder seedFolder() {
    List<Path> notSeeds = new ArrayList<>(backgroundImages());
    notSeeds.add(file);
    text(Key.WIRING_MAP).map(file::resolveSibling).ifPresent(notSeeds::add);
    return new SeedFolder(file.resolveSibling(string(Key.SHOW_SEED_FOLDER)), notSeeds);
  }

  /** A warning if the owner named a seed folder that isn't there. The default one may be absent. */
  public Optional<Fault> seedFolderProblem() {
    Key key = Key.SHOW_SEED_FOLDER;
    if (seedFolder().exists() || Objects.equals(get(key), key.defaultValue)) {
      return Optional.empty();
    }
    String advice = ", which is not a folder; make it, or correct the key";
    Fault named = Fault.naming("show.seed_folder is ", seedFolder().path(), advice);
    return Optional.of(new Fault(file + ": " + named, named.problem(), file, 0));
  }

  public List<Entry> entries() {
    return list(Key.SHOW_PLAYLIST).stream().map(Cues::entry).toList();
  }

  public Optional<Entry> stay() {
    return Optional.ofNullable(get(Key.SHOW_STAY)).map(Cues::entry);
  }

  /** Every look that can be chosen, the built-in ones first and the custom one last. */
  public List<String> lookNames() {
    return List.copyOf(looks.keySet());
  }

  /** What to say of a name that no look has. Null for one of the looks, and for no name. */
  public @Nullable String lookProblem(@Nullable String look) {
    return look == null || looks.containsKey(look)
        ? null
        : "there is no look " + Text.quote(look) + "; use one of " + String.join(", ", lookNames());
  }

  /** The looks that seeds get in turn. */
  public List<String> lookRound() {
    return texts(Key.SHOW_LOOKS);
  }

  /** Every look's colours. The reader is asked for each background picture. */
  public Map<String, Palette> palettes(Function<Path, Backdrop> reader) {
    Map<String, Palette> palettes = new LinkedHashMap<>();
    looks.forEach((name, look) -> palettes.put(name, Looks.palette(look, file, reader)));
    return palettes;
  }

  /** The background pictures of all the looks. */
  public List<Path> backgroundImages() {
    return looks.values().stream().flatMap(look -> Looks.background(look, file).stream()).toList();
  }

  /** Reads a background picture, which is slow. Throws BadInputException. */
  public Backdrop readBackdrop(Path image) {
    return BackdropReader.read(image, size);
  }

  public Timing timing() {
    FadeMode fade = word(Key.FADE_MODE, FadeMode.class);
    return new Timing(fade, integer(Key.SHOW_GENERATION_MS), integer(Key.SHOW_SEED_PAUSE_MS));
  }

  public Light light() {
    int[] rgb = texts(Key.LIGHT_WHITE_BALANCE).stream().mapToInt(Integer::parseInt).toArray();
    WhiteBalance white = new WhiteBalance(rgb[0], rgb[1], rgb[2]);
    return new Light(integer(Key.LIGHT_BRIGHTNESS), integer(Key.LIGHT_MAX_MILLIAMPS), white);
  }

  /** False if the power limit leaves nothing to light our own LEDs with. */
  public boolean hasPower() {
    boolean hasOwnLeds = !List.of("ddp", "terminal").contains(string(Key.OUTPUT_KIND));
    return !hasOwnLeds || integer(Key.LIGHT_MAX_MILLIAMPS) > NO_POWER;
  }

  /** Whether the page is served to other computers. */
  public boolean isOpenToOthers() {
    String listen = string(Key.WEB_LISTEN);
    return isTrue(Key.WEB_ENABLED) && !listen.startsWith("127.") && !listen.matches("[0:]*:0*1");
  }

  /** A warning if hours are set that never come: half of a night, or a show's equal times. */
  public Optional<String> hoursProblem() {
    if (isSet(Key.NIGHT_FROM) != isSet(Key.NIGHT_TO)) {
      return Optional.of("Night hours do nothing until both night.from and night.to are set");
    }
    String never =
        "The show %s never starts by itself, because its from and to are the same time. For all"
            + " day, use 00:00 to 24:00";
    return shows.entrySet().stream()
        .filter(each -> each.getValue().hasEqualTimes())
        .map(each -> never.formatted(each.getKey()))
        .findFirst();
  }

  /** The night hours, if both their times are set. */
  public Optional<Night> night() {
    Optional<LocalTime> start = text(Key.NIGHT_FROM).map(ShowTimes::time);
    Optional<LocalTime> end = text(Key.NIGHT_TO).map(ShowTimes::time);
    return start.flatMap(from -> end.map(to -> new Night(from, to, integer(Key.NIGHT_BRIGHTNESS))));
  }

  public Wiring wiring() {
    return new Wiring(
        word(Key.WIRING_FIRST_PIXEL, Wiring.Corner.class),
        word(Key.WIRING_DIRECTION, Wiring.Direction.class),
        isTrue(Key.WIRING_SERPENTINE),
        integer(Key.WIRING_HIDDEN_PIXELS),
        word(Key.WIRING_COLOR_ORDER, Wiring.ColorOrder.class),
        integer(Key.WIRING_SKIP),
        map.size() == size.cells() ? map : List.of());
  }

  public int chainLength() {
    return wiring().chainLength(size());
  }

  public OutputSettings output() {
    return new OutputSettings(
        word(Key.OUTPUT_KIND, OutputKind.class),
        wiring(),
        file.resolveSibling(string(Key.SPI_DEVICE)),
        integer(Key.WS281X_GPIO),
        integer(Key.WS281X_DMA),
        text(Key.DDP_ADDRESS).orElse(""),
        integer(Key.DDP_FPS));
  }
}
