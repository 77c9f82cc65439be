package pongway.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static pongway.Fixtures.MAXFIELD;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tomlj.Toml;
import org.tomlj.TomlVersion;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.config.keys.Types;
import pongway.config.toml.Document;
import pongway.io.BadInputException;
import pongway.led.Night;
import pongway.show.Srgb;
import pongway.show.look.Backdrop;
import pongway.show.look.Palette;
import pongway.show.playlist.Entry;

class ConfigFileTest {
  @TempDir Path folder;

  private ConfigFile file(String toml) {
    return ConfigFile.find(write(folder.resolve("pongway.toml"), toml));
  }

  private Config read(String toml) {
    return file(toml).read(Map.of());
  }

  private static String template() throws IOException {
    return Files.readString(Path.of("pongway.toml"));
  }

  @Test
  void theTemplateShowsEveryKeyAtItsDefault() throws IOException {
    Config defaults = read(template());
    Config shown = file(template().replaceAll("(?m)^# (\\w+ = )", "$1")).readBoard(Map.of());
    assertThat(Stream.of(Key.values()).filter(key -> !shown.isSet(key)))
        .containsExactly(Key.COLORS_BACKGROUND, Key.SHOW_USE);
    assertThat(shown.publicSettings()).containsAllEntriesOf(defaults.publicSettings());
    assertThat(defaults.world()).isEqualTo(TORUS);
    assertThat(defaults.wiring()).isEqualTo(MAXFIELD);
  }

