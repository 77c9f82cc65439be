package pongway.config;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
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
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.led.Light;
import pongway.led.Night;
import pongway.led.Wiring;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.World;
import pongway.output.OutputSettings;
import pongway.seed.Placement;
import pongway.seed.folder.SeedFolder;
import pongway.show.look.Backdrop;
import pongway.show.look.Palette;
import pongway.show.playlist.Entry;
import pongway.show.playlist.FadeMode;
import pongway.show.playlist.Timing;

/** The settings in force, as the records that the other packages own. Immutable. */
public final class Config {
  /** The limit, in mA, that is used when the real one can't be read. No LED can light within it. */
  static final long NO_POWER = 1;

  final Values values;
  final Shows shows;
  private final Map<String, Config> withShows = new ConcurrentHashMap<>();
  private final @Nullable String show;
  private final Path file;
  private final List<Integer> map;
  private final Map<String, Values> looks;
  private final List<Entry> entries;
  private final Size size;
  private final Rule rule;
  private final SeedFolder seedFolder;
  private final Timing timing;
  private final Light light;
  private final Optional<Night> night;
  private final OutputSettings output;

  /** Paths among the values are relative to the file, which need not exist. */
  Config(Path file, Values values, List<Integer> map) {
    this(file, values, map, null, new Shows(values), Looks.all(values));
  }

  private Config(
      Path file,
      Values values,
      List<Integer> map,
      @Nullable String show,
      Shows shows,
      Map<String, Values> looks) {
    this.show = show;
    this.shows = shows;
    this.file = file;
    this.values = values;
    this.map = map;
    this.looks = looks;
    entries = values.list(Key.SHOW_PLAYLIST).stream().map(Cues::entry).toList();
    size = new Size(integer(Key.BOARD_WIDTH), integer(Key.BOARD_HEIGHT));
    rule = Rule.parse(text(Key.BOARD_RULE).orElseThrow());
    List<Path> notSeeds = new ArrayList<>(backgroundImages());
    notSeeds.add(file);
    text(Key.WIRING_MAP).map(file::resolveSibling).ifPresent(notSeeds::add);
    seedFolder =
        new SeedFolder(file.resolveSibling(text(Key.SHOW_SEED_FOLDER).orElseThrow()), notSeeds);
    FadeMode fade = values.word(Key.FADE_MODE, FadeMode.class);
    timing = new Timing(fade, integer(Key.SHOW_GENERATION_MS), integer(Key.SHOW_SEED_PAUSE_MS));
    light = LedSettings.light(values);
    night = LedSettings.night(values);
    output = LedSettings.output(values, file, map.size() == size.cells() ? map : List.of());
  }

  /** These settings with their pixel map, read for a board of that size. */
  Config withMap(Function<Path, String> read, Size board) {
    Path named = text(Key.WIRING_MAP).map(file::resolveSibling).orElse(null);
    return named == null
        ? this
        : new Config(file, values, LedMap.parse(named, read.apply(named), board));
  }

  /** These settings with others on top. Null returns a key to its default. */
  public Config with(Map<Key, ? extends @Nullable Object> changes) {
    return changes.isEmpty() ? this : new Config(file, values.with(changes), map);
  }

  Config edited(Map<KeyPath, @Nullable Object> edits) {
    return edits.isEmpty() ? this : new Config(file, values.edited(edits), map);
  }

  /** The checked edits that setting one path takes. Throws BadInputException. */
  Map<KeyPath, @Nullable Object> editsFor(KeyPath path, @Nullable Object value) {
    return path.parts().get(0).equals(Shows.TABLE)
        ? shows.editsFor(path, value)
        : Collections.singletonMap(path, value == null ? null : path.check(value));
  }

  Config withShow(String name) {
    return withShows.computeIfAbsent(
        name, any -> new Config(file, values.with(shows.overrides(name)), map, name, shows, looks));
  }

  /**
   * These settings under the named show that is in force now. It is the same object for each show.
   */
  public Config inForce(Supplier<ZonedDateTime> clock) {
    return shows.inForce(clock).map(this::withShow).orElse(this);
  }

  /** The named show that {@link #inForce} has laid over the ordinary settings. */
  public Optional<String> show() {
    return Optional.ofNullable(show);
  }

  /** The ordinary keys that {@link #show} sets, with its values. */
  public Map<Key, Object> showOverrides() {
    return show == null ? Map.of() : shows.overrides(show);
  }

  public List<String> showNames() {
    return shows.names();
  }

