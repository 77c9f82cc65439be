package pongway.control.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.GUN;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import pongway.config.keys.Key;

/** Drawing, pasting and changing seeds, none of which may lose any work. */
class PageEditorTest extends Phone {
  private static void tapCell(int x, int y) {
    swipe("#pad", (x + 0.75) / 12.5, (y + 0.75) / 12.5, 0, 0);
  }

  private static void drawBlinker() {
    open("draw");
    expectText("#fate", "to draw");
    swipe("#pad", 6.75 / 12.5, 6.75 / 12.5, 2 * the("#pad").getSize().getWidth() * 2 / 25, 0);
    expectText("#fate", "Period 2");
  }

  /** Opens a seed as the Seeds screen does. */
  private static void openInEditor(String name) {
    assertThat(
            browser.executeAsyncScript(
                "import('./draw/draw.js').then(draw => draw.edit(arguments[0])).then(() => null,"
                    + " String).then(arguments[1])",
                name))
        .isNull();
  }

  private Path seed(String file) {
    return folder.resolve("seeds/" + file);
  }

  private Path edit(String file, String text, String fate) {
    Path path = write(seed(file), text);
    openInEditor(file.replaceFirst("\\..*", ""));
    expectText("#fate", fate);
    return path;
  }

  private static void save(String label) {
    expectText("#save", label);
    tap("#save");
  }

  private static void expectInText(String part) {
    eventually(() -> assertThat(the("#paste").getDomProperty("value")).contains(part));
  }

  private static void pasteOver(String text) {
    browser.executeScript("arguments[0].focus(); arguments[0].select()", the("#paste"));
    browser.executeCdpCommand("Input.insertText", Map.of("text", text));
  }

  /** Puts two fingers either side of the pad's middle, then spreads them and moves both right. */
  private static void pinch(int fromGap, int toGap, int right) {
    browser.executeScript("scrollTo(0, 0)");
    Rectangle pad = the("#pad").getRect();
    double x = pad.x + pad.width / 2.0;
    double y = pad.y + pad.height / 2.0;
    Map<String, Object> first = Map.of("id", 0, "x", x - fromGap / 2.0, "y", y);
    touch("touchStart", List.of(first));
    for (int step = 0; step <= 4; step++) {
      double half = (fromGap + (toGap - fromGap) * step / 4.0) / 2;
      double middle = x + right * step / 4.0;
      touch(
          step == 0 ? "touchStart" : "touchMove",
          List.of(
              Map.of("id", 0, "x", middle - half, "y", y),
              Map.of("id", 1, "x", middle + half, "y", y)));
    }
    touch("touchEnd", List.of());
  }

  private static void touch(String type, List<Map<String, Object>> points) {
    browser.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
  }

