package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.mockito.Mockito.mock;
import static pongway.Fixtures.MS;

import java.awt.Color;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.Log;
import pongway.config.keys.Key;
import pongway.control.Controls;
import pongway.control.Json;
import pongway.service.RunningWall;

class GuestsTest {
  private static final String OWNER = basic("secret");
  private static final String TOUCH = "POST /api/commands/touch";
  private static final String COLOUR = "POST /api/guest-color";
  private static final String CELL = "{\"cells\":[[0,0]]}";

  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final AtomicLong now = new AtomicLong();
  private final List<Socket> sockets = new ArrayList<>();
  private RunningWall wall;
  private String guest;

  private record Answer(int status, String body) {
    Map<String, Object> json() {
      return Json.readObject(body.getBytes(UTF_8));
    }
  }

  @BeforeEach
  void start() throws IOException {
    wall = new RunningWall(folder, now::get);
    wall.store.change(Map.of(Key.WEB_PASSWORD, "secret"));
    guest = invite();
  }

  @AfterEach
  void stop() throws IOException {
    for (Socket socket : sockets) {
      socket.close();
    }
    wall.close();
  }

  private static String basic(String password) {
    return "Authorization: Basic "
        + Base64.getEncoder().encodeToString((":" + password).getBytes(UTF_8));
  }

  private String invite() throws IOException {
    return "Authorization: Bearer " + ask(OWNER, "POST /api/invitation", "").json().get("token");
  }

