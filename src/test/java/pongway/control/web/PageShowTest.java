package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.eventually;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.Looks;
import pongway.config.keys.Values;

/** The show screen: named shows, the playlist, the looks and the rules. */
class PageShowTest extends WallPhone {
  private void expectOfParty(String field, Object value) {
    eventually(
        () ->
            assertThat(wall.store.current().showSettings().get("shows.party." + field))
                .isEqualTo(value));
  }

  private void addShow(String name, Map<String, Object> fields) {
    wall.store.change(Edit.named(Map.of("shows." + name, fields)));
  }

  /** Drags through some colours, faster than the wall answers. */
  private static void paint(String field, String... colours) {
    browser.executeScript(
        "for (arguments[0].value of arguments[1]) arguments[0].dispatchEvent(new Event('input'))",
        the("[data-colour=" + field + "]"),
        List.of(colours));
  }

  private void expectShows(String... names) {
    eventually(() -> assertThat(wall.store.current().showNames()).containsExactly(names));
  }

  @Test
  void showsArePutInOrderKeepItThroughUndoAndGiveWayToEveryday() {
    addShow("party", Map.of("days", "mon-sun"));
    addShow("xmas", Map.of("days", "mon-sun"));
    open("show");
    expectText("#show-list [value=xmas]", "Overlapped");
    tap("[aria-label='Move the show xmas up']");
    expectText("#show-list .on", "xmas");
    tap("#show-parts [value=times]");
    tap("#show-remove");
    expectShows("party");
    addShow("lesson", Map.of("brightness", 9));
    undo("Removed xmas");
    expectShows("xmas", "party", "lesson");

    tap("#show-use [value='(everyday)']");
    expectSetting(Key.SHOW_USE, false);
    expectText("#show-list .on", "Everyday");
    tap("#show-list [value=party]");
    expectText("#times-hint", "no effect until Play is set to Automatic");
    tap("#show-remove");
    expectShows("xmas", "lesson");
    expectSetting(Key.SHOW_USE, false);
  }

  @Test
  void refusedDatesStayInTheirFieldWithTheWallsReason() {
    addShow("party", Map.of("brightness", 9));
    open("show");
    tap("#show-list [value=party]");
    tap("#show-parts [value=times]");
    reach("#show-dates").sendKeys("Feb 30", Keys.TAB);
    expectText("#dates-error", "shows.party.dates can't be");
    tap("#show-hours");
    expectText("#show-list", "18:00");
    assertThat(the("#show-dates").getDomProperty("value")).isEqualTo("Feb 30");
  }

  @Test
  void aShowIsMadeEditedChosenRemovedAndBroughtBack() {
    resize(320, 568);
    open("show");
    reach("#show-name").sendKeys("party", Keys.ENTER);
    expectText("#show-title", "party");
    reach("#show-name").sendKeys("Party", Keys.ENTER);
    expectText("#show-new .error", "There is already a show Party");
    assertThat(the("#show-name").getDomProperty("value")).isEqualTo("Party");
    tap("#show-days [value=fri]");
    tap("#show-hours");
    reach("#show-dates").sendKeys("1 december to jan 6", Keys.ENTER);
    tap("#show-brightness [value='60']");
    expectOfParty("brightness", 60L);
    expectText("#show-list", "Fri · 18:00–23:00 · Dec 1 to Jan 6");
    tap("#show-use option:last-child");
    expectText("#show-list .on", "party");

    tap("#show-list [value='']");
    tap("#add-soup");
    expectSetting(Key.SHOW_PLAYLIST, List.of("soup"));
    expectOfParty("playlist", List.of());

    tap("#show-list [value=party]");
    tap("#show-remove");
    expectOfParty("brightness", null);
    undo("Removed party");
    expectOfParty("days", List.of("fri"));
    expectSetting(Key.SHOW_USE, "party");
  }

