package pongway.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.program;
import static pongway.Fixtures.write;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.keys.Key;
import pongway.control.WallState;
import pongway.io.Text;
import pongway.led.Fixture;
import pongway.led.Mapper;
import pongway.life.Edges;
import pongway.output.LedOutput;
import pongway.output.Strip;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.format.Readers;
import pongway.service.RunningWall;
import pongway.service.SteppedWall;
import pongway.show.animation.Command;
import pongway.show.playlist.Entry;

/** Finds the manual's examples and runs them. Those in Java are left to LedsFromJavaTest. */
class ManualTest {
  private static final String BLOCK = "(?s)```(\\w+)\n(.*?)```";
  private static final String SEED_IN_A_SENTENCE = "\\{\\{.*|xq\\d.*|\\w+\\$.*!";

  @TempDir Path folder;
  private Path config;

  @BeforeEach
  void install() throws IOException {
    FileUtils.copyDirectory(new File("seeds"), folder.resolve("seeds").toFile());
    config = Files.copy(Path.of("pongway.toml"), folder.resolve("pongway.toml"));
  }

  static Stream<Path> pages() {
    return Stream.concat(Stream.of(Path.of("README.md")), pagesIn("docs"));
  }

  static Stream<Path> allPages() {
    return Stream.concat(
        Stream.of(Path.of("CHANGELOG.md")), Stream.concat(pages(), pagesIn("wiring")));
  }

  private static Stream<Path> pagesIn(String name) {
    return FileUtils.listFiles(new File(name), new String[] {"md"}, false).stream()
        .map(File::toPath);
  }

  private static Stream<MatchResult> find(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results();
  }

  private static List<String> blocks(String text, String languages) {
    return find(BLOCK, text)
        .filter(block -> block.group(1).matches(languages))
        .map(block -> block.group(2))
        .toList();
  }

  /** Each line of a shell block and each piece of code in a sentence, if it matches. */
  private static List<String> code(String text, String regex) {
    return Stream.concat(
            blocks(text, "sh|console").stream().flatMap(String::lines),
            find("`([^`]+)`", text.replaceAll(BLOCK, "")).map(span -> span.group(1)))
        .map(line -> line.replaceFirst("^(\\$ )?(sudo |\\./)?", "").replaceFirst(" +(#|&&) .*", ""))
        .filter(line -> line.matches(regex))
        .toList();
  }

  /** A command's arguments, as a shell splits them. */
  private static List<String> arguments(String line) {
    return find("'[^']*'|\"[^\"]*\"|\\S+", line)
        .skip(1)
        .map(word -> word.group().replaceFirst("^(['\"])(.*)\\1$", "$2"))
        .toList();
  }

  /** Reading the config refuses an unknown key, look or show. The seeds are checked here. */
  private Config load() {
    Config read = ConfigFile.find(config).read(Map.of());
    SeedLibrary library = new SeedLibrary(read::seedFolder);
    Stream.concat(read.everyEntry().map(Entry::seed), read.texts(Key.SHOW_HIDDEN).stream())
        .forEach(seed -> library.load(seed, read.world()));
    return read;
  }

