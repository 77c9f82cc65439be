package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GUN;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import pongway.config.Key;

/** Watching, setting and browsing. */
class PageTest extends Phone {
  /** The red in the middle of a ball of the live view. */
  private static long red(int x, int y) {
    return (Long)
        browser.executeScript(
            """
            const wall = document.getElementById("wall"), side = wall.width / 12.5;
            return wall.getContext("2d").getImageData((arguments[0] + 0.75) * side, (arguments[1] + 0.75) * side, 1, 1).data[0];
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
    tap("[data-command=step]");
    eventually(() -> assertThat(red(5, 4)).isLessThan(60));
  }

  @Test
  void withNoStreamADarkWallIsShownDark() {
    browser.executeCdpCommand(
        "Network.setBlockedURLs", Map.of("urls", List.of("*:" + wall.port + "/api/frames*")));
    browser.navigate().refresh();
    eventually(() -> assertThat(red(5, 4)).isGreaterThan(200));
    tap("#power");
    expectText("#light", "Switched off");
    eventually(() -> assertThat(red(5, 4)).isLessThan(60));
  }

  @Test
  void settingsGoBothWays() {
    tap("[data-panel=settings]");
    the("[aria-label=Brightness]").sendKeys(Keys.END);
    expectSetting(Key.LIGHT_BRIGHTNESS, 100L);
    the("[data-key='fade.mode'] [value=crossfade]").click();
    expectSetting(Key.FADE_MODE, "crossfade");
    wall.store.change(Map.of(Key.LIGHT_BRIGHTNESS, 12));
    expectText("[data-value='light.brightness']", "12%");
  }

  @Test
  void aFingerThatScrollsFromASliderChangesNothingAndOneThatSlidesDoes() {
    tap("[data-panel=settings]");
    swipe("[aria-label=Speed]", 0.9, 0.5, 0, -150);
    swipe("[aria-label=Brightness]", 0.3, 0.5, 300, 0);
    expectSetting(Key.LIGHT_BRIGHTNESS, 100L);
    assertThat(wall.store.current().get(Key.SHOW_GENERATION_MS)).isEqualTo(1000L);
    assertThat(the("[aria-label=Speed]").getDomProperty("value")).isEqualTo("37");
  }

  @Test
  void saysWhyTheWallIsDarkAndPowerLightsIt() {
    wall.store.change(Map.of(Key.NIGHT_FROM, "00:00", Key.NIGHT_TO, "24:00"));
    expectText("#light", "Dark for the night");
    tap("#power");
    expectText("#light", "Woken");
    wall.store.change(Map.of(Key.NIGHT_BRIGHTNESS, 5));
    expectText("#light", "Dimmed to 5%");
    tap("[data-panel=settings]");
    expectText("#time", "On the wall it is");
    tap("#no-night");
    expectSetting(Key.NIGHT_FROM, null);
    expectSetting(Key.NIGHT_BRIGHTNESS, 5L);
  }

  @Test
  void showsATypoInTheConfig() throws IOException {
    write(
        folder.resolve("pongway.toml"),
        Files.readString(folder.resolve("pongway.toml")) + "\nlight.brightnes = 5");
    expectText("#problem", "did you mean light.brightness (brightness under [light])? The show");
  }

  @Test
  void onASlowLinkEveryAddCountsAndADoubleTapRemovesOneEntry() {
    expectText("#gallery", "blinker");
    delayLink(600);
    tap("[aria-label='Add blinker to the playlist']");
    tap("[aria-label='Add glider to the playlist']");
    tap("[aria-label='Add blinker to the playlist']");
    expectSetting(Key.SHOW_PLAYLIST, List.of("blinker", "glider", "blinker"));
    browser.executeScript(
        "for (const _ of [1, 2]) document.querySelector('#playlist [aria-label^=Remove]').click()");
    the("#soup [value='soup:mirror']").click();
    tap("#add-soup");
    expectSetting(Key.SHOW_PLAYLIST, List.of("glider", "blinker", "soup:mirror"));
  }

  @Test
  void aCueGetsItsLookAndLengthAndOneThatCannotPlayIsMarked() {
    wall.store.change(
        Map.of(Key.SHOW_PLAYLIST, List.of(Map.of("seed", "glider", "fade", "stepped"), "gone")));
    expectText("#playlist", "Can't play: there is no seed \"gone\"");
    eventually(
        () ->
            the("[aria-label='Look of glider']")
                .findElement(By.xpath("option[.='ember']"))
                .click());
    the("[aria-label='Generations of glider']").sendKeys("120", Keys.TAB);
    tap("[aria-label='Move gone up']");
    expectSetting(
        Key.SHOW_PLAYLIST,
        List.of(
            "gone",
            Map.of("seed", "glider", "fade", "stepped", "look", "ember", "generations", 120L)));
  }

  @Test
  void aLookIsChosenFromItsPictureAndTheLegendFollows() {
    tap("[data-panel=looks]");
    tap("[aria-label='Only rainbow']");
    expectText("#progress", "rainbow");
    expectText("#legend", "Born: pale");
    tap("#look-list [value=classic]");
    expectSetting(Key.SHOW_LOOKS, List.of("classic", "rainbow"));
  }

  @Test
  void stayAndPreviousWork() {
    tap("[aria-label^='Play blinker']");
    expectText("#seed", "blinker");
    tap("#stay");
    expectSetting(Key.SHOW_STAY, "blinker");
    tap("[data-command=previous]");
    expectText("#seed", "glider");
  }

  @Test
  void theGalleryFollowsTheFolderInPagesCanBeSearchedAndListsBadFiles() {
    IntStream.range(10, 50)
        .forEach(n -> write(folder.resolve("seeds/p" + n + ".rle"), "#C Number " + n + ".\n3o!"));
    write(folder.resolve("seeds/bad.txt"), "prose");
    expectText("#gallery", "not part of a pattern");
    expectText("#gallery", "Number 30.");
    assertThat(browser.findElements(By.cssSelector("#gallery li"))).hasSize(24);
    tap("#later");
    expectText("#gallery", "p49");
    the("#search").sendKeys("P1");
    eventually(() -> assertThat(browser.findElements(By.cssSelector("#gallery li"))).hasSize(10));
  }

  @Test
  void chosenFilesAreAddedAndABadOneIsNamed() {
    the("#files")
        .sendKeys(
            write(folder.resolve("a/bad.txt"), "prose")
                + "\n"
                + write(folder.resolve("a/gun.rle"), GUN));
    expectText("#gallery", "gun");
    expectText("#upload-faults", "bad.txt was not added");
  }

  @Test
  void namesAndCommentsStayText() {
    write(
        folder.resolve("seeds/<img src=x>.rle"),
        "#C <script>document.title = 'run'</script>\n2o$2o!");
    expectText("#gallery", "<script>");
    expectText("#seed", "<img src=x>");
    assertThat(
            browser.executeScript(
                "return document.querySelectorAll('main img, main script').length"))
        .isEqualTo(0L);
  }

  @ParameterizedTest
  @CsvSource({"390, 844", "844, 390", "1280, 800"})
  void theLiveViewAndPauseStayOnScreenWhileColoursArePickedEvenOnATallBoard(int width, int height) {
    wall.store.change(Map.of(Key.BOARD_WIDTH, 8, Key.BOARD_HEIGHT, 32));
    resize(width, height);
    tap("[data-panel=looks]");
    expectText("#look-list", "custom");
    reach("[data-key='colors.dead']");
    assertThat(
            browser.executeScript(
                """
                return document.documentElement.scrollWidth <= arguments[0] && ["#wall", "#pause", "[data-key='colors.dead']"].every((each) => {
                  const element = document.querySelector(each), box = element.getBoundingClientRect();
                  return box.top >= 0 && box.bottom <= innerHeight + 1 && document.elementFromPoint(box.x + 20, box.y + 20) === element;
                });
                """,
                width))
        .isEqualTo(true);
  }

  @Test
  void aNewPasswordAsksToSignInAndThatLastsThroughAReload() {
    wall.store.change(Map.of(Key.WEB_PASSWORD, "sesame"));
    eventually(() -> the("#password").sendKeys("wrong", Keys.ENTER));
    expectText("#refused", "not the wall's password");
    assertThat(the("#offline").isDisplayed()).isFalse();
    the("#password").clear();
    the("#password").sendKeys("sesame", Keys.ENTER);
    expectText("#seed", "glider");
    browser.navigate().refresh();
    expectText("#seed", "glider");
  }

  @Test
  void whileTheWallIsUnreachableItSaysSoAndPowerCannotBeMoved() {
    wall.stopServing();
    expectText("#offline", "unreachable");
    assertThat(the("#power").isEnabled()).isFalse();
    eventually(
        () -> {
          wall.serve();
          assertThat(the("#offline").isDisplayed()).isFalse();
        });
  }
}
