package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.freePort;
import static pongway.Fixtures.program;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import pongway.config.keys.Key;
import pongway.service.RunningWall;

/**
 * The main path in WebKit, which is Safari's engine. Debian's driver needs a display, so it gets
 * Xvfb.
 */
class PageWebKitTest {
  @TempDir Path folder;
  private Process driver;
  private RemoteWebDriver browser;

  @BeforeEach
  void launch() throws IOException {
    int port = freePort();
    ProcessBuilder builder =
        new ProcessBuilder(
                program("xvfb-run").toString(),
                "--auto-servernum",
                program("WebKitWebDriver").toString(),
                "--port=" + port)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("driver.log").toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "HOME",
                folder.toString(),
                "WEBKIT_DISABLE_COMPOSITING_MODE",
                "1",
                "NO_AT_BRIDGE",
                "1"));
    driver = builder.start();
    eventually(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
    // With no options the driver starts its own MiniBrowser, with --automation.
    browser =
        new RemoteWebDriver(
            URI.create("http://127.0.0.1:" + port).toURL(),
            new ImmutableCapabilities("browserName", "MiniBrowser"),
            false);
  }

  @AfterEach
  void quit() {
    try {
      if (browser != null) {
        browser.quit();
      }
    } finally {
      if (driver != null) {
        List<ProcessHandle> started = driver.descendants().toList();
        started.forEach(ProcessHandle::destroy);
        started.forEach(process -> process.onExit().join());
        driver.onExit().join();
      }
    }
  }

  private WebElement the(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private void click(String selector) {
    eventually(
        () -> {
          browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", the(selector));
          the(selector).click();
        });
  }

  private void clickCell(String selector, int x, int y) {
    WebElement canvas = the(selector);
    double side = Math.min(canvas.getSize().width, canvas.getSize().height) / 12.5;
    new Actions(browser)
        .moveToElement(canvas, (int) ((x - 5.5) * side), (int) ((y - 5.5) * side))
        .click()
        .perform();
  }

  /** The getText of this driver finds nothing in an element that clips its overflow. */
  private void expectText(String selector, String text) {
    eventually(() -> assertThat(the(selector).getDomProperty("innerText")).contains(text));
  }

  @Test
  void watchesPlaysTouchesDrawsAndSaves() throws IOException {
    try (RunningWall wall = new RunningWall(folder.resolve("wall"), System::nanoTime)) {
      browser.get("http://127.0.0.1:" + wall.port + "/");
      expectText("#seed", "glider");
      browser.executeScript(Phone.CLOCK);

      click("[data-screen=seeds]");
      click("[aria-label^='Play blinker']");
      eventually(() -> assertThat(wall.snapshot().name()).isEqualTo("blinker"));
      click("[aria-label='Add blinker to the playlist']");
      click("[data-screen=show]");
      expectText("#playlist", "blinker");

      click("[data-screen=wall]");
      click("#pause");
      eventually(() -> assertThat(wall.snapshot().paused()).isTrue());
      clickCell("#wall", 1, 1);
      eventually(() -> assertThat(wall.snapshot().board().rows().get(1)).isEqualTo(".O.........."));

      click("[data-screen=draw]");
      expectText("#fate", "to draw");
      for (int x = 4; x < 7; x++) {
        clickCell("#pad", x, 2);
      }
      expectText("#fate", "Period 2");
      the("#name").sendKeys("mine");
      click("#save");
      expectText("#save", "mine");
      assertThat(folder.resolve("wall/seeds")).isDirectoryContaining("glob:**/mine.*");

      click("[data-screen=settings]");
      click("[data-key='fade.mode'] [value=crossfade]");
      eventually(() -> assertThat(wall.store.current().get(Key.FADE_MODE)).isEqualTo("crossfade"));
    }
  }
}
