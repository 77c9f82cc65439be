package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.write;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.CookieManager;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.Log;
import pongway.config.keys.Key;
import pongway.control.Json;
import pongway.io.Text;
import pongway.service.RunningWall;

class ApiTest {
  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final AtomicLong now = new AtomicLong();
  private final List<Socket> sockets = new ArrayList<>();
  private RunningWall wall;

  @BeforeEach
  void start() throws IOException {
    wall = new RunningWall(folder, now::get);
  }

  @AfterEach
  void stop() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    wall.close();
  }

  private Socket send(String text) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), wall.port);
    sockets.add(socket);
    socket.setSoTimeout(30_000);
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }

  /** The status and the body, with ' for " both ways. */
  private String ask(String request, String body, String... headers) throws IOException {
    String head =
        String.join("\r\n", headers.length > 0 ? headers : new String[] {"Host: localhost"});
    Socket socket =
        send(
            request
                + " HTTP/1.0\r\n"
                + head
                + "\r\nContent-Length: "
                + body.length()
                + "\r\n\r\n"
                + body.replace('\'', '"'));
    String answer = new String(socket.getInputStream().readAllBytes(), UTF_8);
    return answer.substring(9, 13)
        + answer.substring(answer.indexOf("\r\n\r\n") + 4).replace('"', '\'');
  }

  private void expectState(String... parts) {
    await().untilAsserted(() -> assertThat(ask("GET /api/state", "")).contains(parts));
  }

  @Test
  void commandsMoveTheShow() throws IOException {
    expectState(
        "200 {'seed':'glider','generation':0",
        "'paused':false",
        "'saved':true",
        "'fade.mode':'off'");
    ask("POST /api/commands/next", "");
    expectState("'seed':'blinker'");
    ask("POST /api/commands/step", "");
    ask("POST /api/commands/step", "");
    expectState("'generation':1", "'paused':true");
    ask("POST /api/commands/restart", "");
    ask("POST /api/commands/resume", "");
    expectState("'generation':0", "'paused':false");
    ask("POST /api/commands/play", "{'text':'12o!'}");
    expectState("'OOOOOOOOOOOO'");
    ask("POST /api/commands/play", "{'seed':'soup:1'}");
    expectState("'seed':'soup:1'");
  }

  @Test
  void playTakesACuesKeysAndIgnoresOthers() throws IOException {
    ask("POST /api/commands/play", "{'seed':'blinker','look':'ember','fade':null,'note':1}");
    expectState("'seed':'blinker'", "'look':'ember'", "'population':3");
    ask("POST /api/commands/play", "{'text':'2o!','rule':'/2/3','edges':'dead'}");
    expectState("'seed':'drawing'", "'edges':'dead'", "'rule_name':'Brian's Brain'");
  }

  @Test
  void aLookAloneRecoloursThisPlayingAndNoLaterOne() throws IOException {
    ask("POST /api/commands/step", "");
    ask("POST /api/commands/step", "");
    ask("POST /api/commands/touch", "{'cells':[[6,0]]}");
    ask("POST /api/commands/play", "{'look':'opal'}");
    ask("PATCH /api/settings", "{'fade.mode':'crossfade'}");
    expectState("'look':'opal'", "'generation':1", "'population':6", "'paused':true");
    ask("POST /api/commands/play", "{'seed':'glider'}");
    expectState("'look':'classic'", "'generation':0");
  }

  @Test
  void anAnswerNamesTheFieldsThatWereNotUsed() throws IOException {
    assertThat(ask("POST /api/commands/play", "{'seed':'blinker','generation':5,'x':1}"))
        .startsWith("200 {'seed':'blinker'")
        .endsWith("'ignored':['generation','x']}");
    assertThat(ask("POST /api/commands/play", "{'seed':'blinker','generations':5,'look':null}"))
        .startsWith("200")
        .doesNotContain("ignored");
    assertThat(ask("POST /api/inspect", "{'text':'o!','rule':'B2/S'}"))
        .endsWith("'ignored':['rule']}");
    assertThat(ask("POST /api/redraw", "{'text':'o!','rows':['OO'],'or_copy':true,'copy':1}"))
        .endsWith("'ignored':['copy']}");
    assertThat(ask("PATCH /api/settings", "{'fade.mode':'off'}")).doesNotContain("ignored");
    assertThat(ask("POST /api/commands/signal", "{'color':'red','second':3}"))
        .startsWith("400")
        .contains("this one has \\'second\\'");
  }

  @Test
  void aSignalCoversTheShow() throws IOException {
    expectState("'source':'show'", "'sender':null");
    assertThat(ask("POST /api/commands/signal", "{'color':'red','seconds':300}")).startsWith("200");
    expectState("'source':'signal'");
  }

  @Test
  void sleepEndsAWakeAndTheStateGivesTheRealBrightness() throws IOException {
    ask("PATCH /api/settings", "{'light.brightness':40,'night.from':'00:00','night.to':'24:00'}");
    ask("POST /api/commands/wake", "");
    expectState("'woken':true", "'brightness':40");
    ask("POST /api/commands/sleep", "");
    expectState("'woken':false", "'dark':'night'");
    assertThat(ask("POST /api/commands/touch", "{'cells':[[0,0]]}")).startsWith("409 {'error':");
    ask("PATCH /api/settings", "{'night.brightness':2}");
    expectState("'brightness':2,", "'light.brightness':40");
  }

  @Test
  void settingsApplyAreSavedAndCanBeUnset() throws IOException {
    assertThat(ask("PATCH /api/settings", "{'light.brightness':7,'fade.mode':null}"))
        .contains("'light.brightness':7", "'fade.mode':'half-generation'");
    now.addAndGet(2000 * MS);
    await()
        .untilAsserted(
            () ->
                assertThat(folder.resolve("pongway.toml"))
                    .content()
                    .contains("brightness = 7")
                    .doesNotContain("mode"));
  }

  @Test
  void aSeedIsSavedShownListedAndDeleted() throws IOException {
    assertThat(ask("POST /api/inspect", "{'text':'2o$2o!'}"))
        .contains("'pattern':['OO','OO']", "'fate':{'kind':'still','settles_at':0,'period':1}");
    assertThat(ask("PUT /api/seeds/my%20block", "{'text':'2o$2o!'}")).startsWith("200");
    assertThat(folder.resolve("seeds/my block.txt")).hasContent("2o$2o!");
    expectState("'seed':'my block'");
    assertThat(ask("GET /api/seeds/my%20block", "")).isEqualTo("200 {'text':'2o$2o!'}");
    assertThat(ask("GET /api/seeds", "")).contains("'name':'glider'", "'name':'my block'");
    assertThat(ask("DELETE /api/seeds/my%20block", "")).startsWith("200");
    assertThat(folder.resolve("seeds/my block.txt")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          PATCH /api/settings | {'light.max_milliamps':9000} | 403
          PATCH /api/settings | {'show.seed_folder':'elsewhere'} | 403
          PATCH /api/settings | {'colors.background_image':'a.png'} | 403
          PATCH /api/settings | {'colors.background':'a.png'} | 403
          PATCH /api/settings | {'web.password':'mine'} | 403
          PATCH /api/settings | {'show.playlist':['../pongway.toml']} | 400
          PATCH /api/settings | {'light.brightness':5,'fade.mode':7} | 400
          PATCH /api/settings | [] | 400
          PATCH /api/settings | {'show.playlist':[{'seed':'a','look':'none'}]} | 400
          PATCH /api/settings | {'show.playlist':[null]} | 400
          PATCH /api/settings | {'show.stay':{'seed':'../a'}} | 400
          PATCH /api/settings | {'a | 400
          GET /api/seeds/..%2Fpongway.toml | `` | 400
          PUT /api/seeds/..%2Fx | {'text':'o!'} | 400
          PUT /api/seeds/glider | {'text':'prose'} | 400
          PUT /api/seeds/glider | {'text':'300o!'} | 400
          POST /api/commands/play | {'seed':'seeds/glider.rle'} | 400
          POST /api/commands/play | {'seed':'pom.xml'} | 400
          POST /api/commands/play | {'seed':'glider','generations':'many'} | 400
          POST /api/commands/play | {'text':'o!','fade':'wobble'} | 400
          POST /api/commands/play | {'seed':'blinker','look':'none'} | 400
          POST /api/commands/play | {'look':'none'} | 400

          POST /api/commands/touch | {} | 400
          POST /api/commands/touch | {'cells':[]} | 400
          POST /api/commands/touch | {'cells':[1,2]} | 400
          POST /api/commands/touch | {'cells':[null]} | 400
          POST /api/commands/touch | {'cells':[[1,2,3]]} | 400
          POST /api/commands/touch | {'cells':[[1.5,2]]} | 400
          POST /api/commands/touch | {'cells':[['1',2]]} | 400
          POST /api/commands/touch | {'cells':[[4294967297,2]]} | 400
          POST /api/commands/touch | {'cells':[[1,2],[12,0]]} | 400
          POST /api/commands/touch | {'cells':[[1,2]],'alive':'no'} | 400
          POST /api/commands/touch | {'cells':[[1,2]],'color':'mud'} | 400
          POST /api/commands/touch | {'cells':[[1,2]],'colour':'red'} | 400
          POST /api/commands/signal | {} | 400
          POST /api/commands/signal | {'color':'red','seconds':301} | 400
          POST /api/commands/signal | {'seed':'seeds/glider.rle'} | 400
          POST /api/commands/dance | `` | 404
          GET /api/commands/next | `` | 405
          GET /api/seeds?limit=-1 | `` | 400
          DELETE /api/seeds/none | `` | 404
          GET /../Routes.class | `` | 400
          GET /a/../../page/app.js | `` | 400
          GET /a/..%2Fapp.js | `` | 404
          GET /a/../app.js | `` | 404
          GET /api/seeds/%zz | `` | 400
          GET /api/seeds?q=%zz | `` | 400
          GET /api/seeds/sub/glider | `` | 400
          DANCE /api/state | `` | 405
          """)
  void aBadRequestGetsAReasonAndChangesNothing(String request, String body, String status)
      throws IOException {
    // The state has no current until the first frame has reached the LEDs.
    await().pollDelay(Duration.ZERO).until(() -> wall.state().milliamps() > 0);
    String before = everything();
    assertThat(ask(request, body)).startsWith(status + " {'error':'");
    assertThat(everything()).isEqualTo(before);
  }

  private String everything() throws IOException {
    return ask("GET /api/state", "").replaceFirst("'time':'[^']*'", "") + ask("GET /api/seeds", "");
  }

  @Test
  void aBodyOverEightMegabytesIsRefused() throws IOException {
    String full = "{'text':'o!'}" + " ".repeat(8 * Text.MAX_BYTES - 13);
    assertThat(ask("POST /api/inspect", full)).startsWith("200");
    assertThat(ask("POST /api/inspect", full + " ")).startsWith("413");
    assertThat(ask("POST /api/inspect", full + " ".repeat(4_000_000))).startsWith("413");
  }

  @Test
  void otherSitesAndForeignNamesAreRefused() throws IOException {
    assertThat(ask("GET /", "", "Host: localhost:80", "Origin: http://localhost:80"))
        .startsWith("200 <!doctype");
    assertThat(ask("GET /", "", "Host: localhost:80", "Origin: http://localhost:81"))
        .startsWith("403");
    assertThat(ask("GET /", "", "Host: localhost", "Origin: null")).startsWith("403");
    assertThat(ask("GET /", "", "Host: localhost.example", "Origin: http://localhost.example"))
        .startsWith("403");
  }

  @Test
  void aPasswordGuardsEveryRouteAndIsNeverShown() throws IOException {
    wall.store.change(Map.of(Key.WEB_PASSWORD, "pä:ss"));
    Function<String, String> basic =
        login ->
            "Authorization: Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8));
    for (String route : List.of("/api/seeds", "/api/looks", "/api/state", "/api/frames")) {
      assertThat(ask("GET " + route, "")).startsWith("401");
    }
    assertThat(ask("GET /api/state", "", "Host: wall.example", basic.apply("anyone:pä:ss")))
        .startsWith("200")
        .doesNotContain("pä");
    assertThat(ask("GET /api/state", "", basic.apply("anyone:pä"))).startsWith("401");
  }

  @Test
  void guessesFromOneAddressQueueUpAndAreThenRefused() throws IOException {
    Guard.Throttle throttle = new Guard.Throttle();
    InetAddress guesser = InetAddress.getByName("127.0.0.2");
    assertThat(LongStream.range(0, 5).map(n -> throttle.delayMs(guesser, false, 0)))
        .containsExactly(500L, 1000L, 1500L, 2000L, 2500L);
    assertThatThrownBy(() -> throttle.delayMs(guesser, true, 0)).hasMessageContaining("too many");
    assertThat(throttle.delayMs(InetAddress.getByName("127.0.0.3"), true, 0)).isZero();
    assertThat(throttle.delayMs(guesser, true, 2500)).isZero();
  }

  @Test
  void framesAreStreamedToNoMoreThanTheCap() throws IOException {
    for (int n = 0; n < FrameFeed.OWNER_PLACES; n++) {
      Socket socket = send("GET /api/frames HTTP/1.0\r\nHost: localhost\r\n\r\n");
      String event =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
              .lines()
              .filter(line -> line.startsWith("data: "))
              .findFirst()
              .orElseThrow();
      Map<String, Object> frame = Json.readObject(event.substring(6).getBytes(UTF_8));
      assertThat(frame)
          .contains(
              entry("width", 12),
              entry("height", 12),
              entry("generation", 0),
              entry("source", "show"))
          .doesNotContainKey("sender");
      assertThat(ByteBuffer.wrap(Base64.getDecoder().decode((String) frame.get("rgb"))))
          .isEqualTo(wall.snapshot().rgb());
    }
    assertThat(ask("GET /api/frames", "")).startsWith("429");
  }

  @Test
  void framesGoOnAfterTheServerWasStoppedUnderAViewer() throws IOException {
    for (int n = 0; n < 8; n++) {
      Socket socket = send("GET /api/frames HTTP/1.1\r\nHost: localhost\r\n\r\n");
      Stream<String> lines =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).lines();
      assertThat(lines.filter(line -> line.startsWith("data: ")).findFirst()).isPresent();
      socket.close();
      assertThat(ask("POST /api/commands/next", "")).startsWith("200");
      wall.stopServing();
      now.addAndGet(2_000_000_000L);
      wall.serve();
    }
  }

  @Test
  void aRequestWaitsItsTurnWhileStalledClientsHaveEveryConnection() throws IOException {
    for (int n = 0; n < 600; n++) {
      send("GET /api/sta");
    }
    assertThat(ask("GET /api/state", "")).startsWith("200");
  }

  @Test
  void stalledClientsDoNotLockOthersOut() throws IOException {
    String post = "POST /api/inspect HTTP/1.1\r\nHost: localhost\r\nContent-Length: ";
    for (int n = 0; n < 30; n++) {
      send("GET /api/sta");
      send(post + "100\r\n\r\n{");
      send(post + "90000\r\n\r\n" + " ".repeat(20_000));
    }
    List<Socket> stalled = List.copyOf(sockets);
    assertThat(ask("GET /api/seeds", "")).startsWith("200");
    assertThat(ask("GET /api/seeds/glider", "")).startsWith("200");
    assertThat(ask("POST /api/inspect", "{'text':'o!'}")).startsWith("200");
    for (Socket socket : stalled) {
      assertThat(socket.getInputStream().available()).as("not yet timed out").isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "50%25, 50%",
    "a;b, a;b",
    "a%3Bb, a;b",
    "a+b, a+b",
    "a%20b, a b",
    "a%252Fb, a%2Fb",
    "a.js, a.js"
  })
  void aSeedsNameMayHoldWhatAPathGivesMeaningTo(String inPath, String name) throws IOException {
    assertThat(ask("PUT /api/seeds/" + inPath, "{'text':'o!'}")).contains("'name':'" + name + "'");
    assertThat(ask("GET /api/seeds/" + inPath, "")).isEqualTo("200 {'text':'o!'}");
  }

  @Test
  void thePagesFilesMayBeInFoldersAndIncludeEachOther() throws IOException {
    assertThat(ask("GET /test-outer/outer.html", "")).isEqualTo("200 <p>inner\n</p>\n");
  }

  @ParameterizedTest
  @CsvSource({
    "'', glider blinker c",
    "offset=1&limit=1, blinker",
    "limit=0, ''",
    "q=LI, glider blinker",
    "all=true&offset=1, bad blinker c"
  })
  void theGalleryComesInPages(String query, String names) throws IOException {
    write(folder.resolve("seeds/bad.txt"), "prose");
    ask("PUT /api/seeds/c", "{'text':'o!'}");
    String answer = ask("GET /api/seeds?" + query, "");
    assertThat(
            Pattern.compile("'name':'(\\w+)'")
                .matcher(answer)
                .results()
                .map(name -> name.group(1))
                .collect(Collectors.joining(" ")))
        .isEqualTo(names);
    assertThat(answer.contains("not part of a pattern")).isEqualTo(query.contains("all"));
  }

  private String tagOf(String seed) throws IOException {
    byte[] answer =
        send("GET /api/seeds/" + seed + " HTTP/1.0\r\nHost: localhost\r\n\r\n")
            .getInputStream()
            .readAllBytes();
    return new String(answer, UTF_8).replaceFirst("(?si).*etag: (\\S+).*", "$1");
  }

  @Test
  void aSaveThatHasNotSeenTheFileAsItIsNowIsRefused() throws IOException {
    String block = "{'text':'2o$2o!'}";
    String stale = "If-Match: " + tagOf("blinker");
    Path file = write(folder.resolve("seeds/blinker.rle"), "typo");
    assertThat(ask("PUT /api/seeds/blinker", block, "Host: localhost", "If-None-Match: *"))
        .startsWith("412");
    assertThat(ask("PUT /api/seeds/blinker", block, "Host: localhost", stale)).startsWith("412");
    assertThat(ask("DELETE /api/seeds/blinker", "", "Host: localhost", stale)).startsWith("412");
    assertThat(ask("PUT /api/seeds/gone", block, "Host: localhost", stale)).startsWith("412");
    assertThat(file).hasContent("typo");
    assertThat(
            ask(
                "PUT /api/seeds/blinker",
                block,
                "Host: localhost",
                "If-Match: " + tagOf("blinker")))
        .startsWith("200");
    assertThat(file).hasContent("2o$2o!");
  }

  @Test
  void aPortInUseIsLoggedOnceAndTakenWhenItComesFree() throws IOException {
    wall.stopServing();
    try (ServerSocket other = new ServerSocket(wall.port, 1, InetAddress.getLoopbackAddress())) {
      for (int n = 0; n < 3; n++) {
        now.addAndGet(3000 * MS);
        wall.serve();
      }
    }
    assertThat(log.linesWith("can't be served")).hasSize(1);
    now.addAndGet(3000 * MS);
    wall.serve();
    assertThat(ask("GET /api/state", "")).startsWith("200");
  }

  @Test
  void aPatternLargerThanTheWallPlaysOnThePlane() throws IOException {
    assertThat(ask("PUT /api/seeds/line", "{'text':'30o!'}")).contains("'plays':{'edges':'plane'");
    expectState("'seed':'line'", "'edges':'plane'", "'OOOOOOOOOOOO'");
    await()
        .untilAsserted(
            () -> assertThat(ask("POST /api/commands/step", "")).contains("'generation':1"));
  }

  @Test
  void aStayMovesWithASavedSeedRefusesADrawingAndEndsWithNext() throws IOException {
    assertThat(ask("POST /api/commands/stay", "")).contains("'show.stay':'glider'");
    assertThat(ask("POST /api/commands/play", "{'seed':'blinker'}"))
        .contains("'show.stay':'blinker'");
    ask("POST /api/commands/play", "{'text':'o!'}");
    expectState("'seed':'drawing'", "'show.stay':'blinker'");
    assertThat(ask("POST /api/commands/stay", ""))
        .startsWith("400")
        .contains("save this one first");
    assertThat(ask("POST /api/commands/previous", "")).doesNotContain("show.stay");
    expectState("'seed':'blinker'");
  }

  @Test
  void theStateSaysWhyTheWallIsDarkAndWhatIsWrong() throws IOException {
    assertThat(ask("PATCH /api/settings", "{'night.from':'00:00'}"))
        .contains("'dark':null", "'night':false", "'look':'classic'");
    expectState("'problem':'Night hours do nothing until both");
    assertThat(ask("PATCH /api/settings", "{'night.to':'24:00'}"))
        .contains("'dark':'night'", "'night':true");
    ask("POST /api/commands/wake", "");
    expectState("'lit':true", "'dark':null", "'problem':null");
  }

  private String head(String request, String body, String header) throws IOException {
    return new String(
        send(request
                + " HTTP/1.0\r\n"
                + header
                + "\r\nContent-Length: "
                + body.length()
                + "\r\n\r\n"
                + body)
            .getInputStream()
            .readAllBytes(),
        UTF_8);
  }

  @Test
  void aCookieLastsUntilTheNextPasswordAndOnlyScriptsAreChallenged() throws IOException {
    wall.store.change(Map.of(Key.WEB_PASSWORD, "one"));
    assertThat(ask("GET /", "")).startsWith("200");
    assertThat(head("GET /api/state", "", "Host: wall")).containsIgnoringCase("WWW-Authenticate");
    assertThat(head("GET /api/state?page=1", "", "Host: wall"))
        .contains(" 401 ")
        .doesNotContainIgnoringCase("WWW-Authenticate");
    String answer = head("POST /api/sign-in", "{\"password\":\"one\"}", "Host: wall");
    assertThat(answer).contains("HttpOnly", "SameSite=Strict");
    String cookie = answer.replaceFirst("(?si).*set-cookie: ([^;]+).*", "Cookie: other=1; $1");
    assertThat(ask("GET /api/state", "", cookie)).startsWith("200");
    wall.store.change(Map.of(Key.WEB_PASSWORD, "two"));
    assertThat(head("GET /api/state", "", cookie)).contains(" 401 ");
    assertThat(ask("POST /api/sign-in", "{'password':'one'}")).startsWith("401");
  }

  @Test
  void aRefusalThatArrivesAfterASignInLeavesThePhoneSignedIn() throws IOException {
    CookieManager phone = new CookieManager();
    wall.store.change(Map.of(Key.WEB_PASSWORD, "one"));
    receive(phone, head("POST /api/sign-in", "{\"password\":\"one\"}", "Host: wall"));
    wall.store.change(Map.of(Key.WEB_PASSWORD, "two"));
    String late = head("GET /api/frames?page=1", "", cookies(phone));
    assertThat(late).contains(" 401 ");
    receive(phone, head("POST /api/sign-in", "{\"password\":\"two\"}", cookies(phone)));
    receive(phone, late);
    assertThat(ask("GET /api/state", "", cookies(phone))).startsWith("200");
    receive(phone, head("POST /api/sign-out", "", cookies(phone)));
    assertThat(phone.getCookieStore().getCookies()).isEmpty();
  }

  private static void receive(CookieManager phone, String answer) throws IOException {
    List<String> cookies =
        Pattern.compile("(?im)^Set-Cookie: (.*)")
            .matcher(answer)
            .results()
            .map(found -> found.group(1))
            .toList();
    phone.put(URI.create("http://wall.local/"), Map.of("Set-Cookie", cookies));
  }

  private static String cookies(CookieManager phone) {
    return phone.getCookieStore().getCookies().stream()
        .map(cookie -> cookie.getName() + "=" + cookie.getValue())
        .collect(Collectors.joining("; ", "Cookie: ", ""));
  }

  @Test
  void aRenameKeepsTheExtensionAndThePlaylistAndReplacesNothing() throws IOException {
    ask(
        "PATCH /api/settings",
        "{'show.playlist':['glider',{'seed':'blinker','generations':9},'none']}");
    assertThat(ask("PATCH /api/seeds/blinker", "{'name':'glider'}")).startsWith("409");
    assertThat(ask("PATCH /api/seeds/blinker", "{'name':'../up'}")).startsWith("400");
    assertThat(ask("PATCH /api/seeds/blinker", "{'name':'Blinker 2'}")).startsWith("200");
    assertThat(folder.resolve("seeds").toFile().list())
        .containsExactlyInAnyOrder("glider.rle", "Blinker 2.rle");
    expectState("{'seed':'Blinker 2','generations':9}");
    assertThat(ask("GET /api/playlist", ""))
        .containsOnlyOnce("'error'")
        .contains("there is no seed");
  }

  @Test
  void aRenameIsInTheConfigFileWhenItIsAnsweredOrElseIsRefused() throws IOException {
    Path config = folder.resolve("pongway.toml");
    ask("PATCH /api/settings", "{'show.playlist':['glider','blinker']}");
    assertThat(ask("PATCH /api/seeds/blinker", "{'name':'mine'}")).startsWith("200");
    assertThat(config).content().contains("mine");
    assertThat(config.toFile().setReadOnly()).isTrue();
    assertThat(ask("PATCH /api/seeds/mine", "{'name':'yours'}")).startsWith("409");
    assertThat(folder.resolve("seeds").toFile().list())
        .containsExactlyInAnyOrder("glider.rle", "mine.rle");
    expectState("'show.playlist':['glider','mine']");
  }

  @Test
  void aNamedShowIsMadeChosenAndRemoved() throws IOException {
    assertThat(
            ask(
                "PATCH /api/settings",
                "{'shows.party.playlist':['blinker','none'],'shows.party.brightness':60,'show.use':'party'}"))
        .contains(
            "'seed':'blinker'",
            "'show':'party'",
            "'shows':['party']",
            "'light.brightness':60}",
            "'light.brightness':30,",
            "'shows.party.brightness':60");
    assertThat(ask("GET /api/playlist?show=party", "")).contains("blinker", "there is no seed");
    assertThat(ask("PATCH /api/settings", "{'shows.party.days':['someday']}"))
        .startsWith("400")
        .contains("shows.party.days");
    assertThat(ask("PATCH /api/settings", "{'shows.party':null}"))
        .contains("'show':null", "'shows':[]", "'in_force':{}");
  }
}