  @Test
  void aStalePageKeepsAnotherPhonesEntryAndSoDoesUndo() {
    wall.store.change(Map.of(Key.SHOW_PLAYLIST, List.of("blinker", "glider", "blinker")));
    open("show");
    expectText("#playlist [aria-current=true]", "er");
    // Another phone adds an entry after this one has tapped, and before its request arrives.
    browser.executeScript(
        """
        const send = fetch, held = new Promise(go => window.letGo = go);
        window.fetch = async (url, options) => (options?.body && await held, send(url, options));
        document.querySelector('#playlist [aria-label^=Remove]').click();
        document.getElementById('add-soup').click();
        """);
    wall.store.change(Map.of(Key.SHOW_PLAYLIST, List.of("soup:1", "blinker", "glider", "blinker")));
    browser.executeScript("letGo()");
    expectSetting(Key.SHOW_PLAYLIST, List.of("soup:1", "glider", "blinker", "soup"));
    undo("Added Plain soup");
    undo("Removed blinker");
    expectSetting(Key.SHOW_PLAYLIST, List.of("soup:1", "blinker", "glider", "blinker"));

    tap("[aria-label='Remove glider']");
    expectText("#undo-what", "Removed glider");
    wall.store.change(Map.of(Key.SHOW_PLAYLIST, List.of("soup:2")));
    tap("#undo-last");
    expectText("#message", "it has changed since");
    expectSetting(Key.SHOW_PLAYLIST, List.of("soup:2"));
  }

  @Test
  void aCueKeepsItsLookAndLengthThroughAReloadAndASlip() {
    wall.store.change(
        Map.of(Key.SHOW_PLAYLIST, List.of(Map.of("seed", "glider", "fade", "stepped"), "gone")));
    open("show");
    expectText("#playlist", "Can't play. There is no seed");
    tap("#playlist .cue");
    tap("#cue-look [value=ember]");
    expectText("#playlist .cue", "ember");
    reach("#cue-length").sendKeys("23");
    browser.navigate().refresh();
    expectText("#playlist .cue", "23 generations");
    tap("#playlist .cue");
    reach("#cue-length").sendKeys("-");
    expectText("#cue-form", "needs a number");
    tap("[aria-label='Move gone up']");
    expectSetting(
        Key.SHOW_PLAYLIST,
        List.of(
            "gone",
            Map.of("seed", "glider", "fade", "stepped", "look", "ember", "generations", 23L)));
  }

  @Test
  void aColourKeepsTheOtherLooksAndTheirCanvasesAndResetCanBeUndone() {
    open("show");
    tap("#show-parts [value=looks]");
    tap("[aria-label='Only rainbow']");
    expectSetting(Key.SHOW_LOOKS, List.of("rainbow"));
    WebElement picture = the("[aria-label='Play custom'] canvas");
    paint("resting", "#123456");
    expectText("#look-list .playing", "custom");
    expectSetting(Key.SHOW_LOOKS, List.of("rainbow", "custom"));
    tap("#colours-reset");
    expectSetting(Key.COLORS_RESTING, null);
    undo("Reset the colours of Everyday");
    expectSetting(Key.COLORS_RESTING, "#123456");
    assertThat(wall.store.current().isSet(Key.COLORS_ALIVE)).isFalse();
    assertThat(the("[aria-label='Play custom'] canvas")).isEqualTo(picture);
  }