  private static void cutLink(boolean cut) {
    browser.executeCdpCommand(
        "Network.emulateNetworkConditions",
        Map.of("offline", cut, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
  }

  @Test
  void aDrawingOutlivesNewAndAReloadAndReplacesABadFileOnlyIfAsked() {
    Path bad = write(seed("gun.rle"), "typo");
    drawBlinker();
    tap("#clear");
    browser.navigate().refresh();
    tap("[aria-label='Open the drawing No name']");
    expectText("#fate", "Period 2");
    the("#name").sendKeys("gun");
    save("Save as new");
    answer("There is already a seed gun", false);
    assertThat(bad).hasContent("typo");
    save("Save as new");
    answer("Replace", true);
    expectText("#message", "Replaced gun");
    assertThat(bad)
        .content()
        .contains("int Seed[12][12]", "{ 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0 },");
    undo("Replaced gun");
    eventually(() -> assertThat(bad).hasContent("typo"));
  }

  @Test
  void thePadAndTheTextAreOneAndAHandEditMeanwhileIsNotUndone() {
    String text = "/* Mine */\nint s[2][2] = {\n {1, 1}, // top\n {1, 0}\n};\n";
    Path file = edit("mine.txt", text, "Still after");
    tapCell(6, 6);
    expectInText(" {1, 1}\n");
    the("#paste").sendKeys("// after");
    save("Replace mine");
    expectText("#message", "Replaced mine");
    assertThat(file).hasContent(text.replace("{1, 0}", "{1, 1}") + "// after");
    write(file, "3o!");
    tap("#undo");
    save("Replace mine");
    answer("has changed since you opened it", false);
    assertThat(file).hasContent("3o!");
  }

  @Test
  void aFileThatCannotBeKeptWholeIsSavedAsACopy() throws IOException {
    Path file = edit("mine.cells", "! Mine\n! rule: HighLife\nOO\nO.\n! End\n", "B36/S23");
    tapCell(6, 6);
    expectText("#notice", "Save makes mine-copy");
    save("Save as mine-copy");
    expectText("#message", "Saved mine-copy");
    assertThat(file).content().contains("OO\nO.\n");
    assertThat(seed("mine-copy.txt")).content().contains("// Mine\n", "// End\n", "HighLife");

    Files.writeString(seed("latin.rle"), "#O Jürgen\n3o!", ISO_8859_1);
    openInEditor("latin");
    expectText("#notice", "Save makes latin-copy");
    expectText("#save", "Save as latin-copy");
  }

  @Test
  void aPasteOverASeedIsAnotherSeedWithItsOwnFaultsAndNotices() {
    Path file = edit("mine.rle", "3o!", "Period 2");
    pasteOver("prose");
    expectText("#notice", "Line 1: \"prose\" is not part of a pattern");
    pasteOver("x = 3, y = 1, rule = B3/S23:T40,40\n3o!");
    expectText("#notice", "T40,40");
    pasteOver(GUN);
    expectText("#fate", "on the plane");
    tap("#play");
    eventually(() -> assertThat(wall.snapshot().name()).isEqualTo("drawing"));
    the("#name").sendKeys("gun");
    save("Save as new");
    eventually(() -> assertThat(seed("gun.txt")).hasContent(GUN));
    assertThat(file).hasContent("3o!");
  }

  @Test
  void anRleStaysWhereItWasPainted() {
    edit("mine.rle", "3o!", "Period 2");
    tapCell(11, 5);
    expectInText("3o4bo!");
    tapCell(10, 5);
    expectInText("3o3b2o!");
    tap("#undo");
    expectInText("3o4bo!");
    tapCell(11, 5);
    expectInText("3o!");
  }

  @Test
  void aLargePatternHasAMarginAndATapThatRollsPaintsOneCell() {
    edit("mine.rle", "o18bo!", "Dies out");
    // The pad is 32 cells wide, and the finger lands at the right of the first.
    swipe("#pad", 1.15 / 32.5, 0.5, 5, 0);
    expectInText("o5bo18bo!");
  }

  @Test
  void theControlsAreInViewOnASmallPhoneAndNoNoticeMovesThem() {
    resize(375, 553);
    edit("mine.rle", "3o!", "Period 2");
    Rectangle play = the("#play").getRect();
    assertThat(the("#save").getRect().y).isGreaterThanOrEqualTo(the("header").getSize().height);
    assertThat(play.y + play.height).isLessThanOrEqualTo(the("#tabs").getRect().y);
    Rectangle clear = the("#clear").getRect();
    Map.of(
            "x = 3, y = 1\n3o!\nx = 2, y = 2\n2o$2o!", "another pattern",
            "x = 2, y = 1, rule = /2/3:T40,40\nAB!", "T40,40",
            "x = 2, y = 1, rule = WireWorld\nAB!", "WireWorld")
        .forEach(
            (text, notice) -> {
              pasteOver(text);
              expectText("#notice", notice);
              assertThat(the("#clear").getRect()).isEqualTo(clear);
            });
  }

  @Test
  void twoFingersZoomAndPanAndNeverPaint() {
    edit(
        "mine.txt",
        "// rule: /2/4\n" + "{0,0,0,0,0,0,0,0,0,0,0,0},\n".repeat(11) + "{3,0,0,0,0,0,0,0,0,0,0,1}",
        "/C4");
    int side = the("#pad").getSize().getWidth();
    pinch(60, 120, side * 2 / 25 * 2);
    assertThat(the("#undo").isEnabled()).isFalse();
    // At twice the size and one cell to the right, the pad starts within column 1 and row 2.
    the("#brush").sendKeys("Resting 2");
    swipe("#pad", 0.1, 0.1, 0, 0);
    expectInText("{0,0,0,0,0,0,0,0,0,0,0,0},\n".repeat(3) + "{0,0,2,0");
    tap("#zoom-out");
    tap("#zoom-out");
    tapCell(1, 11);
    expectInText("{3,2,0,0,0,0,0,0,0,0,0,1}");
  }

  @Test
  void thePadWorksThroughACutAndFollowsTheEdges() {
    edit("mine.rle", "bo$2bo$3o!", "Travels");
    wall.store.change(Map.of(Key.BOARD_EDGES, "dead"));
    expectText("#fate", "Still after");
    cutLink(true);
    pasteOver("{1, 1, 0}");
    expectText("#fate", "unreachable");
    cutLink(false);
    expectText("#fate", "Dies out");
    cutLink(true);
    tapCell(6, 5);
    expectText("#fate", "unreachable");
    cutLink(false);
    expectInText("{1, 1, 1}");
  }

  @Test
  void doneOnlyClosesTheKeyboardAndARefusedNameStays() {
    Path file = edit("mine.rle", "3o!", "Period 2");
    the("#name").sendKeys(Keys.chord(Keys.CONTROL, "a"), "glider", Keys.ENTER);
    assertThat(browser.switchTo().activeElement()).isNotEqualTo(the("#name"));
    expectText("#rename", "Rename mine");
    tap("#rename");
    expectText("#message", "already");
    assertThat(the("#name").getDomProperty("value")).isEqualTo("glider");
    assertThat(file).hasContent("3o!");
  }

  @Test
  void renameDeleteAndNewCanBeUndone() {
    Path file = edit("mine.rle", "3o!", "Period 2");
    the("#name").sendKeys("2", Keys.ENTER);
    tap("#rename");
    expectText("#message", "Renamed mine to mine2");
    assertThat(file).doesNotExist();
    tap("#delete");
    expectText("#message", "Deleted mine2");
    assertThat(seed("mine2.rle")).doesNotExist();
    undo("Deleted mine2");
    tap("#clear");
    expectText("#fate", "to draw");
    undo("Closed mine2");
    expectText("#save", "Replace mine2");
    undo("Renamed mine to mine2");
    expectText("#save", "Replace mine");
    assertThat(the("#name").getDomProperty("value")).isEqualTo("mine");
    assertThat(file).hasContent("3o!");
    assertThat(seed("mine2.rle")).doesNotExist();
  }

  @Test
  void unsavedDrawingsHavePicturesAndADiscardedOneGoesBackToItsPlace() {
    drawBlinker();
    pasteOver("2o$2o!");
    tap("#clear");
    String pictures =
        "return [...document.querySelectorAll('#drafts canvas')].filter(each => each.width)"
            + ".map(each => each.toDataURL())";
    eventually(() -> assertThat((List<?>) browser.executeScript(pictures)).hasSize(2));
    List<?> both = (List<?>) browser.executeScript(pictures);
    assertThat(both).doesNotHaveDuplicates();
    tap("#drafts li:last-child [aria-label^=Discard]");
    assertThat(browser.executeScript(pictures)).isEqualTo(both.subList(0, 1));
    undo("Discarded No name");
    eventually(() -> assertThat(browser.executeScript(pictures)).isEqualTo(both));
  }

  @Test
  void aDrawingIsCopiedAsRle() {
    drawBlinker();
    tap("#copy");
    expectText("#message", "Copied");
    tap("#clear");
    the("#paste").sendKeys(Keys.chord(Keys.CONTROL, "v"));
    expectInText("x = 12, y = 12, rule = B3/S23:T12,12\n6$6b3o!");
  }
}