  @Test
  void theTemplateSaysWhichOfItsValuesAreExamples() throws IOException {
    Config defaults = read(template());
    String noExamples = template().replaceAll("For example:\n(# .*\n)+", "\n");
    Config shown = read(noExamples.replaceAll("(?m)^# (\\w+ = )", "$1"));
    assertThat(shown.publicSettings()).isEqualTo(defaults.publicSettings());
    Map<Key, Object> playlist = Map.of(Key.SHOW_PLAYLIST, List.of("glider", "toad"));
    assertThat(shown.with(playlist).publicSettings())
        .isEqualTo(defaults.with(playlist).publicSettings());
    assertThat(Stream.of(Key.values()).filter(key -> !shown.isSet(key)))
        .allMatch(key -> key.defaultValue == null);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fade.mode = 'CrossFade'\ncolors.alive = 'Red'\nnight.from = '7:05'",
        """
        \ufeff[fade]\r
        mode = "crossfade" # mine\r
        [colors]\r
        \talive="#F00"\r
        [night]\r
        from = 07:05:00
        """,
"""
fade = { mode = ' crossfade ' }
colors = { alive = 'ff0000' }
night.from = '07:05'

"""
      })
  void readsTheSameHoweverItWasTyped(String toml) {
    assertThat(read(toml).publicSettings())
        .contains(
            entry(Key.FADE_MODE, "crossfade"),
            entry(Key.COLORS_ALIVE, "#ff0000"),
            entry(Key.COLORS_STAYING_ALIVE, "#ff0000"),
            entry(Key.NIGHT_FROM, "07:05"));
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments(
            "[fade]\nmode = 'fast'",
            "\"fast\"; it must be one of off, stepped, crossfade, half-generation"),
        arguments("[fade]\nmode = 'off\u200b'", "invisible zero width space"),
        arguments("[fade]\n'mode\u200b' = 'off'", "invisible zero width space"),
        arguments("[fade]\n\u2003mode = 'off'", "column 1 holds an invisible em space"),
        arguments("[web]\npassword =\u00a0'x'", "column 11 holds an invisible no-break space"),
        arguments("[show]\nlooks = ['em\u00adber']", "invisible soft hyphen"),
        arguments("[fade]\nmode = off", "straight quotation marks"),
        arguments("[colors]\nalive = #ff0000", "straight quotation marks"),
        arguments("[light]\nbrightness = 101", "101; it must be a whole number from 0 to 100"),
        arguments("[light]\nbrightness = 0.5", "0.5"),
        arguments("[light]\nbrightnes = 5", "did you mean light.brightness"),
        arguments("[show]\nbananas = true", "[show] has on, seed_folder"),
        arguments("[sound]\nvolume = 1", "the tables are board, show"),
        arguments("[show]\nplaylist = [[{a = 1}]]", "can't be [[{a=1}]]"),
        arguments("[light]\ngeneration_ms = 50", "did you mean show.generation_ms"),
        arguments("light.brightness = 1\nlight.brightness = 2", "keep one of the two"),
        arguments("[night]\nfrom = '11'", "10:30 pm"),
        arguments("[show]\nplaylist = ['../x']", "no paths"),
        arguments(
            "show.playlist = ['a',\n{seed = 'b', generations = 0},\n'c']",
            "a cue's generations can't be 0"),
        arguments(
            "show.playlist = ['a',\n{seed = 'b', colour = 'red'}]", "a cue has no key \"colour\""),
        arguments("show.playlist = ['a',\n{look = 'ember'}]", "a cue needs a seed"),
        arguments(
            "show.playlist = ['a',\n{seed = 'b', look = 'embr'}]",
            "no look \"embr\"; use one of classic"),
        arguments("show.playlist = ['a',\n{seed = 'b', rule = 'B0/S', edges = 'plane'}]", "B0"),
        arguments("[[show.playlist]]\nfade = 'slow'\nseed = 'a'", "a cue's fade"),
        arguments("[show.stay]\nedges = 'none'\nseed = 'a'", "a cue's edges"),
        arguments("show.looks = ['ember',\n'mine']", "no look \"mine\""),
        arguments("[looks.mine]\nalive = 'reddish'", "\"reddish\""),
        arguments("[looks.custom]\nalive = 'red'", "can't name a look"),
        arguments("[ws281x]\ndma = 5", "corrupts the SD card"),
        arguments("[web]\nlisten = '0.0.0.0'", "needs web.password"),
        arguments("[output]\nkind = 'ddp'", "needs ddp.address"),
        arguments("output.kind = 'spi'\nlight.max_milliamps = 144", "145 mA even when dark"),
        arguments("buttons.restart = 4\nbuttons.next = 4", "the pin of buttons.restart"),
        arguments("board.edges = 'open'\nboard.rule = 'B0/S'", "B0"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultNamesTheFileTheLineAndWhatIsAllowed(String toml, String advice) {
    assertThatThrownBy(() -> read(toml))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("pongway.toml:2: ", advice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "web.password = hunter2",
        "web.password = ['hunter2']",
        "mqtt.url = 'mqtt://me:hunter2@broker'"
      })
  void anErrorNeverRepeatsAPassword(String toml) {
    assertThatThrownBy(() -> read(toml)).hasMessageNotContaining("hunter2");
  }

  @Test
  void thePrintedSettingsReadBackWithPasswordsMasked() {
    Config config = read("web.password = 'hunter2'\nshow.playlist = ['a \"b\"', 'soup']");
    assertThat(ConfigFile.toToml(config)).doesNotContain("hunter2");
    assertThat(read(ConfigFile.toToml(config)).publicSettings()).isEqualTo(config.publicSettings());
  }

  @Test
  void everyKeyTakesThePlaceOfItsCommentedLineAndTheRestIsUntouched() throws IOException {
    String uncommented = template().replaceAll("(?m)^# (\\w+ = )", "$1");
    Path path = folder.resolve("pongway.toml");
    Map<KeyPath, Object> all = new Document(path, uncommented).read().written();
    String edited = new Document(path, template()).edited(new Edit(all));
    assertThat(new Document(path, edited).read().written()).isEqualTo(all);
    assertThat(edited).doesNotContain("# was");
    String values = "(?m) = (\\[\n[^]]*]|.*)$";
    assertThat(edited.replaceAll(values, "")).isEqualTo(uncommented.replaceAll(values, ""));
  }

  @ParameterizedTest
  @CsvSource({
    "web.port, 8112",
    "show.stay, tumbler",
    "web.password, hush",
    "show.looks, ruby",
    "night.to, 07:00"
  })
  void unsettingAKeyPutsItsCommentedLineBack(String key, String value) throws IOException {
    ConfigFile file = file(template());
    file.update(Edit.typed(key, value));
    file.update(Edit.typed(key, ""));
    assertThat(file.path()).hasContent(template());
  }

  @Test
  void aCommentedValueOfTheOwnersStaysBesideTheKey() throws IOException {
    ConfigFile file = file("[stream]\r\n# port = 1\r\n[web]\r\n#port = 9000 # old\r\n[fade]\r\n");
    file.update(Edit.typed("web.port", "8112"));
    assertThat(Files.readString(file.path()))
        .isEqualTo(
            "[stream]\r\n# port = 1\r\n[web]\r\nport = 8112 # was port = 9000 # old\r\n[fade]\r\n");
  }

  @Test
  void aCommentedListOfSeveralLinesIsLeftWhole() throws IOException {
    String old = "# playlist = [\n#   'a',\n# ]\n";
    ConfigFile file = file("[show]\n" + old + "looks = [\n# playlist = []\n]\n");
    file.update(Edit.typed("show.playlist", "b"));
    assertThat(file.path()).content().contains(old, "[\n# playlist = []\n]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a = 1\n%sa = 2", "[a]\n%s[a]", "a = 1\n%s[a.b]", "a = 1\n%s[[a]]"})
  void aClashNamesBothOfItsLines(String toml) {
    String notes = "# note\n".repeat(50);
    assertThatThrownBy(() -> read(notes + toml.formatted(notes)))
        .hasMessageContainingAll("pongway.toml:102: ", "at line 51");
  }

  @Test
  void whatIsSavedIsToml10EvenIfTheFileWasNot() throws IOException {
    ConfigFile file =
        file(
            """
            [show]
            playlist = [
              {
                seed = "a, }",
                look = "ruby", # red
              },
            ]
            """);
    file.update(
        Edit.typed(
            "show.stay",
            "{seed = '%s', look = 'ruby', generations = 120}".formatted("n".repeat(70))));
    file.update(Edit.typed("mqtt.password", "a\u001b\u0001b"));
    String saved = Files.readString(file.path());
    assertThat(Toml.parse(saved, TomlVersion.V1_0_0).errors()).as(saved).isEmpty();
    assertThat(saved).contains("{ seed = \"a, }\", look = \"ruby\" }", "# red");
    assertThat(file.read(Map.of()).text(Key.MQTT_PASSWORD)).contains("a\u001b\u0001b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"'gr\u00fcn'", "\"a#gr\u00fcn\"", "\"\"\"gr\u00fcn\"\"\"", "gr\u00fcn"})
  void aValueThatIsNotUtf8IsAMistake(String password) throws IOException {
    ConfigFile file = file("");
    Files.writeString(file.path(), "# f\u00fcr\n[web]\npassword = " + password, ISO_8859_1);
    assertThatThrownBy(() -> file.read(Map.of()))
        .hasMessageContainingAll("pongway.toml:3: ", "UTF-8");
    assertThatThrownBy(() -> file.update(Edit.typed("fade.mode", "off")))
        .hasMessageContaining("UTF-8");
    assertThat(Salvage.of(file).isSet(Key.WEB_PASSWORD)).isFalse();
    assertThat(Salvage.of(file).isTrue(Key.WEB_ENABLED)).isFalse();
  }

  @Test
  void aReplacementCharacterThatIsReallyInTheFileIsText() {
    assertThat(read("mqtt.name = '\ufffd\ud83d\udcfc'").text(Key.MQTT_NAME))
        .contains("\ufffd\ud83d\udcfc");
  }

  @Test
  void theCommentsOfRemovedKeysStayWhereTheyWere() throws IOException {
    ConfigFile file =
        file("# one\nfade.mode = 'off'\nshow.on = true\nweb.port = 1 # two\n\n[light]\n");
    Map<Key, Object> both = new HashMap<>();
    both.put(Key.FADE_MODE, null);
    both.put(Key.WEB_PORT, null);
    file.update(Edit.of(both));
    assertThat(file.path()).content().startsWith("# one\nshow.on = true\n# two\n\n[light]\n");
  }

  @Test
  void commentsSurviveAChangeAndAnUnset() throws IOException {
    ConfigFile file = file("[fade]\r\n# above\r\nmode = 'off' # beside\r\n");
    file.update(Edit.of(Map.of(Key.FADE_MODE, "stepped")));
    assertThat(Files.readString(file.path())).contains("# above\r\n", "stepped", "# beside\r\n");
    file.update(Edit.of(Collections.singletonMap(Key.FADE_MODE, null)));
    assertThat(Files.readString(file.path()))
        .isEqualTo("[fade]\r\n# above\r\n# mode = \"half-generation\"\r\n# beside\r\n");
  }

  @Test
  void aChangeMayMendTheFileButNeverBreaksItOrWritesOverOneThatDoesNotParse() throws IOException {
    ConfigFile file = file("light.brightness = 900");
    file.update(Edit.of(Map.of(Key.LIGHT_BRIGHTNESS, 9L)));
    assertThatThrownBy(() -> file.update(Edit.of(Map.of(Key.WEB_LISTEN, "0.0.0.0"))))
        .hasMessageContaining("web.password");
    assertThat(file.path()).hasContent("light.brightness = 9");
    assertThatThrownBy(() -> file("[light").update(Edit.of(Map.of(Key.SHOW_ON, true))))
        .hasMessageContaining("not TOML");
    assertThat(file.path()).hasContent("[light");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void thousandsOfCommentLinesAreKeptAndCounted(String eol) throws IOException {
    String notes = ("# $1 \\ note" + eol + eol).repeat(5000);
    String toml = notes + "[light]" + eol + notes + "brightness = 1" + eol + notes;
    ConfigFile file = file(toml);
    file.update(Edit.of(Map.of(Key.LIGHT_BRIGHTNESS, 2L)));
    assertThat(Files.readString(file.path())).isEqualTo(toml.replace("= 1", "= 2"));
    assertThatThrownBy(() -> read(toml.replace("= 1", "= 101")))
        .hasMessageContaining("pongway.toml:20002: ");
    assertThatThrownBy(() -> read(toml + "oops"))
        .hasMessageContaining("pongway.toml:30003: \"oops\"");
  }

  @Test
  void aFileFarLargerThanAnyConfigIsRefused() {
    assertThatThrownBy(() -> read("a.".repeat(40_000) + "a = 1"))
        .hasMessageContaining("limit of 64 KB");
  }

  @Test
  void salvageKeepsWhatIsGood() {
    assertThat(
            file("spi.device = '/dev/spidev1.0'\nfade.mode = 7\n[oops")
                .salvage(fault -> {})
                .output()
                .spiDevice())
        .hasToString("/dev/spidev1.0");
  }

  /**
   * By the matrices of Machado, Oliveira and Fernandes (2009), for the three kinds of dichromat.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.152 1.053 -0.205 0.115 0.786 0.099 -0.004 -0.048 1.052",
        "0.367 0.861 -0.228 0.280 0.673 0.047 -0.012 0.043 0.969",
        "1.256 -0.077 -0.179 -0.078 0.931 0.148 0.005 0.691 0.304"
      })
  void aColourBlindViewerCanTellBirthsFromDeathsInEveryLook(String matrix) {
    double[] m = Stream.of(matrix.split(" ")).mapToDouble(Double::parseDouble).toArray();
    IntBinaryOperator apart =
        (a, b) ->
            IntStream.range(0, 3)
                .map(row -> Math.abs(seen(m, row, a) - seen(m, row, b)))
                .max()
                .orElseThrow();
    Palette classic = read("").palettes(any -> Backdrop.NONE).get("custom");
    int[] transitions = {
      classic.comingAlive(), classic.dying(), classic.stayingAlive(), classic.stayingDead()
    };
    for (int a = 0; a < transitions.length; a++) {
      for (int b = 0; b < a; b++) {
        assertThat(apart.applyAsInt(transitions[a], transitions[b])).isGreaterThan(80);
      }
    }
    assertThat(read("").palettes(any -> Backdrop.NONE))
        .hasSizeGreaterThan(8)
        .allSatisfy(
            (name, look) -> {
              assertThat(apart.applyAsInt(look.comingAlive(), look.dying()))
                  .as(name)
                  .isGreaterThan(80);
              assertThat(apart.applyAsInt(look.comingAlive(), look.crowded()))
                  .as(name)
                  .isGreaterThan(80);
              assertThat(apart.applyAsInt(look.dying(), look.stayingAlive()))
                  .as(name)
                  .isGreaterThan(name.equals("classic") ? 80 : 50);
              assertThat(apart.applyAsInt(look.dying(), look.stayingDead()))
                  .as(name)
                  .isGreaterThan(name.equals("classic") ? 80 : 50);
            });
  }

  private static int seen(double[] matrix, int row, int colour) {
    return Srgb.colour(
        0,
        0,
        (float)
            IntStream.range(0, 3)
                .mapToDouble(i -> matrix[3 * row + i] * Srgb.light(colour, i))
                .sum());
  }

  @Test
  void commentsInAPlaylistMoveWithTheirEntriesAndOutliveThem() throws IOException {
    ConfigFile file =
        file(
            """
            [show]
            playlist = [ # evenings
              # for guests
              'a', # slow
              'b', # Ann's
              'c',
              # 'd',
            ]
            """);
    file.update(Edit.of(Map.of(Key.SHOW_PLAYLIST, List.of("c", "new", "a"))));
    assertThat(file.read(Map.of()).entries().stream().map(Entry::seed).toList())
        .containsExactly("c", "new", "a");
    assertThat(file.path())
        .content()
        .contains("# evenings", "# Ann's", "# 'd',")
        .containsPattern("# for guests\n *.a., +# slow");
    file.update(Edit.of(Collections.singletonMap(Key.SHOW_PLAYLIST, null)));
    assertThat(file.read(Map.of()).entries().stream().map(Entry::seed).toList()).isEmpty();
    assertThat(file.path()).content().contains("# evenings", "# for guests", "# slow", "# Ann's");
  }

  @Test
  void writersAtTheSameMomentEachKeepTheirChange() throws Exception {
    ConfigFile file = file("# Mine\n");
    List<Key> keys =
        List.of(
            Key.LIGHT_BRIGHTNESS,
            Key.NIGHT_BRIGHTNESS,
            Key.SHOW_GENERATION_MS,
            Key.SHOW_SEED_PAUSE_MS,
            Key.WEB_PORT,
            Key.BOARD_WIDTH,
            Key.BOARD_HEIGHT);
    ExecutorService writers = Executors.newCachedThreadPool();
    for (Future<Key> done :
        writers.invokeAll(
            keys.stream()
                .<Callable<Key>>map(
                    key ->
                        () -> {
                          file.update(Edit.of(Map.of(key, 77L)));
                          return key;
                        })
                .toList())) {
      assertThat(file.read(Map.of()).get(done.get())).isEqualTo(77L);
    }
    writers.shutdown();
  }

  @Test
  void aTextThatAnEditorHasReplacedIsNotWrittenOver() throws IOException {
    ConfigFile file = file("# The editor's");
    assertThat(file.replace("# As we read it", "# Ours")).isFalse();
    assertThat(file.path()).hasContent("# The editor's");
  }

  @ParameterizedTest
  @CsvSource({
    "00:00, 24:00, true, true",
    "00:00, 00:00, false, false",
    "22:00, 24:00, false, true",
    "24:00, 07:00, true, false"
  })
  void midnightEndsADayAsWellAsStartingOne(String from, String to, boolean early, boolean late) {
    Night night =
        read("night = { from = '" + from + "', to = '" + to + "' }").night().orElseThrow();
    assertThat(List.of(night.covers(LocalTime.MIDNIGHT), night.covers(LocalTime.of(23, 59, 59))))
        .containsExactly(early, late);
  }

  @Test
  void cuesAndLooksAreWrittenAndReadBack() throws IOException {
    ConfigFile file = file("[show]\nplaylist = [\n  {seed = 'a', look = 'Ember'}, # mine\n]\n");
    file.update(Edit.typed("looks.mine.alive", "red"));
    file.update(
        Edit.of(
            Map.of(
                Key.SHOW_PLAYLIST,
                Key.SHOW_PLAYLIST.read(
                    "{seed = 'b', look = 'mine'}, {look = 'ember', seed = 'a'}, 'c'"),
                Key.SHOW_STAY,
                Key.SHOW_STAY.read("{seed = 'a', generation_ms = 50}"))));
    Config config = file.read(Map.of());
    assertThat(config.entries())
        .extracting(Entry::seed, Entry::look)
        .containsExactly(tuple("b", "mine"), tuple("a", "ember"), tuple("c", null));
    assertThat(config.stay().orElseThrow().generationMs()).isEqualTo(50);
    assertThat(file.path()).content().containsPattern("'Ember'}, # mine");
    assertThat(read(ConfigFile.toToml(config)).publicSettings()).isEqualTo(config.publicSettings());
  }

  @Test
  void anOwnerWhoHasChosenGetsExactlyThat() {
    assertThat(read("").publicSettings()).contains(entry(Key.SHOW_SHUFFLE, true));
    assertThat(read("colors.dead = 'navy'\nshow.playlist = ['a']").publicSettings())
        .contains(entry(Key.SHOW_SHUFFLE, false), entry(Key.SHOW_LOOKS, List.of("custom")));
  }

  @Test
  void aBoardIsResizedOnlyAfterItsMapIsUnset() throws IOException {
    write(folder.resolve("map.json"), "{\"map\": [1, 0]}");
    String toml = "board = {width = 2, height = 1}\nwiring.map = 'map.json'\n";
    ConfigFile file = file(toml);
    for (String value : List.of("5", "")) {
      assertThatThrownBy(() -> file.update(Edit.typed("board.width", value)))
          .hasMessageContaining("config set wiring.map ''");
    }
    assertThat(file.path()).hasContent(toml);
    file.update(Edit.typed("wiring.map", ""));
    file.update(Edit.typed("board.width", "5"));
    assertThat(file.read(Map.of()).size().width()).isEqualTo(5);
  }

  @Test
  void noFileDevicePasswordOrPowerLimitCanBeSetFromAfar() {
    assertThat(Stream.of(Key.values()).filter(Key::isRemote))
        .contains(Key.SHOW_STAY, Key.COLORS_ALIVE, Key.NIGHT_FROM)
        .doesNotContain(Key.LIGHT_MAX_MILLIAMPS, Key.WEB_PORT, Key.DDP_ADDRESS, Key.BOARD_WIDTH)
        .noneMatch(key -> key.isSecret() || key.path.type().equals(Types.PATH));
  }

  @Test
  void theConfigAndItsMapAreNeverSeedsWhateverTheirNames(@TempDir Path home) {
    write(home.resolve("map.json"), "{\"map\": [0]}");
    Path seed = write(home.resolve("a.rle"), "o!");
    Path file =
        write(
            home.resolve("wall.conf"),
            "show.seed_folder = '.'\nwiring.map = 'map.json'\nboard = {width = 1, height = 1}");
    assertThat(ConfigFile.find(file).read(Map.of()).seedFolder().files())
        .extracting(Path::normalize)
        .containsExactly(seed);
  }
}
