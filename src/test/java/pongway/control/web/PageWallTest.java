package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GUN;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.write;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.Rectangle;
import pongway.config.keys.Key;

/** The owner's screen for watching and touching the wall. */
class PageWallTest extends WallPhone {
  @Test
  void theLiveViewFollowsTheWallThroughAHalfStep() {
    eventually(() -> assertThat(red(5, 4)).isGreaterThan(200));
    assertThat(red(0, 0)).isLessThan(60);
    expectText("#progress", "5 alive");
    expectText("#played-with", "Life");
    expectText("#legend", "Dies");
    the("[data-command=step]").sendKeys(Keys.ENTER);
    expectText("#progress", "Generation 0½");
    expectText("#pause", "Resume");
    tap("[data-command=step]");
    eventually(() -> assertThat(red(5, 4)).isLessThan(60));
  }

  @Test
  void aFingerDrawsErasesAndStampsButTwoFingersDoNot() {
    tap("#pause");
    expectText("#pause", "Resume");
    fingers("touchStart", List.of(ball(2, 1)));
    fingers("touchStart", List.of(ball(2, 1), ball(8, 1)));
    fingers("touchMove", List.of(ball(0, 1), ball(11, 1)));
    fingers("touchEnd", List.of());
    fingers("touchStart", List.of(ball(1, 0)));
    fingers("touchMove", List.of(ball(9, 0)));
    fingers("touchEnd", List.of());
    tap("#wall-tools [value=Erase]");
    touchBall(4, 0);
    expectRows(0, ".OOO.OOOOO..", "............");

    tap("#wall-tools [value=Glider]");
    tap("#wall-tools [value=Turn]");
    fingers("touchStart", List.of(ball(2, 10)));
    fingers("touchMove", List.of(ball(2, 13)));
    fingers("touchEnd", List.of());
    touchBall(11, 11);
    expectRows(9, ".........O..", ".........O.O", ".........OO.");
  }

  @Test
  void keepSavesTheTouchedBoardAtOnceAndItsBeginningEvenAfterTheWallMovesOn() {
    touchBall(0, 0);
    expectRows(0, "O...........");
    tap("#keep");
    expectText("#kept-title", "Kept as glider-at-0");
    assertThat(wall.library().read("glider-at-0").text()).contains("{ 1, 0, 0,");
    expectRows(0, "O...........");
    browser.executeScript("import('./shared/play.js').then(({play}) => play({seed: 'blinker'}))");
    expectText("#seed", "blinker");
    tap("#keep-start");
    expectText("#message", "Kept how it began as glider-at-0-2");

    tap("#wall-tools [value=Erase]");
    List.of(4, 5, 6).forEach(x -> touchBall(x, 5));
    expectText("#progress", " 0 alive");
    tap("#keep");
    expectText("#kept-refusal", "The board is empty");
    tap("#keep-start");
    expectText("#message", "as blinker-at-0");
  }

  @Test
  void withNoStreamADarkWallIsShownDarkAndSaysWhyItRefusesATouch() {
    browser.executeCdpCommand(
        "Network.setBlockedURLs", Map.of("urls", List.of("*:" + wall.port + "/api/frames*")));
    browser.navigate().refresh();
    eventually(() -> assertThat(red(5, 4)).isGreaterThan(200));
    wall.store.change(Map.of(Key.NIGHT_FROM, "00:00", Key.NIGHT_TO, "24:00"));
    expectText("#why-dark", "dark for the night");
    eventually(() -> assertThat(red(5, 4)).isLessThan(60));
    touchBall(0, 0);
    expectText("#message", "The wall is dark");
    open("seeds");
    tap(".tile[value=blinker]");
    expectText("#message", "The wall is dark for the night, until 24:00.");
    open("wall");
    wall.store.change(Map.of(Key.NIGHT_BRIGHTNESS, 5));
    expectText("#light", "Dimmed to 5%");
  }

  @Test
  void aCuesOwnSettingsAreExplainedAndMoveNothing() {
    resize(320, 568);
    Point before = the("#invite").getLocation();
    wall.store.change(
        Map.of(
            Key.SHOW_STAY,
            Map.of(
                "seed",
                "soup:kaleidoscope:123456789",
                "rule",
                "Star Wars",
                "look",
                "neighbours",
                "generation_ms",
                5000)));
    expectText("#played-with", "Star Wars");
    expectText("#legend", "Resting");
    assertThat(the("#invite").getLocation()).isEqualTo(before);
    open("settings");
    expectText("#speed-note", "This cue has its own speed.");
    open("wall");
    tap("#stay");
    expectSetting(Key.SHOW_STAY, null);
    open("settings");
    write(folder.resolve("seeds/gun.rle"), GUN);
    expectText("#edges-note", "This seed plays on the plane");
  }

  @ParameterizedTest
  @CsvSource({"390, 664", "375, 553"})
  void pauseNextAndKeepAreInViewOnASmallPhone(int width, int height) {
    resize(width, height);
    for (String button : List.of("#pause", "[data-command=next]", "#keep")) {
      Rectangle box = the(button).getRect();
      assertThat(box.y + box.height).isLessThan(the("#tabs").getRect().y);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Life | Born;Lives with 2;Lives with 3;Dies with 0, 1;Dies with 4–8",
        "B3678/S34678 | Born;Lives with 3, 4, 6, 7, 8;Dies with 0–2;Dies with 5",
        "B2/S/C3 | Born;Dies with 0–3;Dies with 4–8;Resting"
      })
  void theNeighboursLegendFollowsTheRule(String rule, String meanings) {
    wall.store.change(
        Map.of(Key.SHOW_STAY, Map.of("seed", "blinker", "rule", rule, "look", "neighbours")));
    eventually(() -> assertThat(the("#legend").getText().replace('\n', ';')).isEqualTo(meanings));
  }

  @Test
  void inADarkNightTheWallCanBeSwitchedOffForGood() {
    wall.store.change(Map.of(Key.NIGHT_FROM, "00:00", Key.NIGHT_TO, "24:00"));
    tap("#stay-off");
    expectSetting(Key.SHOW_ON, false);
    expectText("#why-dark", "The wall is switched off");
    undo("Switched the wall off");
    expectSetting(Key.SHOW_ON, true);
  }

  @Test
  void stayAndPreviousWork() {
    tap("[data-command=next]");
    expectText("#seed", "blinker");
    tap("#stay");
    expectSetting(Key.SHOW_STAY, "blinker");
    tap("[data-command=previous]");
    expectText("#seed", "glider");
  }

  @Test
  void theWallFillsAScreenThatHasNoFullscreenApiUntilBackIsPressed() {
    resize(1280, 800);
    browser.executeScript("delete Element.prototype.requestFullscreen");
    tap("#fill");
    assertThat(the("#wall").getSize().getHeight()).isGreaterThan(770);
    tap("#pause");
    expectText("#pause", "Resume");
    expectText("#legend", "Born");
    touchBall(11, 0);
    expectRows(0, "...........O");
    browser.navigate().back();
    expectText("#fill", "Full screen");
  }
}
