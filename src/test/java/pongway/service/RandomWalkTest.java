package pongway.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.freePort;
import static pongway.Fixtures.write;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.keys.Key;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.control.ddp.Packets;
import pongway.control.web.WebServer;
import pongway.life.Size;

/**
 * Uses every feature of the service in a random order, often several between two frames. Features
 * that pass their own tests tend to fail where they meet.
 */
class RandomWalkTest {
  private static final int STEPS = 50;
  private static final int MAX_MILLIAMPS = 900;
  private static final String[] SEEDS = {"glider", "block", "blinker", "mine", "strobe"};
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private interface Action {
    void take() throws Exception;
  }

  @TempDir Path folder;
  @TempDir Path restored;
  private final List<String> story = new ArrayList<>();
  private Random random;
  private SteppedWall rig;
  private WatchedLeds leds;
  private WebServer web;
  private int port;

  static LongStream seeds() {
    return LongStream.rangeClosed(1, 24);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void featuresDoNotBreakEachOther(long seed) throws Exception {
    start(seed);
    List<Action> actions =
        Arrays.asList(
            this::command,
            this::play,
            this::changeASetting,
            this::switchOnOrOff,
            this::changeANamedShow,
            this::editTheConfigByHand,
            this::editASeedByHand,
            this::changeASeed,
            this::putBackFromTheTrash,
            this::touch,
            this::signal,
            this::stream,
            this::letHoursPass,
            this::backUp);
    // A walk that keeps to a few features has them meet more often.
    Collections.shuffle(actions, random);
    int features = pick(3, 5, 8, actions.size());
    try {
      for (int step = 1; step <= STEPS; step++) {
        actions.get(random.nextInt(features)).take();
        run(pick(0, 0, 0, 5, 120, 900));
        if (step % 25 == 0) {
          requireLitOnlyWhenItShouldBe();
          requireABackupThatRestores();
        }
      }
    } catch (Exception | AssertionError failure) {
      List<String> last = story.subList(Math.max(0, story.size() - 15), story.size());
      throw new AssertionError("after\n" + String.join("\n", last), failure);
    }
  }

  private void start(long seed) throws IOException {
    // Random's first numbers are alike for seeds that are close together.
    random = new Random(new SplittableRandom(seed).nextLong());
    port = freePort();
    write(folder.resolve("seeds/glider.rle"), "bo$2bo$3o!");
    write(folder.resolve("seeds/block.rle"), "2o$2o!");
    write(folder.resolve("seeds/blinker.rle"), "3o!");
    write(folder.resolve("seeds/strobe.rle"), "x = 1, y = 1, rule = B0/S\no!");
    leds = new WatchedLeds(MAX_MILLIAMPS, () -> rig.now);
    rig = new SteppedWall(folder, config(12, ""), leds, true);
    web = new WebServer(withoutWaiting(rig.wall), rig.store, () -> rig.now);
    web.follow(rig.store.current());
    run(100);
  }

  @AfterEach
  void stop() {
    web.stop();
    rig.close();
  }

  private String config(int side, String more) {
    return """
    # The password is on the fridge.
    web.port = %d
    mqtt.password = 'hush-hush'
    light.max_milliamps = %d
    board.width = %d
    show.playlist = ['glider', 'blinker', 'block']
    %s
    """
        .formatted(port, MAX_MILLIAMPS, side, more);
  }

  /** No frame is drawn during a request, so the request must not wait for one. */
  private static Controls withoutWaiting(Wall wall) {
    return (Controls)
        Proxy.newProxyInstance(
            Controls.class.getClassLoader(),
            new Class<?>[] {Controls.class},
            (proxy, method, arguments) -> {
              try {
                Object result = method.invoke(wall, arguments);
                return result instanceof CompletableFuture<?>
                    ? CompletableFuture.completedFuture(null)
                    : result;
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }

  private void command() throws Exception {
    String name =
        pick("next", "previous", "restart", "pause", "resume", "step", "stay", "wake", "sleep");
    send("POST", "commands/" + name, "{}");
  }

  private void play() throws Exception {
    send("POST", "commands/play", pick(cue(), "{'text': 'OOO\\nO.O'}", "{'seed': 'soup:7'}"));
  }

  private String cue() {
    return "{'seed': '%s'%s}"
        .formatted(
            pick(SEEDS),
            pick(
                "",
                ", 'look': 'ember'",
                ", 'generation_ms': 20, 'fade': 'off'",
                ", 'generation_ms': 90, 'generations': 60",
                ", 'edges': 'plane'",
                ", 'rule': 'Star Wars'"));
  }

  private void changeASetting() throws Exception {
    String change =
        pick(
            "'light.brightness': " + pick(0, 1, 30, 100, 100),
            "'show.generation_ms': " + pick(20, 100, 1000),
            "'fade.mode': '" + pick("off", "stepped", "crossfade", "half-generation") + "'",
            "'board.edges': '" + pick("wrap", "dead", "alive", "open", "plane") + "'",
            "'board.rule': " + pick("null", "'Star Wars'", "'B0/S'"),
            "'colors.alive': " + pick("null", "'white'"),
            "'show.stay': " + pick("null", cue()),
            "'show.playlist': [" + cue() + ", " + cue() + ", 'glider']",
            "'night.from': '22:00', 'night.to': '07:00', 'night.brightness': " + pick(0, 5));
    send("PATCH", "settings", "{" + change + "}");
  }

  private void switchOnOrOff() throws Exception {
    send("PATCH", "settings", "{'show.on': " + random.nextBoolean() + "}");
  }

  private void changeANamedShow() throws Exception {
    String show = pick("party", "lesson");
    String change =
        pick(
            "'shows.%s.playlist': [" + cue() + ", 'glider']",
            "'shows.%s.brightness': 80",
            "'shows.%1$s.from': '18:00', 'shows.%1$s.to': '01:00'",
            "'shows.%s': null",
            "'show.use': '%s'",
            "'show.use': null");
    send("PATCH", "settings", "{" + change.formatted(show) + "}");
  }

  private void editTheConfigByHand() {
    String more = pick("", "fade.mode = 'off'", "[shows.party]\nfade = 'off'", "not toml");
    int side = pick(12, 12, 9);
    story.add("edit the config: " + side + " wide, " + more);
    write(folder.resolve("pongway.toml"), config(side, more));
    rig.wall.reload();
  }

  private void editASeedByHand() {
    String text = pick("OO\nOO", ".O.\nOOO", "not a seed");
    story.add("edit a seed: " + text);
    write(folder.resolve("seeds/mine.txt"), text);
    rig.wall.reload();
  }

  private void changeASeed() throws Exception {
    String path = "seeds/" + pick(SEEDS);
    switch (random.nextInt(4)) {
      case 0 -> send("DELETE", path, "");
      case 1 -> send("PATCH", path, "{'name': '" + pick(SEEDS) + "'}");
      default -> send("PUT", path, "{'text': '! password: none\\nO" + pick("O", "OO") + "\\nOO'}");
    }
  }

  private void putBackFromTheTrash() throws Exception {
    String trash = new String(send("GET", "trash", "").body(), UTF_8);
    List<String> ids =
        Pattern.compile("\"id\":\"(.*?)\"")
            .matcher(trash)
            .results()
            .map(id -> id.group(1))
            .toList();
    if (!ids.isEmpty()) {
      send("POST", "trash/" + ids.get(random.nextInt(ids.size())), "");
    }
  }

  /** One cell, or the whole wall on and off again and again. */
  private void touch() throws Exception {
    Size size = rig.store.current().size();
    boolean hammer = random.nextInt(4) == 0;
    List<List<Integer>> cells =
        IntStream.range(0, hammer ? size.cells() : 1)
            .mapToObj(n -> List.of(n % size.width(), n / size.width()))
            .toList();
    for (int n = 0; n < (hammer ? 12 : 1); n++) {
      String body = "{'color': 'white', 'alive': %s, 'cells': %s}".formatted(n % 2 == 0, cells);
      send("POST", "commands/touch", body);
      run(hammer ? 110 : 0);
    }
  }

  /** One signal may follow another, and the wall may be switched on or off in the same instant. */
  private void signal() throws Exception {
    for (int signals = pick(1, 2, 3); signals > 0; signals--) {
      if (random.nextBoolean()) {
        send("PATCH", "settings", "{'show.on': " + !rig.store.current().isTrue(Key.SHOW_ON) + "}");
      }
      String more = ", 'seconds': %d, 'wake': %s}".formatted(pick(1, 4), pick(true, true, false));
      send("POST", "commands/signal", pick("{'color': 'white'}", cue(), cue()).replace("}", more));
      run(pick(0, 120, 120));
    }
  }

  private void stream() {
    story.add("stream");
    for (int frames = pick(1, 20); frames > 0; frames--) {
      rig.stream(Packets.grey(rig.store.current().size().cells(), pick(0, 255)));
      run(pick(0, 25));
    }
  }

  private void letHoursPass() {
    rig.time = rig.time.plusHours(random.nextInt(12));
    story.add("it is " + rig.time);
  }

  private void backUp() throws Exception {
    assertThat(send("GET", "backup", "").statusCode()).isEqualTo(200);
  }

  private void requireLitOnlyWhenItShouldBe() throws Exception {
    // Every signal, stream and fade ends in this time.
    run(7000);
    Config config = rig.store.inForce();
    boolean darkNight =
        config.night().stream()
            .anyMatch(night -> night.covers(rig.time.toLocalTime()) && night.brightness() == 0);
    boolean woken = (Boolean) state().get("woken");
    if (!config.isTrue(Key.SHOW_ON) || config.light().brightness() == 0 || (darkNight && !woken)) {
      assertThat(leds.areLit()).as("lit although it should be dark").isFalse();
      send("POST", "commands/wake", "");
    }
    send("POST", "commands/play", "{'text': 'OO\\nOO', 'rule': 'Life', 'generations': 9999}");
    send("POST", "commands/pause", "");
    run(2000);
    assertThat(leds.areLit()).as("lit, in the state %s", state()).isTrue();
    send("POST", "commands/resume", "");
  }

  private void requireABackupThatRestores() throws Exception {
    HttpResponse<byte[]> backup = send("GET", "backup", "");
    assertThat(backup.statusCode()).isEqualTo(200);
    Path copy = Files.createTempDirectory(restored, "wall");
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(backup.body()))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (!entry.isDirectory()) {
          write(copy.resolve(entry.getName()), new String(zip.readAllBytes(), UTF_8));
        }
      }
    }
    assertThat(copy.resolve("pongway.toml")).content().doesNotContain("hush-hush");
    Config wall = rig.store.current();
    Config back = ConfigFile.find(copy.resolve("pongway.toml")).read(Map.of());
    Map<Key, Object> settings = back.publicSettings();
    settings.remove(Key.MQTT_ID);
    assertThat(settings).isEqualTo(wall.publicSettings());
    assertThat(back.showNames()).isEqualTo(wall.showNames());
    assertThat(back.showSettings()).isEqualTo(wall.showSettings());
    assertThat(seedsIn(copy)).isEqualTo(seedsIn(folder));
  }

  private static Map<String, String> seedsIn(Path home) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.list(Files.createDirectories(home.resolve("seeds")))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        texts.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return texts;
  }

  private Map<String, Object> state() throws Exception {
    return Json.readObject(send("GET", "state", "").body());
  }

  /** A refusal is a fine answer, but a 500 is a bug. */
  private HttpResponse<byte[]> send(String method, String route, String json) throws Exception {
    HttpResponse<byte[]> answer =
        HTTP.send(
            HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/" + route))
                .method(method, HttpRequest.BodyPublishers.ofString(json.replace('\'', '"')))
                .build(),
            HttpResponse.BodyHandlers.ofByteArray());
    story.add("%s %s %.90s: %d".formatted(method, route, json, answer.statusCode()));
    assertThat(answer.statusCode()).as(() -> new String(answer.body(), UTF_8)).isLessThan(500);
    return answer;
  }

  private void run(long millis) {
    if (millis > 0) {
      story.add(millis + " ms pass, from " + rig.now / MS);
      rig.run(millis);
    }
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
