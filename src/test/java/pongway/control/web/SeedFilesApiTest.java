package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.Log;
import pongway.control.Json;
import pongway.io.Text;
import pongway.service.RunningWall;

class SeedFilesApiTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final HttpClient client = HttpClient.newHttpClient();
  private RunningWall wall;

  @BeforeEach
  void start() throws IOException {
    write(folder.resolve("seeds/broken-glider.txt"), "typo");
    wall = new RunningWall(folder, () -> 0);
  }

  @AfterEach
  void stop() throws IOException {
    wall.close();
  }

  private HttpResponse<String> ask(String method, String route, String body, String... header)
      throws Exception {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + wall.port + "/api/" + route))
            .method(method, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')));
    if (header.length > 0) {
      request.headers(header);
    }
    return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  private static Map<String, Object> json(HttpResponse<String> answer) {
    return Json.readObject(answer.body().getBytes(UTF_8));
  }

  @Test
  void aReplaceAndADeleteCanBeUndoneByTheIdInTheAnswer() throws Exception {
    Object replaced = json(ask("PUT", "seeds/blinker", "{'text':'2o$2o!'}")).get("trash");
    Object deleted = json(ask("DELETE", "seeds/blinker", "")).get("trash");
    assertThat(ask("GET", "trash", "").body())
        .containsSubsequence("" + deleted, "" + replaced)
        .contains("\"name\":\"blinker\"", "\"time\":");
    assertThat(json(ask("GET", "trash/" + deleted, "")))
        .containsEntry("pattern", List.of("OO", "OO"))
        .containsKeys("board", "rule");
    assertThat(ask("GET", "trash/1-2-3", "").statusCode()).isEqualTo(404);
    assertThat(json(ask("POST", "trash/" + deleted, ""))).isEqualTo(Map.of("name", "blinker"));
    assertThat(json(ask("POST", "trash/" + replaced, ""))).containsKey("trash");
    assertThat(ask("POST", "trash/" + replaced, "").statusCode()).isEqualTo(404);
    assertThat(json(ask("GET", "seeds/blinker", ""))).isEqualTo(Map.of("text", "3o!"));
  }

  private Object keep(String body) throws Exception {
    return json(ask("POST", "commands/keep", body)).get("name");
  }

  @Test
  void keepingNeverReplacesASeedNorMakesASecondCopyNorLengthensAName() throws Exception {
    ask("POST", "commands/play", "{'seed':'blinker'}");
    await().until(() -> wall.state().caption().name().equals("blinker"));
    assertThat(keep("")).isEqualTo("blinker-at-0");
    ask("POST", "commands/touch", "{'cells':[[0,0]]}");
    assertThat(List.of(keep(""), keep("{}"))).containsOnly("blinker-at-0-2");
    assertThat(keep("{'start':true}")).isEqualTo("blinker-at-0");

    ask("POST", "commands/play", "{'seed':'blinker-at-0-2'}");
    await().until(() -> wall.state().caption().name().equals("blinker-at-0-2"));
    assertThat(wall.state().caption().board().alive(0, 0)).isTrue();
    for (int half = 0; half < 3; half++) {
      ask("POST", "commands/step", "");
    }
    assertThat(json(ask("POST", "commands/keep", "")))
        .containsEntry("name", "blinker-at-1")
        .containsEntry("generation", 1)
        .containsEntry("halfway", true);

    ask("POST", "commands/touch", "{'cells':[[5,4],[5,5],[5,6]],'alive':false}");
    assertThat(ask("POST", "commands/keep", "").statusCode()).isEqualTo(409);
    assertThat(ask("POST", "commands/keep", "{'start':'yes'}").statusCode()).isEqualTo(400);

    ask("POST", "commands/play", "{'seed':'glider'}");
    await().until(() -> wall.state().caption().name().equals("glider"));
    assertThat(keep("{'start':true,'last':'blinker-at-0-2'}")).isEqualTo("blinker-at-0-2");
    assertThat(ask("POST", "commands/keep", "{'last':'toad'}").statusCode()).isEqualTo(409);
  }

  @Test
  void aTextCanBeHadAsRle() throws Exception {
    assertThat(json(ask("POST", "inspect", "{'text':'{{1,1},{1,1}}','rle':true}")))
        .containsEntry("rle", "x = 12, y = 12, rule = B3/S23:T12,12\n5$5b2o$5b2o!\n");
    assertThat(
            json(
                ask("POST", "inspect", "{'text':'// rule: Star Wars\\n{{1,3},{0,0}}','rle':true}")))
        .containsEntry("rle", "x = 12, y = 12, rule = 345/2/4:T12,12\n5$5.AC!\n");
  }

  @Test
  void theLargestSeedCanBeSavedAndRedrawnHoweverItIsEscaped() throws Exception {
    String pattern = "x = 2, y = 1, rule = /2/256\nAB!\n";
    String text = "#C " + "<".repeat(Text.MAX_BYTES - pattern.length() - 4) + "\n" + pattern;
    String field = "'text':'" + text.replace("<", "\\u003c").replace("\n", "\\n") + "'";
    assertThat(ask("PUT", "seeds/big", "{" + field + "}").statusCode()).isEqualTo(200);
    assertThat(json(ask("GET", "seeds/big", "")).get("text")).isEqualTo(text);

    String states = nCopies(256, nCopies(256, 255)).toString();
    HttpResponse<String> redrawn = ask("POST", "redraw", "{" + field + ",'states':" + states + "}");
    assertThat(redrawn.statusCode()).isEqualTo(200);
    assertThat(redrawn.body()).contains("x = 256, y = 256");
  }

  @ParameterizedTest
  @CsvSource({"a, 1", "\u00e9, 2"})
  void aTextOverOneMegabyteIsNotSaved(String letter, int bytes) throws Exception {
    String text = "oo!" + letter.repeat(Text.MAX_BYTES / bytes - 1);
    HttpResponse<String> answer = ask("PUT", "seeds/big", "{'text':'" + text + "'}");
    assertThat(answer.statusCode()).isEqualTo(413);
    assertThat(answer.body()).contains("the text is over the limit of 1 MB");
    assertThat(folder.resolve("seeds/big.txt")).doesNotExist();
  }

  @Test
  void aNewNameLosesTheSpacesAtItsEnds() throws Exception {
    assertThat(json(ask("PUT", "seeds/%20boat%20", "{'text':'3o!'}")))
        .containsEntry("name", "boat");
    assertThat(folder.resolve("seeds/boat.txt")).exists();
    assertThat(json(ask("PATCH", "seeds/boat", "{'name':' ship '}"))).containsEntry("name", "ship");
    assertThat(folder.resolve("seeds/ship.txt")).exists();
  }

  @Test
  void aFileWithSpacesAtTheEndsOfItsNameCanBeInAPlaylistAndBeRenamed() throws Exception {
    write(folder.resolve("seeds/ boat .txt"), "3o!");
    assertThat(ask("GET", "seeds/boat", "").statusCode()).isEqualTo(200);
    ask("PATCH", "settings", "{'show.playlist':[' boat ']}");
    assertThat(ask("GET", "playlist", "").body()).isEqualTo("[{\"name\":\"boat\"}]");
    ask("PATCH", "seeds/%20boat%20", "{'name':'ship'}");
    assertThat(ask("GET", "playlist", "").body()).isEqualTo("[{\"name\":\"ship\"}]");
  }

  @Test
  void aNewSeedIsNamedWithoutItsExtension() throws Exception {
    assertThat(json(ask("PUT", "seeds/foo.rle", "{'text':'3o!'}")))
        .containsEntry("name", "foo")
        .doesNotContainKey("trash");
    assertThat(folder.resolve("seeds/foo.rle")).hasContent("3o!");
  }

  @Test
  void anOversizedFileGoesToTheTrashWhateverTheTag() throws Exception {
    Path file = Files.write(folder.resolve("seeds/huge.rle"), new byte[2 << 20]);
    Object id = json(ask("DELETE", "seeds/huge", "", "If-Match", "\"any\"")).get("trash");
    assertThat(file).doesNotExist();
    ask("POST", "trash/" + id, "");
    assertThat(file).hasSize(2 << 20);
  }

  @Test
  void aFileThatIsNotUtf8IsLossyAndItsTagFollowsItsBytes() throws Exception {
    Path file = Files.write(folder.resolve("seeds/old.rle"), new byte[] {'!', (byte) 0xf6});
    HttpResponse<String> answer = ask("GET", "seeds/old", "");
    assertThat(json(answer)).containsEntry("lossy", true);
    Files.write(file, new byte[] {'!', (byte) 0xfc});
    String tag = answer.headers().firstValue("ETag").orElseThrow();
    assertThat(ask("DELETE", "seeds/old", "", "If-Match", tag).statusCode()).isEqualTo(412);
  }

  @ParameterizedTest
  @CsvSource({
    "limit=1,2",
    "all=true&offset=9,3",
    "q=glider,1",
    "q=glider&all=true&limit=0,2",
    "q=zebra,0"
  })
  void theTotalCountsEveryPage(String query, String total) throws Exception {
    assertThat(ask("GET", "seeds?" + query, "").headers().firstValue("X-Total-Count"))
        .contains(total);
  }
}
