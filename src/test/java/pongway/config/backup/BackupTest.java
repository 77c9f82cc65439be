package pongway.config.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.*;
import static pongway.Fixtures.program;
import static pongway.Fixtures.store;
import static pongway.Fixtures.write;

import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;

class BackupTest {
  private static final String TINY = "board.width = 2\nboard.height = 1\n";
  private static final String SHOWS =
      """
      [shows.party]
      playlist = ["glider", {seed = "soup", look = "ruby"}]
      days = ["fri"]
      from = "18:00"
      to = "01:00"
      [shows.bare]
      """;

  @TempDir Path root;

  private Path wall() {
    return root.resolve("wall");
  }

  /** Backs up, unpacks with the real unzip, and loads the result. */
  private Config restore(ConfigStore store) throws Exception {
    Path zip = root.resolve("backup.zip");
    try (OutputStream out = Files.newOutputStream(zip)) {
      new Backup(store, "abc123").writeTo(out);
    }
    Process unzip =
        new ProcessBuilder(
                program("unzip").toString(),
                "-qq",
                zip.toString(),
                "-d",
                root.resolve("new").toString())
            .start();
    assertThat(unzip.waitFor()).isZero();
    return ConfigFile.find(root.resolve("new/pongway.toml")).read(Map.of());
  }

