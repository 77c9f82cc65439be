package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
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
