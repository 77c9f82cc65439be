package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.eventually;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import pongway.config.keys.Key;

/** Inviting guests, and the page that they get. */
class PageGuestTest extends WallPhone {
  private void signIn() {
    wall.store.change(Map.of(Key.WEB_PASSWORD, "sesame"));
    eventually(() -> the("#password").sendKeys("sesame", Keys.ENTER));
    expectText("#seed", "glider");
  }

  private static String invite() {
    tap("#invite");
    expectText("#invitation-link", "/guest.html#");
    return the("#invitation-link").getText();
  }

  /** Reads the QR code off the screen, as a guest's camera would. */
  private static String scan() throws Exception {
    BufferedImage screen =
        ImageIO.read(new ByteArrayInputStream(browser.getScreenshotAs(OutputType.BYTES)));
    int width = screen.getWidth();
    int height = screen.getHeight();
    RGBLuminanceSource light =
        new RGBLuminanceSource(width, height, screen.getRGB(0, 0, width, height, null, 0, width));
    return new QRCodeReader().decode(new BinaryBitmap(new HybridBinarizer(light))).getText();
  }

  @Test
  void theCodeHoldsTheLinkWhichLastsUntilItIsEnded() throws Exception {
    tap("#invite");
    expectText("#invitation-warning", "sudo pongway setup");
    tap("#invitation [data-close]");
    signIn();
    String link = invite();
    assertThat(scan()).isEqualTo(link);
    expectText("#invitation-expiry", "It works until");
    expectText("#invitation-warning", "To let phones in");
    tap("#invitation [data-close]");
    assertThat(invite()).isEqualTo(link);
    tap("#end-invitation");
    expectText("#message", "has ended");
    assertThat(invite()).isNotEqualTo(link);
  }

  @Test
  void aGuestPaintsInTheirOwnColourUntilTheInvitationEnds() {
    signIn();
    tap("#pause");
    expectText("#pause", "Resume");
    String link = invite();
    browser.get("http://127.0.0.1:" + wall.port + link.substring(link.indexOf("/guest.html")));
    expectText("#guest-status", "Tap or drag");
    String colour = the("#guest-colour").getDomProperty("value");
    assertThat(colour).isEqualTo("#ff0000");
    browser.navigate().refresh();
    expectText("#guest-status", "Tap or drag");
    assertThat(the("#guest-colour").getDomProperty("value")).isEqualTo(colour);

    browser.executeScript("arguments[0].value = '#020000'", the("#guest-colour"));
    touchBall(0, 0);
    eventually(() -> assertThat(red(0, 0)).isGreaterThan(150));
    browser.executeScript("arguments[0].value = '#0000ff'", the("#guest-colour"));
    tap("#wall-tools [value=Spaceship]");
    touchBall(11, 0);
    expectRows(0, "O......O..O.", "...........O", ".......O...O", "........OOOO");
    eventually(() -> assertThat(red(11, 3)).isBetween(40L, 120L));

    wall.store.change(Map.of(Key.SHOW_ON, false));
    expectText("#dark", "The wall is dark");

    wall.stopServing();
    expectText("#guest-status", "Reconnecting");
    wall.store.change(Map.of(Key.WEB_PASSWORD, "another"));
    eventually(
        () -> {
          wall.serve();
          assertThat(the("#guest-ended").getText()).contains("This invitation has ended");
        });
    assertThat(
            (List<?>)
                browser.executeScript(
                    "return performance.getEntriesByType('resource').map((each) =>"
                        + " each.name.split('/api/')[1]).filter(Boolean)"))
        .isNotEmpty()
        .allMatch(Set.of("frames", "commands/touch", "guest-color")::contains);
  }
}
