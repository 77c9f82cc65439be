package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.seed.folder.SeedText;
import pongway.service.RunningWall;

/** The rules that hold on every screen: for double taps, messages and Undo. */
class PageTapsTest extends WallPhone {
  /**
   * Counts the requests under way and the commands sent, and holds back those that change something
   * while "held" does.
   */
  private static final String WATCH_REQUESTS =
      """
      const send = fetch;
      window.requests = window.commands = 0;
      window.fetch = async (url, options) => {
        if (String(url).includes("frames")) return send(url, options);
        requests++;
        if (/commands|invitation/.test(url) && options.method !== "GET") commands++;
        try {
          if (options?.body) await window.held;
          const reply = await send(url, options);
          await reply.clone().blob();
          return reply;
        } finally {
          requests--;
        }
      };
      """;

  /** A part of the page, its address, and what makes all its buttons appear. */
  private record Scene(String part, String address, Runnable prepare) {
    Scene(String part, String address, String awaited) {
      this(part, address, () -> the(awaited));
    }
  }

  private final List<Scene> scenes =
      List.of(
          new Scene("header", "show", () -> removeEntries("glider", "blinker")),
          new Scene("#wall-screen", "wall", "#legend li"),
          new Scene("#kept", "wall", () -> tap("#keep")),
          new Scene("#seeds-screen", "seeds", "#gallery li"),
          new Scene("#seed-sheet", "seeds", PageTapsTest::renameBlinker),
          new Scene("#show-columns > .card", "show", () -> the("#show-name").sendKeys("new")),
          new Scene("#show-editor", "show", () -> openParty("#playlist li")),
          new Scene("#show-looks", "show?part=looks", () -> openParty("#look-list li")),
          new Scene("#show-rules", "show?part=rules", () -> openParty("#rule-list li")),
          new Scene("#show-times", "show?part=times", () -> openParty("#show-days button")),
          new Scene("#draw-screen", "draw", PageTapsTest::editBlinkerBesideADraft),
          new Scene("#settings-screen", "settings", "#trash li"),
          new Scene("#invitation", "wall", this::invite),
          new Scene("#guest-wall", "wall", this::joinAsGuest));

  private Path home;

  private static void openParty(String awaited) {
    tap("#show-list [value=party]");
    the(awaited);
  }

  private void invite() {
    browser.manage().deleteAllCookies();
    wall.store.change(Map.of(Key.WEB_PASSWORD, "sesame"));
    eventually(() -> the("#password").sendKeys("sesame", Keys.ENTER));
    tap("#invite");
    expectText("#invitation-link", "/guest.html#");
  }

  private void joinAsGuest() {
    invite();
    String link = the("#invitation-link").getText();
    browser.get("http://127.0.0.1:" + wall.port + link.substring(link.indexOf("/guest.html")));
    browser.executeScript(WATCH_REQUESTS);
    expectText("#guest-status", "Tap or drag");
  }

  private static void removeEntries(String... seeds) {
    for (String seed : seeds) {
      tap("[aria-label='Remove " + seed + "']");
      expectText("#undo-what", "Removed " + seed);
    }
  }

  private static void renameBlinker() {
    tap("[aria-label='More about blinker']");
    the("#sheet-name").sendKeys("2");
  }

  private static void editBlinkerBesideADraft() {
    the("#paste").sendKeys("o!");
    browser.executeAsyncScript(
        "import('./draw/draw.js').then(draw => draw.edit('blinker')).then(arguments[0])");
    the("#name").sendKeys("2");
  }

  /** Starts a wall on which every button has something to do. */
  private void furnish() throws IOException {
    wall.close();
    home = Files.createTempDirectory(folder, "wall");
    wall = new RunningWall(home, System::nanoTime);
    List<String> playlist = List.of("glider", "blinker", "soup:1");
    wall.store.change(
        Map.of(
            Key.SHOW_PLAYLIST,
            playlist,
            Key.NIGHT_FROM,
            "01:00",
            Key.NIGHT_TO,
            "01:01",
            Key.NIGHT_BRIGHTNESS,
            50,
            Key.COLORS_RESTING,
            "#123456"));
    wall.store.change(
        Edit.named(
            Map.of(
                "shows.party",
                Map.of(
                    "playlist",
                    playlist,
                    "looks",
                    List.of("ember", "rainbow"),
                    "rules",
                    List.of("Life", "HighLife")))));
    for (String name : List.of("old", "older")) {
      write(home.resolve("seeds/" + name + ".rle"), "2o$2o!");
      wall.library()
          .changes()
          .delete(name, new SeedText.Expected(Optional.empty(), Optional.empty()));
    }
  }

  private void visit(String address) {
    browser.executeScript("sessionStorage.clear(); localStorage.clear()");
    browser.get("about:blank");
    browser.get("http://127.0.0.1:" + wall.port + "/#" + address);
    browser.executeScript(WATCH_REQUESTS);
    the("#power:enabled");
  }

  /** Waits until the page has had all its answers, and has asked for nothing more. */
  private static void settle() {
    browser.executeAsyncScript(
        """
        const isIdle = () => !requests && !document.querySelector("[aria-busy], #undo-last:disabled");
        const check = (times) => times ? requestAnimationFrame(() => check(isIdle() ? times - 1 : 2)) : arguments[0]();
        check(2);
        """);
  }