  private Socket send(String who, String request, String body) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), wall.port);
    sockets.add(socket);
    socket.setSoTimeout(30_000);
    String head =
        request
            + " HTTP/1.0\r\nHost: wall.local:8080\r\n"
            + who
            + "\r\nContent-Length: "
            + body.length();
    socket.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(UTF_8));
    return socket;
  }

  private Answer ask(String who, String request, String body) throws IOException {
    String answer = new String(send(who, request, body).getInputStream().readAllBytes(), UTF_8);
    return new Answer(Integer.parseInt(answer.substring(9, 12)), answer.split("\r\n\r\n", 2)[1]);
  }

  /** A stream whose first frame has arrived. */
  private BufferedReader watch(String who) throws IOException {
    BufferedReader stream =
        new BufferedReader(
            new InputStreamReader(send(who, "GET /api/frames", "").getInputStream(), UTF_8));
    assertThat(stream.lines().anyMatch(line -> line.contains("\"rgb\""))).isTrue();
    return stream;
  }

  @Test
  void anInvitationHasALinkLastsTwelveHoursAndIsNeverLogged() throws IOException {
    Answer made = ask(OWNER, "POST /api/invitation", "");
    String token = (String) made.json().get("token");
    assertThat(token).matches("[0-9a-f]{32}");
    assertThat(guest).doesNotContain(token);
    assertThat(made.json()).containsEntry("url", "http://wall.local:8080/guest.html#" + token);
    ZonedDateTime time =
        ZonedDateTime.parse((String) ask(OWNER, "GET /api/state", "").json().get("time"));
    assertThat(Duration.between(time, ZonedDateTime.parse((String) made.json().get("expires"))))
        .isBetween(Duration.ofHours(11), Duration.ofHours(12));
    assertThat(ask(OWNER, "GET /api/invitation", "")).isEqualTo(made);
    ask("Authorization: Bearer " + token, TOUCH, "{");
    assertThat(log.linesWith(token)).isEmpty();
  }

  @Test
  void aWallWithNoPasswordSaysHowToLetPhonesIn() throws Exception {
    wall.store.change(Collections.singletonMap(Key.WEB_PASSWORD, null));
    HttpRequest invite =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + wall.port + "/api/invitation"))
            .POST(HttpRequest.BodyPublishers.noBody())
            .build();
    HttpResponse<String> answer =
        HttpClient.newHttpClient().send(invite, HttpResponse.BodyHandlers.ofString());
    assertThat(answer.statusCode()).isEqualTo(409);
    assertThat(answer.body()).contains("pongway setup");
  }

  @Test
  void eachGuestGetsAHueFarFromTheOthers() throws IOException {
    List<Float> hues = new ArrayList<>();
    for (int n = 0; n < 8; n++) {
      Color colour = Color.decode((String) ask(guest, COLOUR, "").json().get("color"));
      float hue =
          360 * Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null)[0];
      assertThat(hues).allMatch(other -> Math.abs(Math.IEEEremainder(hue - other, 360)) > 30);
      hues.add(hue);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0x000000, 0xc0c0c0",
    "0x020100, 0xc06000",
    "0x000060, 0x0000c0",
    "0xff3366, 0xff3366"
  })
  void aDarkColourIsBrightened(int chosen, int shown) {
    assertThat(GuestTouches.visible(chosen)).isEqualTo(shown);
  }

  @Test
  void everyOtherRouteRefusesAGuest() throws IOException {
    Routes routes =
        new Routes(
            mock(Controls.class), wall.store, new Invitations(wall.store, now::get), now::get);
    List<String> paths =
        Stream.concat(
                routes.table.stream()
                    .map(route -> route.path().replaceAll("<.*>", "signal"))
                    .filter(path -> path.startsWith("/api/"))
                    .distinct(),
                Stream.of("/api/new", "/api/commands/touch/../next", "/api/frames/"))
            .toList();
    assertThat(paths).contains("/api/state", "/api/invitation", "/api/commands/signal");
    for (String path : paths) {
      for (String method : List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")) {
        String request = method + " " + path;
        if (!List.of(TOUCH, COLOUR, "GET /api/frames").contains(request)) {
          assertThat(ask(guest, request, "{}").status()).as(request).isEqualTo(403);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"replaced", "deleted", "expired", "password changed and changed back"})
  void anInvitationThatEndsTakesItsStreamsWithIt(String how) throws IOException {
    now.addAndGet(Invitations.LIFETIME.toNanos() - 1);
    BufferedReader stream = watch(guest);
    switch (how) {
      case "replaced" -> invite();
      case "deleted" -> ask(OWNER, "DELETE /api/invitation", "");
      case "expired" -> now.incrementAndGet();
      default -> {
        wall.store.change(Map.of(Key.WEB_PASSWORD, "another"));
        wall.serve();
        wall.store.change(Map.of(Key.WEB_PASSWORD, "secret"));
      }
    }
    assertThat(stream.lines().limit(40).count()).isLessThan(40);
    assertThat(ask(guest, TOUCH, CELL).status()).isEqualTo(401);
    assertThat(ask(guest, "GET /api/frames", "").status()).isEqualTo(401);
    assertThat(ask(OWNER, "GET /api/invitation", "").status())
        .isEqualTo(how.equals("replaced") ? 200 : 404);
  }

  @Test
  void aFullPartyLeavesTheOwnerEveryStreamAndAnAnswer() throws IOException {
    for (int n = 0; n < FrameFeed.GUEST_PLACES; n++) {
      watch(guest);
    }
    assertThat(ask(guest, "GET /api/frames", "").status()).isEqualTo(429);
    for (int n = 0; n < FrameFeed.OWNER_PLACES; n++) {
      watch(OWNER);
    }
    assertThat(ask(OWNER, "GET /api/state", "").status()).isEqualTo(200);
  }

  @Test
  void wrongTokensAndWrongPasswordsDoNotCountAgainstEachOther() throws IOException {
    for (int n = 0; n < 10; n++) {
      assertThat(ask("Authorization: Bearer wrong", TOUCH, CELL).status()).isEqualTo(401);
    }
    assertThat(ask(OWNER, "GET /api/state", "").status()).isEqualTo(200);
    for (int n = 0; n < 5; n++) {
      send(basic("wrong"), "GET /api/state", "");
    }
    await()
        .atMost(Duration.ofSeconds(30))
        .until(() -> ask(OWNER, "GET /api/state", "").status() == 429);
    watch(guest);
  }

  @Test
  void eachAddressMayTouchTwentyTimesASecond() throws IOException {
    GuestTouches.TouchLimit limit = new GuestTouches.TouchLimit();
    InetAddress eager = InetAddress.getByName("127.0.0.2");
    assertThat(LongStream.range(0, 50).filter(any -> limit.allows(eager, 0))).hasSize(20);
    assertThat(limit.allows(InetAddress.getByName("127.0.0.3"), 0)).isTrue();
    assertThat(LongStream.rangeClosed(1, 3000).filter(ms -> limit.allows(eager, ms * MS)))
        .hasSize(60);
  }

  @Test
  void aGuestsTouchLightsACellAndIsAnsweredWithTheBoardAlone() throws IOException {
    assertThat(ask(guest, TOUCH, CELL).json())
        .containsOnlyKeys("generation", "halfway", "board", "population");
    await().until(() -> wall.snapshot().board().rows().get(0).startsWith("O"));
    assertThat(ask(guest, TOUCH, "{\"cells\":[[12,0]]}").status()).isEqualTo(400);
    assertThat(ask(guest, TOUCH, CELL + " ".repeat(20_000)).status()).isEqualTo(413);
    ask(OWNER, "PATCH /api/settings", "{\"show.on\":false}");
    assertThat(ask(guest, TOUCH, CELL).status()).isEqualTo(409);
  }

  @Test
  void onlyGuestsAreLimited() throws IOException {
    for (int n = 0; n < GuestTouches.TouchLimit.PER_SECOND; n++) {
      assertThat(ask(guest, TOUCH, CELL).status()).isEqualTo(200);
    }
    assertThat(ask(guest, TOUCH, CELL).status()).isEqualTo(429);
    for (int n = 0; n <= GuestTouches.TouchLimit.PER_SECOND; n++) {
      assertThat(ask(OWNER, TOUCH, CELL).status()).isEqualTo(200);
    }
    now.addAndGet(50 * MS);
    assertThat(ask(guest, TOUCH, CELL).status()).isEqualTo(200);
  }
}