  @Test
  void aNamedShowsColoursAreItsOwnAndGoWithIt() {
    wall.store.change(Map.of(Key.COLORS_DYING, "#010203", Key.SHOW_STAY, "glider"));
    Map<Key, Object> everyday = wall.store.current().publicSettings();
    addShow("party", Map.of("brightness", 9));
    open("show");
    tap("#show-list [value=party]");
    tap("#show-parts [value=looks]");
    paint("alive", "#111111", "#222222", "#00ff00");
    expectText("#look-list .playing", "party-colours");
    expectOfParty("looks", List.of("party-colours"));
    expectSetting(Key.SHOW_LOOKS, everyday.get(Key.SHOW_LOOKS));
    expectSetting(Key.COLORS_ALIVE, everyday.get(Key.COLORS_ALIVE));

    tap("#colours-reset");
    expectOfParty("looks", null);
    assertThat(wall.store.current().publicSettings()).isEqualTo(everyday);
    undo("Reset the colours of party");
    tap("#show-parts [value=rules]");
    assertThat(the("#rule-kinds").isDisplayed()).isFalse();
    tap("#show-parts [value=times]");
    tap("#show-remove");
    expectShows();
    assertThat(wall.store.current().lookNames()).doesNotContain("party-colours");
    undo("Removed party");
    Values look = Looks.all(wall.store.current()).get("party-colours");
    assertThat(look.get(Key.COLORS_ALIVE)).isEqualTo("#00ff00");
    assertThat(look.get(Key.COLORS_DYING)).isEqualTo("#010203");
    tap("#show-list [value='']");
    tap("#show-parts [value=looks]");
    assertThat(the("#look-list").getText()).contains("custom").doesNotContain("party");
  }

  @Test
  void aLookOnlyRecoloursAndWhatReplacesAStayCanBeUndone() {
    addShow("party", Map.of("brightness", 9));
    tap("#stay");
    tap("#pause");
    expectText("#pause", "Resume");
    touchBall(6, 0);
    eventually(() -> assertThat(wall.snapshot().board().rows().get(0).charAt(6)).isEqualTo('O'));
    List<String> touched = wall.snapshot().board().rows();
    Object before = wall.store.current().written();
    open("show");
    tap("#show-parts [value=looks]");
    tap("[aria-label='Play opal']");
    expectText("#look-list .playing", "opal");
    assertThat(wall.store.current().written()).isEqualTo(before);
    tap("[aria-label='Only ember']");
    expectText("#look-list .playing", "ember");
    paint("alive", "#00ff00");
    expectText("#look-list .playing", "custom");
    assertThat(wall.snapshot().board().rows()).isEqualTo(touched);
    expectSetting(Key.SHOW_STAY, "glider");

    tap("#show-parts [value=rules]");
    tap("[aria-label='Play Star Wars']");
    undo("Moved Stay from glider");
    expectSetting(Key.SHOW_STAY, "glider");
    tap("#show-use [value=party]");
    undo("Chose party");
    expectSetting(Key.SHOW_STAY, "glider");
  }

  @Test
  void aRulesPicturePlaysAndChangesNoList() {
    wall.store.change(Map.of(Key.SHOW_PLAYLIST, List.of("glider")));
    Object before = wall.store.current().written();
    open("show");
    tap("#show-parts [value=rules]");
    expectText("#rule-hint", "no effect beside a playlist");
    tap("[aria-label='Play Star Wars']");
    expectText("#rule-list .playing", "Star Wars");
    assertThat(wall.store.current().written()).isEqualTo(before);
    Dimension tick = the("#rule-list .tick").getSize();
    assertThat(Math.min(tick.width, tick.height)).isGreaterThanOrEqualTo(44);
  }

  @Test
  void rulesAreChosenForSeedsAndSoupsAndCanBeUnset() {
    open("show");
    tap("#show-parts [value=rules]");
    tap("#rule-kinds [value=seeds]");
    tap("[aria-label='Use Life']");
    expectSetting(Key.SHOW_RULES, List.of("B3/S23"));
    assertThat(the("#show-looks").isDisplayed()).isFalse();
    tap("#rule-kinds [value=soups]");
    tap("[aria-label='Use HighLife']");
    expectSetting(Key.SHOW_RULES, List.of("B3/S23", "B36/S23"));
    tap("#rule-kinds [value=seeds]");
    tap("#rule-reset");
    eventually(() -> assertThat(wall.store.current().isSet(Key.BOARD_RULE)).isFalse());
  }
}
