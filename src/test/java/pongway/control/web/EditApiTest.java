package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pongway.config.keys.Key;
import pongway.control.Json;
import pongway.service.RunningWall;

/** The routes that the show screen edits with. */
class EditApiTest {
  @TempDir Path folder;
  private final HttpClient client = HttpClient.newHttpClient();
  private RunningWall wall;

  @BeforeEach
  void start() throws IOException {
    wall = new RunningWall(folder, () -> 0);
  }

  @AfterEach
  void stop() {
    wall.close();
  }

  /** The status and the body, with ' for " both ways. */
  private String ask(String method, String route, String body) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + wall.port + "/api/" + route))
            .method(method, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
            .build();
    HttpResponse<String> answer =
        client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    return answer.statusCode() + " " + answer.body().replace('"', '\'');
  }

  private String edit(String body) {
    return ask("POST", "edit", body);
  }

  @Test
  void anEditReachesTheOrdinaryKeyWhileAShowThatSetsItIsInForce() {
    ask("PATCH", "settings", "{'shows.party.playlist':['soup'],'show.use':'party'}");
    assertThat(edit("{'set':{'show.playlist':['glider']}}"))
        .contains("'show.playlist':['glider']", "'shows.party.playlist':['soup']");
  }

  @Test
  void aStaleEditChangesNothing() {
    edit("{'set':{'show.playlist':[{'seed':'glider','look':'ember','generations':9}]}}");
    assertThat(edit("{'if':{'show.playlist':[]},'set':{'show.playlist':['soup']}}"))
        .startsWith("412");
    assertThat(edit("{'if':{'shows':['party']},'set':{'shows.party.fade':'off'}}"))
        .startsWith("412");
    assertThat(
            edit(
                "{'if':{'show.playlist':[{'generations':9,'seed':'glider','look':'ember'}],'show.use':null,'shows':[]},'set':{'show.shuffle':true}}"))
        .startsWith("200");
  }

  @Test
  void twoClientsThatAddAtOnceLoseNothing() {
    Stream.of("a", "b")
        .map(
            phone ->
                CompletableFuture.runAsync(
                    () -> IntStream.range(0, 10).forEach(n -> add(phone + n)),
                    task -> new Thread(task).start()))
        .toList()
        .forEach(CompletableFuture::join);
    assertThat(wall.store.current().entries()).hasSize(20).doesNotHaveDuplicates();
  }

  private void add(String seed) {
    String answer;
    do {
      List<String> seen = wall.store.current().texts(Key.SHOW_PLAYLIST);
      List<String> longer = Stream.concat(seen.stream(), Stream.of(seed)).toList();
      answer =
          edit(
              Json.write(
                  Map.of(
                      "if",
                      Map.of("show.playlist", seen),
                      "set",
                      Map.of("show.playlist", longer))));
    } while (answer.startsWith("412"));
  }

  @Test
  void badEditsAreRefused() {
    assertThat(edit("{'show.shuffle':true}")).startsWith("400");
    assertThat(edit("{'iff':{},'set':{}}")).startsWith("400");
    assertThat(edit("{'set':{'light.brightness':101}}")).startsWith("400");
    assertThat(edit("{'set':{'web.port':1}}")).startsWith("403");
  }

  private void write(String toml) throws IOException {
    Files.writeString(wall.store.current().file(), "[web]\nport = " + wall.port + "\n\n" + toml);
    wall.store.reload();
  }

  /** The saved file, below the lines that {@link #write} adds. */
  private String saved() throws IOException {
    wall.store.save();
    assertThat(wall.store.problem()).isEmpty();
    return Files.readString(wall.store.current().file()).split("\n\n", 2)[1];
  }

  @Test
  void aLooksColoursCanBeSetAndReadButNeverItsPicture() throws IOException {
    write("[looks.Mine]\nbackground = 'secret.png'\n");
    assertThat(ask("PATCH", "settings", "{'looks.mine.alive':'red'}"))
        .contains("'looks.Mine.alive':'#ff0000'")
        .doesNotContain("looks.Mine.background");
    assertThat(edit("{'if':{'looks.Mine.alive':null},'set':{}}")).startsWith("412");
    assertThat(edit("{'if':{'looks.Mine.alive':'#ff0000'},'set':{}}")).startsWith("200");
    assertThat(edit("{'set':{'looks.mine.background':null}}")).startsWith("403");
    assertThat(edit("{'set':{'looks.new':{'background_image':'a.png'}}}")).startsWith("403");
    assertThat(edit("{'set':{'looks.new':{},'show.looks':['new']}}")).startsWith("400");
  }

  @Test
  void aLookIsRemovedOnlyWithItsLastUseAndCanBePutBack() throws IOException {
    String toml = "[looks.mine]\nalive = \"#ff0000\"\n\n[shows.a]\nlooks = [\"mine\"]\n";
    String remove = "{'set':{'looks.mine':null,'shows.a.looks':null}}";
    write(toml);
    assertThat(edit("{'set':{'looks.mine':null}}"))
        .startsWith("400")
        .contains("be removed while shows.a.looks uses it");
    assertThat(edit(remove)).startsWith("200").doesNotContain("mine");
    edit("{'set':{'looks.mine.alive':'red','shows.a.looks':['mine']}}");
    assertThat(saved()).isEqualTo(toml);
    edit(remove);
    assertThat(saved()).doesNotContain("mine");
  }

  @Test
  void showsMoveWithTheirCommentsAndAllElseStays() throws IOException {
    String a =
        "# Fridays\n[shows.a] # loud\ndays = [\n  'fri', # [only]\n]\n\nfade = false\n# to = 1\n";
    String b = "# Cues\n[ shows . 'b b' ]\n[[shows.\"b b\".playlist]]\nseed = 'glider'";
    String between = "\n# Between\n\n[light]\n# brightness = 30\n";
    write(a + between + b);
    assertThat(edit("{'order':['b b','a']}")).contains("'shows':['b b','a']");
    assertThat(saved()).isEqualTo(b + "\n" + between + a);
  }

  @Test
  void aRemovedShowIsPutBackInItsOldPlace() throws IOException {
    write("[shows.a]\n\n[shows.b]\n");
    edit("{'set':{'shows.a':null}}");
    saved();
    assertThat(edit("{'set':{'shows.a.fade':'off'},'order':['a','b']}"))
        .contains("'shows':['a','b']");
    assertThat(saved()).containsSubsequence("[shows.a]", "off", "[shows.b]");
  }

  @Test
  void anOrderThatIsStaleOrCantBeWrittenChangesNothing() throws IOException {
    String toml = "[shows]\na.fade = 'off'\n[shows.b]\n[shows.c]\n";
    write(toml);
    for (String order : List.of("['c','b']", "['a','b','b']", "['a','b','c','d']")) {
      assertThat(edit("{'set':{'fade.mode':'off'},'order':" + order + "}")).startsWith("412");
    }
    assertThat(edit("{'order':'a'}")).startsWith("400");
    assertThat(edit("{'order':['b','a','c']}")).startsWith("400").contains(":5: ", "[shows.a]");
    assertThat(saved()).isEqualTo(toml);
    assertThat(edit("{'order':['a','c','b']}")).contains("'shows':['a','c','b']");
  }

  @Test
  void everydayCanBeChosenWhileAShowIsDue() throws IOException {
    write("[shows.a]\ndays = 'mon-sun'\n[shows.b]\ndates = 'May'\n");
    assertThat(edit("{'set':{'show.use':false}}"))
        .contains("'show':null", "'show.use':false", "'overlaps':{'b':'a'}");
    assertThat(saved()).contains("use = false");
    assertThat(edit("{'if':{'show.use':false},'set':{'show.use':null}}")).contains("'show':'a'");
  }

  @Test
  void aBadSeedsFaultComesInPartsWithNoFolder() throws IOException {
    Path bad = Files.createDirectories(folder.resolve("seeds")).resolve("bad: 1.txt");
    Files.writeString(bad, "\nprose");
    String parts = "'problem':'\\'prose\\' is not part of a pattern";
    String place = "'file':'bad: 1.txt','line':2}";
    edit("{'set':{'show.playlist':['bad: 1','gone']}}");
    assertThat(ask("POST", "commands/play", "{'seed':'bad: 1'}"))
        .contains("400 {'error':'" + bad + ":2: ", parts, place);
    assertThat(ask("GET", "seeds?all=true", "")).contains(parts, place);
    assertThat(ask("GET", "playlist", ""))
        .contains(parts, place, "'problem':'There is no seed \\'gone\\'; try ");
    assertThat(ask("POST", "inspect", "{'text':'\\nprose'}"))
        .contains("'error':'drawing:2: ", parts, "'line':2}")
        .doesNotContain("'file'");
  }

  @Test
  void noticesAndTheWallsOwnProblemsComeInPartsToo() throws IOException {
    assertThat(ask("POST", "inspect", "{'text':'!shuffle: no\\nOO'}"))
        .contains("'notice':'drawing:1: passing over", "'problem':'Passing over", "'line':1}");
    assertThat(ask("GET", "nothing", "")).contains("'error':'there is no route", "Reload the page");
    write("[fade]\nmode = 3\n");
    assertThat(ask("GET", "state", ""))
        .contains("'problem':'fade.mode can't be 3", "as it was','file':'pongway.toml','line':5}]");
  }

  @Test
  void aKeyThatIsSetToItsDefaultCountsAsWritten() {
    edit("{'set':{'board.rule':'Life'}}");
    assertThat(ask("GET", "written", ""))
        .contains("'board.rule'")
        .doesNotContain("show.rules", "web.port");
  }

  @Test
  void everyRuleHasAPictureWithLiveCellsAndTheOwnersOwnAreListed() {
    edit("{'set':{'shows.party.rules':['B35/S236']}}");
    assertThat(ask("GET", "rules", "")).contains("'name':'Star Wars'", "'name':'B35/S236'");
    assertThat(RuleSamples.of(wall.store.current()))
        .allSatisfy(
            sample ->
                assertThat(((Map<?, ?>) sample).get("states").toString())
                    .as(sample.toString())
                    .contains("1"));
  }
}
