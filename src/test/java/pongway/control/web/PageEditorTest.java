package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GUN;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import pongway.config.Key;
import pongway.life.Board;
import pongway.seed.Drawing;

/** Drawing, pasting and changing seeds, none of which may lose any work. */
class PageEditorTest extends Phone {
  private static void tapCell(int x, int y) {
    swipe("#pad", (x + 0.75) / 12.5, (y + 0.75) / 12.5, 0, 0);
  }

  private static void drawBlinker() {
    tap("[data-panel=draw]");
    expectText("#fate", "to draw");
    swipe("#pad", 6.75 / 12.5, 6.75 / 12.5, 2 * the("#pad").getSize().getWidth() * 2 / 25, 0);
    expectText("#fate", "Period 2");
  }

  private Path edit(String file, String text, String fate) {
    Path path = write(folder.resolve("seeds/" + file), text);
    tap("[aria-label='Edit " + file.replaceFirst("\\..*", "") + "']");
    expectText("#fate", fate);
    return path;
  }

  private static void save() {
    tap("#save [type=submit]");
  }

  @Test
  void aSeedPaintedWithAFingerIsSavedAsAnArrayAndShown() {
    drawBlinker();
    the("#name").sendKeys("mine", Keys.ENTER);
    expectText("#seed", "mine");
    assertThat(folder.resolve("seeds/mine.txt"))
        .content()
        .contains("int Seed[12][12]", "{ 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0 },");
  }

  @Test
  void savingUnderTheNameOfABadFileAsksFirst() {
    Path bad = write(folder.resolve("seeds/gun.rle"), "typo");
    drawBlinker();
    the("#name").sendKeys("gun", Keys.ENTER);
    answer("Replace", false);
    assertThat(bad).hasContent("typo");
    eventually(() -> assertThat(the("#save [type=submit]").isEnabled()).isTrue());
    save();
    answer("Replace", true);
    eventually(() -> assertThat(bad).content().contains("1, 1, 1"));
  }

  @Test
  void anEditChangesThatCellOfTheFileAsItIsNowAndAHandEditMeanwhileIsNotUndone() {
    String text =
"""
/* Mine */
// rule: B3/S23
int s[2][2] = {
 {1, 1}, // top
 {1, 0}
};
// after
""";
    Path file = edit("mine.txt", text, "Still after");
    tapCell(6, 6);
    save();
    expectText("#toast", "Saved mine");
    assertThat(file).hasContent(text.replace("{1, 0}", "{1, 1}"));
    write(file, "3o!");
    tapCell(5, 5);
    save();
    answer("has changed since you opened it", false);
    assertThat(file).hasContent("3o!");
  }

  @Test
  void aFormThatCannotBeChangedInPlaceIsSavedAsACopy() {
    Path file = edit("mine.cells", "! Mine\n! rule: HighLife\nOO\nO.\n", "B36/S23");
    tapCell(6, 6);
    save();
    answer("Save a copy as mine-copy", true);
    expectText("#toast", "Saved mine-copy");
    assertThat(file).content().endsWith("O.\n");
    assertThat(folder.resolve("seeds/mine-copy.txt"))
        .content()
        .startsWith("// Mine\n// rule: B36/S23\nint");
  }

  @Test
  void aRefusedPasteIsAnErrorAndNeitherPlaysNorSaves() {
    drawBlinker();
    the("#paste").sendKeys("prose");
    expectText("#fault", "Line 1: \"prose\" is not part of a pattern");
    the("#name").sendKeys("mine", Keys.ENTER);
    expectText("#toast", "mine:1");
    tap("#play");
    expectText("#toast", "drawing:1");
    assertThat(folder.resolve("seeds/mine.txt")).doesNotExist();
    assertThat(wall.snapshot().name()).isEqualTo("glider");
    tap("#undo");
    expectText("#fate", "Period 2");
  }

  @Test
  void aPasteLargerThanTheWallIsShownWholePlayedAndSavedAsItCame() {
    tap("[data-panel=draw]");
    the("#paste").sendKeys(GUN);
    expectText("#fate", "on the plane");
    assertThat(the("#pad").getSize().getWidth())
        .isGreaterThan(2 * the("#pad").getSize().getHeight());
    tap("#play");
    expectText("#seed", "drawing");
    the("#name").sendKeys("gun", Keys.ENTER);
    eventually(() -> assertThat(folder.resolve("seeds/gun.txt")).hasContent(GUN));
  }

  @Test
  void aDrawingOutlivesClearKeepAndAReload() {
    drawBlinker();
    tap("#clear");
    expectText("#toast", "Undo brings it back");
    tap("#keep");
    expectText("#fate", "Travels");
    browser.navigate().refresh();
    expectText("#seed", "glider");
    tap("[data-panel=draw]");
    expectText("#fate", "Travels");
    tap("#undo");
    tap("#undo");
    expectText("#fate", "Period 2");
  }

  @Test
  void aSoupIsKeptUntouchedByTheSwipeDownToSave() {
    wall.store.change(Map.of(Key.SHOW_PLAYLIST, List.of("soup:1")));
    expectText("#seed", "soup:1");
    Board soup = wall.snapshot().board();
    tap("#keep");
    swipe("#pad", 0.5, 0.9, 5, -200);
    the("#name").sendKeys(Keys.ENTER);
    eventually(
        () ->
            assertThat(
                    Drawing.read(folder.resolve("seeds/soup-1.txt"))
                        .place("", TORUS, false)
                        .board())
                .isEqualTo(soup));
  }

  @Test
  void theFateFollowsTheEdges() {
    edit("mine.rle", "bo$2bo$3o!", "Travels");
    wall.store.change(Map.of(Key.BOARD_EDGES, "dead"));
    expectText("#fate", "Still after");
  }

  @Test
  void aSeedIsRenamedAndDeleted() {
    edit("mine.rle", "3o!", "Period 2");
    the("#name").sendKeys("2");
    tap("#rename");
    expectText("#toast", "Renamed it mine2");
    assertThat(folder.resolve("seeds/mine2.rle")).hasContent("3o!");
    tap("#delete");
    answer("Delete the seed mine2", true);
    eventually(
        () ->
            assertThat(folder.resolve("seeds").toFile().list())
                .containsExactlyInAnyOrder("glider.rle", "blinker.rle"));
  }
}
