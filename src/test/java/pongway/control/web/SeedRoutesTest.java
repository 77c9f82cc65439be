package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import pongway.Log;
import pongway.service.RunningWall;

class SeedRoutesTest {
  private static final String RESTING = "'text':'x = 2, y = 1, rule = /2/3 AB!'";

  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private RunningWall wall;

  @BeforeEach
  void start() throws IOException {
    wall = new RunningWall(folder, () -> 0);
  }

  @AfterEach
  void stop() throws IOException {
    wall.close();
  }

  /** The status and the body, with ' for " both ways. */
  private String post(String route, String fields) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + wall.port + "/api/" + route))
            .POST(HttpRequest.BodyPublishers.ofString("{" + fields.replace('\'', '"') + "}"))
            .build();
    HttpResponse<String> answer =
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    return answer.statusCode() + " " + answer.body().replace('"', '\'');
  }

  @Test
  void inspectGivesStatesOnlyUnderAGenerationsRule() throws Exception {
    assertThat(post("inspect", RESTING))
        .contains("[0,0,0,0,0,1,2,0,0,0,0,0]", "'.....O......'", "'own_rule':'B2/S/C3'");
    assertThat(post("inspect", "'text':'2o!'")).startsWith("200").doesNotContain("states");
  }

  @Test
  void inspectGivesATopologysEdgesOnlyOnABoardOfItsSize() throws Exception {
    assertThat(post("inspect", "'text':'x = 3, y = 1, rule = B3/S23:P12,12\\n3o!'"))
        .contains("'own_edges':'dead'");
    assertThat(post("inspect", "'text':'x = 3, y = 1, rule = B3/S23:P20,20\\n3o!'"))
        .startsWith("200")
        .doesNotContain("own_edges");
  }

  @Test
  void aLargeArrayKeepsItsPlaceWhenItsPadIsRedrawn() throws Exception {
    String row = "{1,1" + ",0".repeat(18) + "}";
    String dead = "[" + "0,".repeat(31) + "0]";
    String pad = "[" + (dead + ",").repeat(6) + "[0,0,0,0,0,0,1,1,%s" + ",0".repeat(23) + "]";
    pad += ("," + dead).repeat(6) + "]";
    assertThat(post("inspect", "'pad':true,'text':'" + row + "'")).contains(pad.formatted(0));
    assertThat(post("redraw", "'text':'" + row + "','states':" + pad.formatted(1)))
        .isEqualTo("200 {'text':'" + row.replace("1,0", "1,1") + "'}");
  }

  @Test
  void redrawNeverDropsARestingCell() throws Exception {
    assertThat(post("redraw", RESTING + ",'states':[[1,2,2]]"))
        .isEqualTo("200 {'text':'x = 3, y = 1, rule = /2/3 A2B!'}");
    assertThat(post("redraw", RESTING + ",'rows':['O.O']"))
        .startsWith("409")
        .contains("resting cells");
    assertThat(post("redraw", RESTING + ",'states':[[1,3]]")).startsWith("409");
    for (String bad :
        List.of("[]", "[[1],[1,2]]", "[[256]]", "[[-1]]", "[[1.5]]", "['O']", "[[null]]")) {
      assertThat(post("redraw", RESTING + ",'states':" + bad)).startsWith("400");
    }
  }
}
