package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.program;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import pongway.config.Key;
import pongway.life.Board;
import pongway.seed.Drawing;
import pongway.service.RunningWall;

/** The page in a real Chromium, at the size of a phone. */
class PageTest {
  private static ChromeDriver browser;

  @TempDir Path folder;
  private RunningWall wall;

  private static ChromeDriver launch() {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium").toFile())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    ChromeDriver driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver").toFile())
                .build(),
            options);
    driver.manage().window().setSize(new Dimension(390, 2400));
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    return driver;
  }

  @BeforeEach
  void open() throws IOException {
    browser = browser == null ? launch() : browser;
    write(
        folder.resolve("seeds/<img src=x>.rle"),
        "#C <script>document.title = 'run'</script>\n2o$2o!");
    wall = new RunningWall(folder, System::nanoTime);
    browser.get("http://127.0.0.1:" + wall.port + "/");
    expectText("#seed", "glider");
  }

  @AfterEach
  void close() {
    if (wall != null) {
      browser.get("about:blank");
      wall.close();
    }
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.quit();
    }
  }

  private static WebElement the(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static void expectText(String selector, String text) {
    eventually(() -> assertThat(the(selector).getText()).contains(text));
  }

  private void expectSetting(Key key, Object value) {
    eventually(() -> assertThat(wall.store.current().get(key)).isEqualTo(value));
  }

  /** The red in the middle of a ball of the live view. */
  private static long red(int x, int y) {
    return (Long)
        browser.executeScript(
            """
            const wall = document.getElementById("wall"), side = wall.width / 12;
            return wall.getContext("2d").getImageData((arguments[0] + 0.5) * side, (arguments[1] + 0.5) * side, 1, 1).data[0];
            """,
            x,
            y);
  }

  @Test
  void theLiveViewFollowsTheWallThroughAHalfStep() {
    eventually(() -> assertThat(red(5, 4)).isGreaterThan(200));
    assertThat(red(0, 0)).isLessThan(60);
    the("[data-command=step]").sendKeys(Keys.ENTER);
    expectText("#progress", "Generation 0½");
    expectText("#pause", "Resume");
    the("[data-command=step]").click();
    eventually(() -> assertThat(red(5, 4)).isLessThan(60));
    assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
        .isEqualTo(true);
  }

  @Test
  void settingsGoBothWays() {
    the("[data-panel=settings]").click();
    the("[data-key='light.brightness']").sendKeys(Keys.END);
    expectSetting(Key.LIGHT_BRIGHTNESS, 100L);
    the("[data-key='fade.mode'] [value=crossfade]").click();
    expectSetting(Key.FADE_MODE, "crossfade");
    the("[data-key='show.on']").sendKeys(Keys.SPACE);
    expectSetting(Key.SHOW_ON, false);
    wall.store.change(Map.of(Key.LIGHT_BRIGHTNESS, 12));
    expectText("[data-value='light.brightness']", "12%");
  }

  @Test
  void theGalleryPlaysSeedsAndBuildsAPlaylist() {
    the("[aria-label^='Play blinker']").click();
    expectText("#seed", "blinker");
    the("[aria-label='Add blinker to the playlist']").click();
    expectText("#playlist", "1. blinker");
    the("#add-soup").click();
    the("[aria-label='Move soup up']").click();
    expectSetting(Key.SHOW_PLAYLIST, List.of("soup", "blinker"));
  }

  @Test
  void aSeedPaintedWithAFingerIsSavedAsAnArrayAndShown() {
    the("[data-panel=draw]").click();
    int cell = the("#pad").getSize().getWidth() / 12;
    new Actions(browser)
        .moveToElement(the("#pad"), cell / 2, cell / 2)
        .clickAndHold()
        .moveByOffset(2 * cell, 0)
        .release()
        .perform();
    expectText("#fate", "Period 2");
    the("#name").sendKeys("mine", Keys.ENTER);
    expectText("#seed", "mine");
    assertThat(folder.resolve("seeds/mine.txt"))
        .content()
        .contains("int Seed[12][12]", "{ 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0 },");
  }

  @Test
  void aPastedPatternIsJudgedAndPlayedUnderItsOwnRule() {
    the("[data-panel=draw]").click();
    the("#paste").sendKeys("prose");
    expectText("#fate", "not part of a pattern");
    the("#clear").click();
    the("#paste").sendKeys("x = 2, y = 2, rule = B36/S23\n2o$2o!");
    expectText("#fate", "B36/S23");
    the("#play").click();
    eventually(() -> assertThat(wall.snapshot().seed().world().rule()).hasToString("B36/S23"));
    assertThat(wall.snapshot().board().population()).isEqualTo(4);
  }

  @Test
  void aSoupCanBeKept() {
    wall.store.change(Map.of(Key.SHOW_PLAYLIST, List.of("soup:1")));
    expectText("#seed", "soup:1");
    Board soup = wall.snapshot().board();
    the("#keep").click();
    the("#save [type=submit]").click();
    eventually(
        () ->
            assertThat(
                    Drawing.read(folder.resolve("seeds/soup-1.txt"))
                        .place("", TORUS, false)
                        .board())
                .isEqualTo(soup));
  }

  @Test
  void namesAndCommentsStayText() {
    WebElement tile = the("[aria-label^='Play <img']");
    assertThat(tile.getDomAttribute("title")).startsWith("<script>");
    tile.click();
    expectText("#seed", "<img src=x>");
    assertThat(
            browser.executeScript(
                "return document.querySelectorAll('main img, main script').length"))
        .isEqualTo(0L);
  }

  @Test
  void saysWhenTheWallIsUnreachableAndReconnects() {
    wall.stopServing();
    expectText("#offline", "unreachable");
    eventually(
        () -> {
          wall.serve();
          assertThat(the("#offline").isDisplayed()).isFalse();
        });
  }
}
