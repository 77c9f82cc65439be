package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static pongway.Fixtures.eventually;
import static pongway.Fixtures.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Alert;
import org.openqa.selenium.By;
import org.openqa.selenium.NoAlertPresentException;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.UnexpectedAlertBehaviour;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import pongway.config.keys.Key;
import pongway.service.RunningWall;

/** The page in a real Chromium that is a touch phone, with a wall of its own for each test. */
abstract class Phone {
  /**
   * The page's clock. A second passes at each look at it, so no two taps are a double tap, until a
   * test sets clock.step to 0 and moves clock.now by hand.
   */
  static final String CLOCK =
      "window.clock = {now: 0, step: 1000}; performance.now = () => clock.now += clock.step";

  static ChromeDriver browser;
  @TempDir Path folder;
  RunningWall wall;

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
    // Chromium's offer to save a password can swallow a tap.
    options.setExperimentalOption(
        "prefs",
        Map.of(
            "credentials_enable_service", false, "profile.password_manager_leak_detection", false));
    options.setUnhandledPromptBehaviour(UnexpectedAlertBehaviour.IGNORE);
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    ChromeDriver driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(program("chromedriver").toFile())
                .build(),
            options);
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
    driver.executeCdpCommand("Network.enable", Map.of());
    driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", CLOCK));
    return driver;
  }

  @BeforeEach
  void open() throws IOException {
    browser = browser == null ? launch() : browser;
    resize(390, 844);
    delayLink(0);
    wall = new RunningWall(folder, System::nanoTime);
    browser.get("http://127.0.0.1:" + wall.port + "/");
    expectText("#seed", "glider");
  }

  @AfterEach
  void close() {
    if (wall != null) {
      browser.executeScript("sessionStorage.clear(); localStorage.clear()");
      browser.get("about:blank");
      wall.close();
    }
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.quit();
      browser = null;
    }
  }

  static void resize(int width, int height) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", true));
  }

  static void delayLink(int millis) {
    browser.executeCdpCommand(
        "Network.emulateNetworkConditions",
        Map.of(
            "offline", false, "latency", millis, "downloadThroughput", -1, "uploadThroughput", -1));
  }

  static WebElement the(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  /** Scrolls an element to the middle of the screen, clear of the header and the tabs. */
  static WebElement reach(String selector) {
    WebElement element = the(selector);
    browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
    return element;
  }

  /** Taps once, as soon as the control is ready. */
  static void tap(String selector) {
    WebElement control = the(selector);
    await()
        .pollDelay(Duration.ZERO)
        .atMost(Duration.ofSeconds(30))
        .until(
            () ->
                control.isDisplayed()
                    && control.isEnabled()
                    && control.getDomAttribute("aria-busy") == null);
    reach(selector).click();
  }

  /** Taps Undo, once it offers to undo that. */
  static void undo(String done) {
    expectText("#undo-what", done);
    tap("#undo-last");
    expectText("#message", "Undone: " + done);
  }

  /**
   * Puts a finger on an element, at shares of its width and height, and moves it by some pixels.
   */
  static void swipe(String selector, double across, double down, int right, int lower) {
    List<?> box =
        (List<?>)
            browser.executeScript(
                "const b = arguments[0].getBoundingClientRect(); return [b.x, b.y, b.width,"
                    + " b.height]",
                reach(selector));
    double[] at = box.stream().mapToDouble(number -> ((Number) number).doubleValue()).toArray();
    int steps = right == 0 && lower == 0 ? 0 : 8;
    for (int step = 0; step <= steps; step++) {
      Map<String, Double> point =
          Map.of(
              "x",
              at[0] + across * at[2] + right * step / 8.0,
              "y",
              at[1] + down * at[3] + lower * step / 8.0);
      browser.executeCdpCommand(
          "Input.dispatchTouchEvent",
          Map.of("type", step == 0 ? "touchStart" : "touchMove", "touchPoints", List.of(point)));
    }
    browser.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
  }

  static void answer(String question, boolean yes) {
    Alert alert =
        await()
            .ignoreException(NoAlertPresentException.class)
            .until(() -> browser.switchTo().alert(), Objects::nonNull);
    assertThat(alert.getText()).contains(question);
    if (yes) {
      alert.accept();
    } else {
      alert.dismiss();
    }
  }

  static void expectText(String selector, String text) {
    eventually(() -> assertThat(the(selector).getText()).contains(text));
  }

  void expectSetting(Key key, Object value) {
    eventually(() -> assertThat(wall.store.current().get(key)).isEqualTo(value));
  }

  /** Goes to a screen by its tab. */
  static void open(String screen) {
    tap("[data-screen=" + screen + "]");
    eventually(() -> assertThat(the("#" + screen + "-screen").isDisplayed()).isTrue());
  }

  static void screenshot(Path file) throws IOException {
    Files.write(file, browser.getScreenshotAs(OutputType.BYTES));
  }
}