  private void pongway(List<String> arguments) {
    Outcome outcome =
        Outcome.of(Stream.concat(arguments.stream(), Stream.of("--config", config)).toArray());
    assertThat(outcome.status()).as("%s: %s", arguments, outcome.err()).isZero();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everySettingLoads(Path page) {
    String text = Text.read(page);
    blocks(text, "json").forEach(map -> write(folder.resolve("ledmap.json"), map));
    for (List<String> examples : List.of(blocks(text, "toml"), code(text, "\\w+\\.\\w+ = .+"))) {
      assertThat(examples)
          .allSatisfy(
              toml -> {
                write(config, toml);
                assertThat(load().hoursProblem()).isEmpty();
              });
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everySeedReads(Path page) {
    String text = Text.read(page);
    assertThat(
            Stream.concat(blocks(text, "c|text").stream(), code(text, SEED_IN_A_SENTENCE).stream()))
        .allSatisfy(
            seed -> assertThat(Readers.parse(page, seed).cells().population()).isPositive());
  }

  /** A page's commands run in turn on one config, unless they need a Pi or have a PLACEHOLDER. */
  @ParameterizedTest
  @MethodSource("pages")
  void everyCommandParsesAndRuns(Path page) throws Exception {
    String text = Text.read(page);
    blocks(text, "c").forEach(seed -> write(folder.resolve("seeds/mine.txt"), seed));
    for (String toml : blocks(text, "toml")) {
      Files.writeString(config, toml.startsWith("[shows.") ? toml : "", APPEND);
    }
    for (String line : code(text, "pongway .+")) {
      List<String> arguments = arguments(line);
      assertThat(Main.COMMANDS).as(line).containsKey(arguments.get(0));
      if (arguments.size() == 1) {
        continue;
      }
      new CommandLine(Main.COMMANDS.get(arguments.get(0)))
          .parseArgs(arguments.stream().skip(1).toArray(String[]::new));
      if (line.startsWith("pongway run ")) {
        playUntilItPrints(arguments);
      } else if (line.matches("pongway (config|print|inspect|render) (?!.*[A-Z]{3}$).*")) {
        pongway(arguments);
        load();
      }
    }
  }

  private void playUntilItPrints(List<String> arguments) throws Exception {
    Path offline =
        write(folder.resolve("run.toml"), "web.enabled = false\noutput.kind = 'terminal'");
    Path out = folder.resolve("out.txt");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin/java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(arguments);
    command.addAll(List.of("--config", offline.toString()));
    Process show = new ProcessBuilder(command).redirectOutput(out.toFile()).start();
    try {
      eventually(() -> assertThat(out).content().contains("generation 1"));
    } finally {
      show.destroyForcibly().waitFor();
    }
  }

  @Test
  void everyCommandAndFlagIsInTheManual() {
    String page = Text.read(Path.of("docs/usage.md"));
    Main.COMMANDS.forEach(
        (name, type) -> {
          assertThat(page).contains("`" + name);
          new CommandLine(type)
              .getCommandSpec()
              .options()
              .forEach(flag -> assertThat(page).contains(flag.longestName()));
        });
  }

  /** A request for each curl line, and for each signal that Home Assistant is to publish. */
  static Stream<String> requests() {
    return pages()
        .map(Text::read)
        .flatMap(
            text ->
                Stream.concat(
                    code(text, "curl .+").stream(),
                    find("signal/set\n +payload: (.*)", text)
                        .map(
                            signal ->
                                "curl localhost:8080/api/commands/signal -d " + signal.group(1))));
  }

  @ParameterizedTest
  @MethodSource("requests")
  void everyRequestSucceeds(String line) throws Exception {
    List<String> command = new ArrayList<>(List.of(program("curl").toString(), "-qsm30"));
    command.addAll(List.of("--noproxy", "*", "-u", "any:PASSWORD", "-w", "\n%{http_code}"));
    try (RunningWall wall = new RunningWall(folder.resolve("wall"), () -> 0)) {
      wall.store.change(Map.of(Key.WEB_PASSWORD, "PASSWORD", Key.SHOW_SEED_FOLDER, "../seeds"));
      wall.serve();
      // Whatever host the example names, the request goes to this wall.
      command.addAll(List.of("--connect-to", "::127.0.0.1:" + wall.port));
      command.addAll(arguments(line));
      Process curl = new ProcessBuilder(command).directory(folder.toFile()).start();
      assertThat(new String(curl.getInputStream().readAllBytes(), UTF_8))
          .endsWith("\n200")
          .doesNotContain("\"ignored\"");
    }
  }

  @ParameterizedTest
  @MethodSource("allPages")
  void everyLinkLeadsSomewhere(Path page) {
    assertThat(
            find(
                "(?:]\\(|src=\")(?!https?:)([^#)\"]*)#?([^)\"]*)",
                Text.read(page).replaceAll(BLOCK, "")))
        .allSatisfy(
            link -> {
              Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
              assertThat(target).exists();
              if (!link.group(2).isEmpty()) {
                assertThat(anchors(target)).as(target.toString()).contains(link.group(2));
              }
            });
  }

  private static Stream<String> anchors(Path page) {
    return find("(?m)^#+ (.*)", Text.read(page).replaceAll(BLOCK, ""))
        .map(
            heading ->
                heading
                    .group(1)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\w -]", "")
                    .replace(' ', '-'));
  }

  @Test
  void theMapIsRightForItsPanelsAndSpacedAsWledNeedsIt() {
    String text = Text.read(Path.of("docs/builds.md"));
    String map = blocks(text, "json").get(0);
    write(folder.resolve("ledmap.json"), map);
    write(config, blocks(text, "toml").get(0));
    Mapper mapper = new Mapper(load().size(), load().wiring());

    assertThat(
            List.of(
                mapper.getNeoNum(3, 3),
                mapper.getNeoNum(4, 0),
                mapper.getNeoNum(0, 4),
                mapper.getNeoNum(7, 7)))
        .containsExactly(15, 16, 32, 63);
    // WLED searches for "map":[ exactly, and then reads up to 31 characters for each number.
    assertThat(map).matches("(?s).*\"map\":\\[([\\s\\d]{1,30}[,\\]]){64}}\n");
  }

  static Stream<String> recipes() {
    return Stream.of(Text.read(Path.of("docs/recipes.md")).split("\n## ")).skip(1);
  }

  private void follow(String recipe) throws IOException {
    for (String toml : blocks(recipe, "toml")) {
      Files.writeString(config, toml, APPEND);
    }
    blocks(recipe, "sh").stream().flatMap(String::lines).forEach(line -> pongway(arguments(line)));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("recipes")
  void aRecipeWorksAloneOnTheShippedConfig(String recipe) throws IOException {
    Config shipped = load();
    follow(recipe);
    assertThat(load().written()).isNotEqualTo(shipped.written());
    assertThat(load().hoursProblem()).isEmpty();
  }

  /** A wall that has followed every recipe, except that it listens for no stream. */
  private SteppedWall withEveryRecipe(String time) throws IOException {
    for (String recipe : recipes().toList()) {
      follow(recipe);
    }
    pongway(List.of("config", "set", "stream.enabled", "false"));
    SteppedWall rig =
        new SteppedWall(
            folder,
            Text.read(config),
            (settings, size) ->
                new LedOutput(mock(Strip.class), new Fixture(size, settings.wiring())),
            false);
    rig.time = ZonedDateTime.parse(time + "Z");
    rig.run(3000);
    return rig;
  }

  /** June 7 is a Friday. */
  @ParameterizedTest
  @CsvSource({
    "2030-06-07T06:59,  0, (?!clock).*, .*",
    "2030-06-07T07:00, 15, clock:24, ember|classic|cathedral|moonlight",
    "2030-06-07T09:00, 15, glider, ember",
    "2030-06-07T18:00, 60, soup:kaleidoscope:\\d+, .*",
    "2030-06-07T23:00, 60, soup:kaleidoscope:\\d+, .*",
    "2030-06-08T00:59, 60, soup:kaleidoscope:\\d+, .*",
    "2030-06-08T01:00,  0, .*, .*",
    "2030-06-08T08:00, 15, glider, ember",
    "2030-06-09T20:00, 15, glider, ember",
    "2030-12-02T08:00, 15, clock:24, .*",
    "2031-01-06T12:00, 15, .*, holly|ruby"
  })
  void togetherTheRecipesKeepTheirTimes(String time, int brightness, String seed, String look)
      throws IOException {
    SteppedWall rig = withEveryRecipe(time);
    WallState state = rig.wall.state();
    rig.close();

    assertThat(state.problems()).isEmpty();
    assertThat(state.brightness()).isEqualTo(brightness);
    assertThat(state.caption().seed().name()).matches(seed);
    assertThat(state.caption().look()).matches(look);
  }

  @Test
  void theLessonsLastPatternOutlivesTheGenerationAtWhichWrappingKillsIt() throws IOException {
    SteppedWall rig = withEveryRecipe("2030-06-07T20:00");
    rig.store.change(Map.of(Key.SHOW_USE, "lesson"));
    rig.run(100);
    obey(rig, Command.NEXT, 5);
    obey(rig, Command.STEP, 2 * 100);
    var shown = rig.wall.caption();
    rig.close();

    assertThat(shown.seed().name()).isEqualTo("r-pentomino");
    assertThat(shown.seed().world().edges()).isEqualTo(Edges.PLANE);
    assertThat(shown.look()).isEqualTo("neighbours");
    assertThat(shown.generation()).isEqualTo(100);
    assertThat(shown.board().population()).isPositive();
  }

  private static void obey(SteppedWall rig, Command command, int times) {
    for (int done = 0; done < times; done++) {
      var unused = rig.wall.obey(command);
      rig.run(50);
    }
  }
}
