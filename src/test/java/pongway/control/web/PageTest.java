package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.seed.folder.SeedText;

/** What every screen shares, and the settings. */
class PageTest extends Phone {
  @Test
  void settingsGoBothWaysAndShowTheNamedShowsOwn() {
    open("settings");
    the("[aria-label=Brightness]").sendKeys(Keys.END);
    expectSetting(Key.LIGHT_BRIGHTNESS, 100L);
    the("[data-key='fade.mode'] [value=crossfade]").click();
    expectSetting(Key.FADE_MODE, "crossfade");
    wall.store.change(Edit.named(Map.of("show.use", "party", "shows.party.brightness", 12)));
    expectText("#settings-screen [data-value='light.brightness']", "12%");
    expectText("#brightness-note", "the show party");
    the("[aria-label=Brightness]").sendKeys(Keys.HOME, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    eventually(
        () ->
            assertThat(wall.store.current().showSettings())
                .containsEntry("shows.party.brightness", 2L));
    expectSetting(Key.LIGHT_BRIGHTNESS, 100L);
  }

  @Test
  void aBackupIsHandedToTheBrowserAndOneThatFailsSaysWhy() {
    open("settings");
    browser.executeScript(
        "HTMLAnchorElement.prototype.click = function () { window.saved = this.download; }");
    tap("#backup");
    eventually(
        () ->
            assertThat("" + browser.executeScript("return window.saved")).matches("pongway-.*zip"));
    browser.executeScript(
        """
        const real = fetch;
        window.fetch = async (url, options) => String(url).includes("backup")
          ? Response.json({problem: "The card is failing"}, {status: 500}) : real(url, options);
        """);
    tap("#backup");
    expectText("#message", "No backup: The card is failing");
  }

  @Test
  void eachRowOfTheTrashGetsItsOwnPictureOnceItIsInView() {
    for (String name : List.of("glider", "blinker")) {
      wall.library()
          .changes()
          .delete(name, new SeedText.Expected(Optional.empty(), Optional.empty()));
    }
    open("settings");
    reach("#trash li:nth-child(2)");
    String pictures =
        "return [...document.querySelectorAll('#trash canvas')].filter(each => each.width).map(each"
            + " => each.toDataURL())";
    eventually(
        () ->
            assertThat((List<?>) browser.executeScript(pictures))
                .hasSize(2)
                .doesNotHaveDuplicates());
  }

  @Test
  void aFingerThatScrollsFromASliderChangesNothingAndOneThatSlidesDoes() {
    open("settings");
    swipe("[aria-label=Brightness]", 0.3, 0.5, 300, 0);
    expectSetting(Key.LIGHT_BRIGHTNESS, 100L);
    // The page glides on after this swipe, so the next change is made with a key.
    swipe("[aria-label=Speed]", 0.9, 0.5, 0, -150);
    the("[aria-label=Brightness]").sendKeys(Keys.ARROW_LEFT);
    expectSetting(Key.LIGHT_BRIGHTNESS, 99L);
    assertThat(wall.store.current().get(Key.SHOW_GENERATION_MS)).isEqualTo(1000L);
    assertThat(the("[aria-label=Speed]").getDomProperty("value")).isEqualTo("37");
  }

  @Test
  void powerWakesTheWallAtNightAndPutsItBackToSleep() {
    wall.store.change(Map.of(Key.NIGHT_FROM, "00:00", Key.NIGHT_TO, "24:00"));
    eventually(() -> assertThat(the("#power").isSelected()).isFalse());
    tap("#power");
    eventually(() -> assertThat(wall.state().lit()).isTrue());
    tap("#power");
    eventually(() -> assertThat(wall.state().lit()).isFalse());
    expectSetting(Key.SHOW_ON, true);
    open("settings");
    expectText("#time", "On the wall it is");
    tap("#no-night");
    expectSetting(Key.NIGHT_FROM, null);
    undo("Turned night hours off");
    expectSetting(Key.NIGHT_TO, "24:00");
  }

  @Test
  void aTypoInTheConfigIsShownWithoutItsFolderAndMovesNothing() throws IOException {
    open("settings");
    Object before = the("[aria-label=Brightness]").getRect();
    write(
        folder.resolve("pongway.toml"),
        Files.readString(folder.resolve("pongway.toml")) + "\nlight.brightnes = 5");
    expectText("#message", "pongway.toml, line 4: There is no key");
    assertThat(the("#message").getText()).doesNotContain(folder.toString());
    assertThat(the("[aria-label=Brightness]").getRect()).isEqualTo(before);
    the("[aria-label=Brightness]").sendKeys(Keys.END);
    expectText("#message", "not saved");
  }

  @Test
  void signingInLastsThroughAReloadAndANewPasswordSaysWhyItEnded() {
    wall.store.change(Map.of(Key.WEB_PASSWORD, "sesame"));
    eventually(() -> the("#password").sendKeys("wrong", Keys.ENTER));
    expectText("#sign-in .error", "not the wall's password");
    the("#password").clear();
    the("#password").sendKeys("sesame", Keys.ENTER);
    expectText("#seed", "glider");
    browser.navigate().refresh();
    expectText("#seed", "glider");

    wall.store.change(Map.of(Key.WEB_PASSWORD, "barley"));
    expectText("#why-sign-in", "password has been changed");
    the("#password").sendKeys("barley", Keys.ENTER);
    expectText("#seed", "glider");
    open("settings");
    eventually(() -> the("#sign-out").sendKeys(Keys.ENTER));
    expectText("#why-sign-in", "Sign in to control");
  }

  @Test
  void whileTheWallIsUnreachableItSaysSoAndPowerCannotBeMoved() {
    wall.stopServing();
    expectText("#message", "unreachable");
    assertThat(the("#power").isEnabled()).isFalse();
    eventually(
        () -> {
          wall.serve();
          assertThat(the("#message").isDisplayed()).isFalse();
        });
  }

  @Test
  void aSecondTapOnTheWallsTabLeavesItsTopRowInView() {
    resize(320, 568);
    open("wall");
    open("wall");
    assertThat(browser.executeScript("return scrollY")).isEqualTo(0L);
  }

  @ParameterizedTest
  @CsvSource({"320, 568", "1280, 800"})
  void noScreenIsWiderThanTheWindow(int width, int height) {
    resize(width, height);
    for (String screen : List.of("seeds", "show", "draw", "settings", "wall")) {
      open(screen);
      assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
          .as(screen)
          .isLessThanOrEqualTo(width);
    }
  }
}