  /** The buttons and checkboxes in view, but for those that repeat. Two rows stand for a list. */
  private static List<?> controlsIn(String part) {
    return (List<?>)
        browser.executeScript(
            """
            return [...document.querySelector(arguments[0]).querySelectorAll("button, [type=checkbox]")]
              .filter(each => each.offsetParent && !each.matches(":disabled, [data-repeats], li:nth-child(n+3) *"));
            """,
            part);
  }

  private static Map<String, Object> spotOf(Object control) {
    List<?> at =
        (List<?>)
            browser.executeScript(
                """
                arguments[0].scrollIntoView({block: "center"});
                const box = arguments[0].getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
                """,
                control);
    return Map.of("x", at.get(0), "y", at.get(1));
  }

  private static void touch(Map<String, Object> spot) {
    fingers("touchStart", List.of(spot));
    fingers("touchEnd", List.of());
  }

  private static void stopClock() {
    browser.executeScript("clock.step = 0; clock.now += 1000");
  }

  /** The config, the seeds and the trash. */
  private Map<Path, String> files() throws IOException {
    wall.store.save();
    Map<Path, String> texts = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(home)) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        texts.put(path, Files.readString(path));
      }
    }
    return texts;
  }

  @Test
  void aDoubleTapOnAnyButtonLeavesTheFilesAsOneTapDoes() throws IOException {
    browser.executeCdpCommand("Browser.setDownloadBehavior", Map.of("behavior", "deny"));
    browser.executeCdpCommand("Page.setInterceptFileChooserDialog", Map.of("enabled", true));
    resize(375, 553);
    List<String> changers = new ArrayList<>();
    furnish();
    for (Scene scene : scenes) {
      for (int n = 0, count = 1; n < count; n++) {
        Map<Path, String> untouched = files();
        visit(scene.address());
        scene.prepare().run();
        settle();
        List<?> controls = controlsIn(scene.part());
        count = controls.size();
        String name = ((WebElement) controls.get(n)).getAccessibleName();
        Map<String, Object> spot = spotOf(controls.get(n));
        Map<Path, String> before = files();
        stopClock();
        touch(spot);
        settle();
        Map<Path, String> afterOne = files();
        Object commands = browser.executeScript("return commands");
        touch(spot);
        settle();
        assertThat(files()).as("%s in %s", name, scene.part()).isEqualTo(afterOne);
        assertThat(browser.executeScript("return commands")).as(name).isEqualTo(commands);
        if (!afterOne.equals(before)) {
          changers.add(name);
        }
        if (!afterOne.equals(untouched)) {
          furnish();
        }
      }
    }
    assertThat(changers)
        .as("the first tap counts")
        .contains(
            "Power",
            "Keep",
            "Delete",
            "Rename",
            "Create",
            "Remove this show",
            "Save as new",
            "Turn off");
  }

  @Test
  void aSlowAnswerLetsNoSecondTapThroughButAnArrowRepeats() throws IOException {
    furnish();
    visit("show");
    Map<String, Object> spot = spotOf(the("[aria-label='Remove glider']"));
    stopClock();
    browser.executeScript("window.held = new Promise(go => window.letGo = go)");
    touch(spot);
    stopClock();
    touch(spot);
    stopClock();
    browser.executeScript("letGo()");
    settle();
    touch(spot);
    settle();
    expectSetting(Key.SHOW_PLAYLIST, List.of("blinker", "soup:1"));
    assertThat(the("#message").getText()).isEqualTo("Removed glider.");

    stopClock();
    undo("Removed glider");
    spot = spotOf(the("[aria-label='Move soup:1 up']"));
    for (int taps = 0; taps < 2; taps++) {
      touch(spot);
      settle();
    }
    expectSetting(Key.SHOW_PLAYLIST, List.of("soup:1", "glider", "blinker"));
  }

  /** Where each control is that a finger can reach, outside the header's message and Undo. */
  private static Object reachable() {
    return browser.executeScript(
        """
        return [...document.querySelectorAll("a, button, input, select, canvas")].flatMap(each => {
          const {x, y, width, height} = each.getBoundingClientRect();
          const hits = [0.2, 0.5, 0.8].map(share => each.contains(document.elementFromPoint(x + share * width, y + share * height)));
          return each.matches("#message, #undo-last") ? [] : [[each.id, x, y, hits].join()];
        });
        """);
  }

  @Test
  void messagesAndUndoCoverNothingAndALaterMessageLeavesUndo() throws IOException {
    resize(375, 553);
    furnish();
    for (Scene scene : scenes.subList(1, scenes.size())) {
      visit(scene.address());
      scene.prepare().run();
      settle();
      Object before = reachable();
      browser.executeAsyncScript(
          """
          import("./shared/messages.js").then(({offerUndo, say}) => {
            offerUndo("Removed a thing.", () => window.undone = true);
            say("A long message. ".repeat(20));
          }).then(arguments[0]);
          """);
      expectText("#message", "A long message");
      assertThat(reachable()).as(scene.part()).isEqualTo(before);
      undo("Removed a thing");
      assertThat(browser.executeScript("return window.undone")).isEqualTo(true);
    }
  }
}