  /** The values of every named show, by names such as shows.party.fade. */
  public Map<String, Object> showSettings() {
    Map<String, Object> settings = new LinkedHashMap<>();
    shows
        .paths()
        .filter(path -> !path.isTable())
        .forEach(path -> settings.put(path.toString(), requireNonNull(values.at(path))));
    return settings;
  }

  /** The playlist that a named show plays. Throws BadInputException if there is no such show. */
  public List<Entry> entriesOf(String name) {
    return withShow(
            shows
                .find(name)
                .orElseThrow(() -> new BadInputException("there is no show " + Text.quote(name))))
        .entries;
  }

  /** The ordinary playlist's entries, the stay, and those of every named show. */
  public Stream<Entry> everyEntry() {
    return Stream.concat(
            Stream.concat(entries.stream(), stay().stream()),
            showNames().stream().flatMap(name -> withShow(name).entries.stream()))
        .distinct();
  }

  boolean isSameAs(Config other) {
    return values.equals(other.values)
        && map.equals(other.map)
        && lookNames().equals(other.lookNames())
        && showNames().equals(other.showNames());
  }

  public Path file() {
    return file;
  }

  /** The value in force, if the key has one. */
  public @Nullable Object get(Key key) {
    return values.get(key);
  }

  /** The value that was set, if one was. */
  @Nullable Object written(Key key) {
    return values.written().get(key);
  }

  public Optional<String> text(Key key) {
    return values.text(key);
  }

  /** The entries of a list of names. */
  public List<String> texts(Key key) {
    return values.list(key).stream().map(String::valueOf).toList();
  }

  /** Whether the owner has given a key a value, even if that is its default. */
  public boolean isSet(Key key) {
    return written(key) != null;
  }

  public int integer(Key key) {
    return values.integer(key);
  }

  public boolean isTrue(Key key) {
    return (Boolean) requireNonNull(get(key));
  }

  public Size size() {
    return size;
  }

  public World world() {
    return new World(size, values.word(Key.BOARD_EDGES, Edges.class), rule);
  }

  /** How seeds are put on the board, given the keys that the command line has set. */
  public Placement placement(Set<Key> flags) {
    return new Placement(world(), flags.contains(Key.BOARD_RULE), flags.contains(Key.BOARD_EDGES));
  }

  public SeedFolder seedFolder() {
    return seedFolder;
  }

  /** A warning if the owner named a seed folder that isn't there. The default one may be absent. */
  public Optional<String> seedFolderProblem() {
    Key key = Key.SHOW_SEED_FOLDER;
    if (seedFolder.exists() || Objects.equals(get(key), key.defaultValue)) {
      return Optional.empty();
    }
    String advice = ", which is not a folder; make it, or correct the key";
    return Optional.of(file + ": show.seed_folder is " + seedFolder.path() + advice);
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

  /** A seed's name or a cue, as the API gives it. Throws BadInputException. */
  public static Entry entryOf(Object value) {
    return Cues.entry(Type.CUE.check("the seed", value, false));
  }

  /** A colour such as "red" as 0xRRGGBB. Throws BadInputException, which calls it by the name. */
  public static int colourOf(String name, Object value) {
    return Integer.decode(Type.COLOUR.check(name, value, false).toString());
  }

  /** An entry as the API shows a cue, even if it is only a name. */
  public static Object cueOf(Entry entry) {
    return Cues.value(entry) instanceof Map<?, ?> cue
        ? requireNonNullElse(Type.CUE.tidy().apply(cue), cue)
        : Map.of("seed", entry.seed());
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
    return texts(Key.SHOW_LOOKS);
  }

  /** Whether the owner has set show.looks. */
  public boolean choosesLooks() {
    return Looks.areChosen(values);
  }

  /** Every look's colours. The reader is asked for each background picture. */
  public Map<String, Palette> palettes(Function<Path, Backdrop> reader) {
    Map<String, Palette> palettes = new LinkedHashMap<>();
    looks.forEach(
        (name, look) -> {
          Backdrop backdrop = Looks.background(look, file).map(reader).orElse(Backdrop.NONE);
          palettes.put(name, Looks.palette(look, backdrop));
        });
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
    return timing;
  }

  public Palette palette(Backdrop backdrop) {
    return Looks.palette(values, backdrop);
  }

  public Optional<Path> backgroundImage() {
    return Looks.background(values, file);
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

  /** A warning if only one end of the night is set. */
  public Optional<String> nightProblem() {
    return (get(Key.NIGHT_FROM) == null) == (get(Key.NIGHT_TO) == null)
        ? Optional.empty()
        : Optional.of("Night hours do nothing until both night.from and night.to are set");
  }

  /** The night hours, if both their times are set. */
  public Optional<Night> night() {
    return night;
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