  @Test
  void keepsCommentsUnsavedChangesAndSeedsWithModesThatLetTheGroupWrite() throws Exception {
    write(wall().resolve("seeds/old/mine.rle"), "3o!\r\n");
    write(wall().resolve("seeds/.trash/gone.rle"), "o!");
    ConfigStore store = store(wall(), "# Mine\n[light]\nbrightness = 5 # dim\n", () -> 0);
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 7L));
    Config restored = restore(store);
    assertThat(restored.file()).content().contains("# Mine", "brightness = 7 # dim");
    assertThat(restored.text(Key.MQTT_ID)).contains("abc123");
    Path seed = root.resolve("new/seeds/old/mine.rle");
    assertThat(seed).hasBinaryContent("3o!\r\n".getBytes(UTF_8));
    assertThat(root.resolve("new/seeds/.trash")).doesNotExist();
    assertThat(Stream.of(restored.file(), seed.getParent(), seed))
        .map(path -> PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
        .containsExactly("rw-rw----", "rwxrwxr-x", "rw-rw-r--");
  }

  @ParameterizedTest
  @ValueSource(strings = {SHOWS, "[shows.party]\nfrom = 18:\n", "[shows.party]\n[lihgt]\n", ""})
  void keepsNamedShowsWhateverHasBecomeOfTheFile(String onDisk) throws Exception {
    ConfigStore store = store(wall(), SHOWS, () -> 0);
    Map<String, Object> shows = store.current().showSettings();
    write(wall().resolve("pongway.toml"), onDisk);
    assertThat(restore(store).showSettings()).isNotEmpty().isEqualTo(shows);
  }

  @Test
  void holdsNoPassword() throws Exception {
    String toml =
        """
        # Tell Sam: secret-1
        [web]
        listen = "0.0.0.0"
        # password = "secret-2"
        password = "secret-1" # was secret-3
        port = 81 # the old password: secret-4
        [mqtt]
        # url = "mqtt://me:secret-5@broker"
        password = 'secret#6'
        """;
    write(wall().resolve("seeds/copy.txt"), "password = 'secret-0'");
    write(wall().resolve("seeds/notes.txt"), "secret#6");
    write(wall().resolve("seeds/pongway.toml.bak"), toml);
    write(wall().resolve("seeds/wall.txt"), "[web]\n# password = 'old'\nx = [[1, 0], [0, 1]]");
    write(wall().resolve("seeds/old.zip"), "PK\3\4\0");
    Config restored = restore(store(wall(), toml, () -> 0));
    assertThat(restored.file()).content().doesNotContain("secret").contains("# Tell Sam");
    assertThat(restored.isOpenToOthers()).isFalse();
    assertThat(root.resolve("new/seeds")).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x The password is on the fridge.       | x The password is on the fridge.
          x pwd shows the folder; pass: none     | x pwd shows the folder; pass: none
          x http://social:80/@me                 | x http://social:80/@me
          x Old Password: tulip, I think         | x Old Password: (left out)
          x wifi_password="tulip"                | x wifi_password=(left out)
          x Tell Sam hush-hush today             | x Tell Sam (left out) today
          x mqtt://me@home:a/b@broker was slow   | x mqtt://(left out)@broker was slow
          """)
  void replacesOnlyTheSecretInAComment(String written, String packed) throws Exception {
    String toml = "# " + written + "\n[mqtt]\npassword = 'hush-hush'\n";
    assertThat(Files.readAllLines(restore(store(wall(), toml, () -> 0)).file()))
        .contains("# " + packed);
  }

  @Test
  void packsEverySeedWhateverItsNameOrComments() throws Exception {
    Map<String, String> seeds =
        Map.of(
            "riddle.txt", "// Level 3, password = GLIDER\n{1,1,1}\n",
            "block.txt", "/*\npassword = \"hush-hush\"\n*/\n{1,1,1}\n",
            "unfinished.txt", "// password = GLIDER\n{1,1,\n",
            "fly.zip", "OOO\n");
    for (Map.Entry<String, String> seed : seeds.entrySet()) {
      write(wall().resolve("seeds").resolve(seed.getKey()), seed.getValue());
    }
    // Java can't make a name that isn't UTF-8.
    String latin1 = "echo O >$(printf 'gr\\374n.txt'); echo OO >$(printf 'gr\\366n.txt')";
    ProcessBuilder shell = new ProcessBuilder("sh", "-c", latin1);
    assertThat(shell.directory(wall().resolve("seeds").toFile()).start().waitFor()).isZero();
    restore(store(wall(), "mqtt.password = 'hush-hush'", () -> 0));
    try (Stream<Path> restored = Files.list(root.resolve("new/seeds"))) {
      assertThat(restored)
          .map(Files::readString)
          .containsAll(seeds.values())
          .contains("O\n", "OO\n");
    }
  }

  @Test
  void keepsEveryCommentOfTheShippedConfigAndPacksTheBuiltInSeeds() throws Exception {
    String shipped = Files.readString(Path.of("pongway.toml"));
    Config restored = restore(store(wall(), shipped, () -> 0));
    // The wall's id takes the place of its commented line.
    assertThat(Files.readAllLines(restored.file()))
        .containsAll(shipped.lines().filter(line -> !line.startsWith("# id = ")).toList());
    assertThat(restored.seedFolder().index().get("glider").path()).startsWith(root.resolve("new"));
  }

  @Test
  void packsFilesFromElsewhereUnderNamesOfTheirOwn() throws Exception {
    write(root.resolve("drawings/mine.rle"), "2o!");
    write(root.resolve("a/sky.png"), "a");
    write(root.resolve("b/sky.png"), "b");
    write(wall().resolve("sky.png"), "c");
    Path map = write(root.resolve("map.json"), "{\"map\": [1, 0]}");
    String toml =
        """
        show.seed_folder = '../drawings'
        wiring.map = '%s'
        looks.one.background_image = '../a/sky.png'
        looks.Two.background = '../b/sky.png'
        colors.background_image = 'sky.png'
        """;
    Config restored = restore(store(wall(), TINY + toml.formatted(map), () -> 0));
    assertThat(restored.backgroundImages())
        .allMatch(path -> path.normalize().startsWith(root.resolve("new")))
        .map(Files::readString)
        .containsExactly("a", "b", "c");
    assertThat(restored.text(Key.WIRING_MAP)).contains("map.json");
    assertThat(restored.seedFolder().index().get("mine").path())
        .isEqualTo(root.resolve("new/seeds/mine.rle"));
  }

  @Test
  void usesTheSettingsInForceWhileTheFileHasATypoAndTheMapIsGone() throws Exception {
    Path map = write(wall().resolve("map.json"), "{\"map\": [1, 0]}");
    ConfigStore store =
        store(
            wall(), TINY + "wiring.map = 'map.json'\nlooks.mine.background = 'gone.png'", () -> 0);
    write(wall().resolve("pongway.toml"), "# Mine\n[web]\npasword = secret\n[lihgt]\n");
    Files.delete(map);
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 7L));
    Config restored = restore(store);
    assertThat(restored.file()).content().contains("# Mine").doesNotContain("secret");
    assertThat(restored.wiring().map()).containsExactly(1, 0);
    assertThat(restored.lookNames()).contains("mine");
    assertThat(restored.integer(Key.LIGHT_BRIGHTNESS)).isEqualTo(7);
  }
}
