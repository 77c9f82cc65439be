package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GUN;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;

/** The gallery and the trash. */
class PageSeedsTest extends Phone {
  private static void choose(String seed, String action) {
    tap("[aria-label='More about " + seed + "']");
    tap(action);
  }

  @Test
  void backAndReloadKeepThePlaceInTheGalleryAndItsCanvasesAreReused() {
    IntStream.range(10, 50).forEach(n -> write(folder.resolve("seeds/p" + n + ".rle"), "3o!"));
    write(folder.resolve("seeds/bad.txt"), "prose");
    open("seeds");
    expectText("#seed-count", "1 to 24 of 43");
    assertThat(the("#gallery").getText())
        .contains("bad.txt, line 1")
        .doesNotContain(folder.toString());
    WebElement canvas = the("#gallery canvas");
    tap("#later");
    expectText("#gallery", "p49");
    assertThat(the("#gallery canvas")).isEqualTo(canvas);

    browser.executeScript("scrollTo(0, 500)");
    open("settings");
    browser.navigate().back();
    eventually(() -> assertThat(browser.executeScript("return scrollY")).isEqualTo(500L));
    browser.navigate().refresh();
    expectText("#seed-count", "25 to 43");
    eventually(() -> assertThat(browser.executeScript("return scrollY")).isEqualTo(500L));

    the("#search").sendKeys("P1");
    expectText("#seed-count", "10 seeds");
  }

  @Test
  void addGoesToTheShowThatItNamesAndSaysWhenThatEndsTheShuffle() {
    wall.store.change(Edit.named(Map.of("shows.party.brightness", 9)));
    open("seeds");
    tap("#add-to [value=party]");
    browser.navigate().refresh();
    expectText("#add-to :checked", "party (every seed)");
    tap("[aria-label^='Add blinker']");
    expectText("#message", "party now plays only blinker");
    assertThat(wall.store.current().showSettings())
        .containsEntry("shows.party.playlist", List.of("blinker"));
    expectSetting(Key.SHOW_PLAYLIST, List.of());
    undo("Added blinker to party");
    expectText("#add-to :checked", "party (every seed)");
  }

  @Test
  void aSeedIsHiddenRenamedDeletedAndPutBack() {
    wall.store.change(Map.of(Key.SHOW_PLAYLIST, List.of("glider", "blinker")));
    open("seeds");
    choose("blinker", "#sheet-hide");
    expectSetting(Key.SHOW_HIDDEN, List.of("blinker"));
    choose("blinker", "#sheet-name");
    expectText("#seed-sheet", "Hide has no effect on Everyday");
    the("#sheet-name").clear();
    the("#sheet-name").sendKeys("glider", Keys.ENTER);
    expectText("#sheet-rename .error", "glider");
    assertThat(the("#sheet-name").getDomProperty("value")).isEqualTo("glider");
    the("#sheet-name").clear();
    the("#sheet-name").sendKeys("lamp", Keys.ENTER);
    expectSetting(Key.SHOW_HIDDEN, List.of("lamp"));

    undo("Renamed blinker to lamp");
    expectSetting(Key.SHOW_HIDDEN, List.of("blinker"));
    choose("blinker", "#sheet-name");
    the("#sheet-name").clear();
    the("#sheet-name").sendKeys("lamp", Keys.ENTER);

    Path file = folder.resolve("seeds/lamp.rle");
    choose("lamp", "#sheet-delete");
    expectText("#message", "Deleted lamp");
    assertThat(file).doesNotExist();
    undo("Deleted lamp");
    eventually(() -> assertThat(file).hasContent("3o!"));

    choose("lamp", "#sheet-delete");
    expectText("#message", "Deleted lamp");
    open("settings");
    tap("[aria-label^='Put back lamp']");
    eventually(() -> assertThat(file).hasContent("3o!"));
  }

  @Test
  void chosenFilesAreAddedABadOneIsNamedAndAReplacedOneComesBack() {
    open("seeds");
    the("#files")
        .sendKeys(
            write(folder.resolve("a/bad.txt"), "prose")
                + "\n"
                + write(folder.resolve("a/gun.rle"), GUN));
    expectText("#message", "Added 1 of 2.\nbad.txt was not added");
    expectText("#gallery", "gun");
    assertThat(folder.resolve("seeds/gun.rle")).hasContent(GUN);
    the("#files").sendKeys(write(folder.resolve("a/blinker.cells"), "OO").toString());
    undo("Replaced blinker");
    assertThat(folder.resolve("seeds/blinker.rle")).hasContent("3o!");
  }

  @Test
  void backEscapeAndATapOutsideCloseASheetAndLeaveTheScreen() {
    open("seeds");
    for (Runnable close :
        List.<Runnable>of(
            () -> browser.navigate().back(),
            () -> the("#sheet-name").sendKeys(Keys.ESCAPE),
            () -> swipe("#seed-sheet", 0.5, 0.01, 0, 0))) {
      choose("blinker", "#sheet-name");
      close.run();
      eventually(() -> assertThat(the("#seed-sheet").isDisplayed()).isFalse());
      assertThat(browser.getCurrentUrl()).endsWith("#seeds");
    }
    browser.navigate().back();
    expectText("#seed", "glider");
  }

  @Test
  void namesAndCommentsStayText() {
    write(
        folder.resolve("seeds/<img src=x>.rle"),
        "#C <script>document.title = 'run'</script>\n2o$2o!");
    expectText("#seed", "<img src=x>");
    open("seeds");
    choose("<img src=x>", "#sheet-name");
    expectText("#sheet-about", "<script>");
    assertThat(
            browser.executeScript(
                "return document.querySelectorAll('main img, main script').length"))
        .isEqualTo(0L);
  }
}
