package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;
import static pongway.Fixtures.freePort;
import static pongway.Fixtures.store;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pongway.Log;
import pongway.config.ConfigStore;
import pongway.control.Controls;

class UnexpectedErrorTest {
  @RegisterExtension final Log log = new Log();

  static Stream<Throwable> bugs() {
    return Stream.of(new IllegalStateException(), new StackOverflowError());
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void aBugWithNoMessageIsLoggedAndAnsweredWithASentence(Throwable bug, @TempDir Path folder)
      throws Exception {
    int port = freePort();
    ConfigStore store = store(folder, "web.port = " + port, () -> 0);
    Controls controls = mock(Controls.class);
    when(controls.state()).thenThrow(bug);
    WebServer web = new WebServer(controls, store, () -> 0);
    web.follow(store.current());
    try {
      URI state = URI.create("http://127.0.0.1:" + port + "/api/state");
      HttpResponse<String> answer =
          HttpClient.newHttpClient()
              .send(HttpRequest.newBuilder(state).build(), HttpResponse.BodyHandlers.ofString());
      assertThat(answer.statusCode()).isEqualTo(500);
      assertThat(answer.body()).contains("something went wrong", "journalctl");
      assertThat(log.linesWith("met a bug")).hasSize(1);
    } finally {
      web.stop();
    }
  }
}
