package pongway.output;

import com.pi4j.io.spi.Spi;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import pongway.led.Fixture;
import pongway.led.Light;
import pongway.led.Wiring;
import pongway.life.Size;
import pongway.pi.boot.Machine;
import pongway.show.Fader;

/**
 * A strip or a matrix of WS2812B or SK6812 LEDs that you can draw on.
 *
 * <pre>{@code
 * try (LedArray leds = LedArray.strip(30).open()) {
 *   leds.fill(0xFF8000);              // orange
 *   leds.set(0, 0x0040FF);            // but the first pixel blue
 *   leds.fade(Duration.ofSeconds(2)); // the LEDs change only now
 * }                                   // and go dark here
 * }</pre>
 *
 * <p><b>Draw, then show.</b> {@link #set(int, int) set} and {@link #fill fill} change a picture in
 * memory. The LEDs change when you call {@link #show} or {@link #fade fade}, so nobody sees a
 * half-drawn picture. The picture is kept, so next time you need to draw only what differs.
 *
 * <p><b>Colours</b> are {@code 0xRRGGBB}, as on a web page. The top byte is ignored, so {@code
 * Color.getRGB()} works too. An LED sent 128 looks much brighter than a screen's 128, and the array
 * corrects for that (gamma). On an RGBW strip, the white LED gives what red, green and blue share.
 *
 * <p><b>Power.</b> A white pixel draws 61 mA, so 30 of them are too much for a USB charger. A
 * picture that would draw more than {@link Builder#maxMilliamps the limit} is dimmed as a whole.
 *
 * <p><b>Between your calls,</b> a background thread sends the shown picture four times a second.
 * LEDs keep whatever they last received, so a frame spoiled by electrical noise would otherwise
 * stay. If the device fails on that thread, the failure is logged, and your next {@code show},
 * {@code fade} or {@code close} throws it. You may catch it and try again.
 *
 * <p>Draw from one thread at a time. Any thread may call {@link #close}.
 */
public final class LedArray implements AutoCloseable {
  private final int width;
  private final int height;
  private final int[] picture;
  private final LedDriver driver;
  private final Thread darkenAtExit;
  private final AtomicBoolean closed = new AtomicBoolean();

  private LedArray(int width, int height, LedDriver driver) {
    this.width = width;
    this.height = height;
    this.driver = driver;
    picture = new int[width * height];
    darkenAtExit = new Thread(driver::stop, "led-exit");
    driver.start();
    Runtime.getRuntime().addShutdownHook(darkenAtExit);
  }

  /** Starts describing a strip. Pixel 0 is the one nearest to the Pi. */
  public static Builder strip(int pixels) {
    return new Builder(pixels, 1);
  }

  /**
   * Starts describing a matrix. Unless you give its {@link Builder#wiring wiring}, the data enters
   * at the top left and snakes down: the first row runs to the right, the second to the left.
   */
  public static Builder matrix(int width, int height) {
    return new Builder(width, height);
  }

  /**
   * Colours one pixel of the picture. A matrix is counted like the words on a page, from 0 at the
   * top left, however it is wired.
   *
   * @throws IndexOutOfBoundsException if there is no such pixel
   */
  public void set(int pixel, int colour) {
    checkOpen();
    if (pixel < 0 || pixel >= picture.length) {
      throw new IndexOutOfBoundsException(
          "There is no pixel " + pixel + ". The pixels are 0 to " + (picture.length - 1));
    }
    picture[pixel] = colour & 0xFFFFFF;
  }

  /**
   * Colours the pixel in column x and row y, where [0,0] is the top left.
   *
   * @throws IndexOutOfBoundsException if there is no such pixel
   */
  public void set(int x, int y, int colour) {
    checkOpen();
    if (x < 0 || x >= width || y < 0 || y >= height) {
      throw new IndexOutOfBoundsException(
          "There is no pixel [%d,%d]. The pixels are [0,0] to [%d,%d]"
              .formatted(x, y, width - 1, height - 1));
    }
    set(y * width + x, colour);
  }

  /** Colours the whole picture. {@code fill(0)} clears it. */
  public void fill(int colour) {
    checkOpen();
    Arrays.fill(picture, colour & 0xFFFFFF);
  }

  /**
   * Puts the picture on the LEDs at once. It stays there until you show another.
   *
   * @throws DeviceException if the device has failed
   */
  public void show() {
    checkOpen();
    driver.show(picture);
  }

  /**
   * Fades from what the LEDs show now to the picture, and returns when the time is up.
   *
   * <p>An LED has only 256 levels, and a dim fade would climb them in visible steps. So the fade
   * switches between neighbouring levels faster than the eye can see (dither).
   *
   * @throws InterruptedException if the thread is interrupted. The fade then jumps to its end
   * @throws DeviceException if the device has failed
   */
  public void fade(Duration time) throws InterruptedException {
    checkOpen();
    if (time.isNegative()) {
      throw new IllegalArgumentException("A fade can't take a negative time: " + time);
    }
    driver.fade(picture, time);
  }

  /**
   * Darkens the LEDs and frees the device. They also go dark if the program ends first, as with
   * Ctrl-C. Closing again does nothing, and any other call throws IllegalStateException.
   *
   * @throws DeviceException if a refresh has failed since your last call. The array is still closed
   */
  @Override
  public void close() {
    if (closed.getAndSet(true)) {
      return;
    }
    driver.stop();
    try {
      Runtime.getRuntime().removeShutdownHook(darkenAtExit);
    } catch (IllegalStateException alreadyExiting) {
      // The hook will find the driver stopped.
    }
    driver.throwRefreshFailure();
  }

  private void checkOpen() {
    if (closed.get()) {
      throw new IllegalStateException("This LedArray is closed. Open a new one to draw again");
    }
  }

  /**
   * Describes your LEDs. Everything has a cautious default: GRB pixels on GPIO 10 (SPI), at 30%
   * brightness and at most 500 mA. A value that can't work throws IllegalArgumentException.
   */
  public static final class Builder {
    private static final int MAX_PIXELS = 65_536;

    /** The DMA channel that nothing else on a Pi uses. */
    private static final int DMA = 10;

    private final int width;
    private final int height;
    private Wiring wiring =
        new Wiring(Wiring.Corner.TOP_LEFT, Wiring.Direction.ROWS, true, 0, Wiring.ColorOrder.GRB);
    private int brightness = 30;
    private int maxMilliamps = 500;
    private Function<Fixture, Strip> device = spiDevice(Path.of("/dev/spidev0.0"));
    private Supplier<Timer> timer = SystemTimer::new;

    private Builder(int width, int height) {
      require(
          width > 0 && height > 0 && (long) width * height <= MAX_PIXELS,
          "An array has 1 to " + MAX_PIXELS + " pixels, not " + width + "x" + height);
      this.width = width;
      this.height = height;
    }

    /** How bright full white is, from 0 to 100 percent. */
    public Builder brightness(int percent) {
      require(percent >= 0 && percent <= 100, "Brightness is 0 to 100 percent, not " + percent);
      brightness = percent;
      return this;
    }

    /** The most current that any frame may draw. Keep it below what your supply can give. */
    public Builder maxMilliamps(int milliamps) {
      maxMilliamps = milliamps;
      return this;
    }

    /** The order of a pixel's bytes. Try RGB if red comes out green. Most SK6812s are GRBW. */
    public Builder colorOrder(Wiring.ColorOrder order) {
      return wiring(
          new Wiring(
              wiring.firstPixel(),
              wiring.direction(),
              wiring.serpentine(),
              wiring.hiddenPixels(),
              order,
              wiring.skip(),
              wiring.map()));
    }

    /** How the chain runs behind a matrix. This sets the colour order too. */
    public Builder wiring(Wiring newWiring) {
      require(
          newWiring.hiddenPixels() >= 0 && newWiring.skip() >= 0,
          "The numbers of hidden and skipped pixels can't be negative");
      List<Integer> map = newWiring.map();
      if (!map.isEmpty()) {
        require(
            map.size() == width * height,
            "The map has "
                + map.size()
                + " entries, but the array has "
                + width * height
                + " pixels");
        List<Integer> used = map.stream().filter(place -> place >= 0).toList();
        require(!used.isEmpty(), "The map names no pixel of the chain");
        require(Set.copyOf(used).size() == used.size(), "The map names a pixel of the chain twice");
      }
      wiring = newWiring;
      return this;
    }

    /** Uses another SPI device than {@code /dev/spidev0.0}. */
    public Builder spi(Path path) {
      device = spiDevice(path);
      return this;
    }

    /**
     * Uses a Pi4J bus that you have opened, in mode 0 at {@link Waveform#HERTZ}. Closing the array
     * closes the bus.
     */
    public Builder spi(Spi bus) {
      device = fixture -> new SpiStrip(bus, fixture);
      return this;
    }

    /**
     * Uses the rpi_ws281x library instead of SPI, on GPIO 12, 13, 18, 19 or 21. It needs root, and
     * the bundled library needs 32-bit Java on a Pi 2 or 3B, so prefer SPI.
     */
    public Builder ws281x(int gpio) {
      require(
          Set.of(12, 13, 18, 19, 21).contains(gpio),
          "ws281x drives GPIO 12, 13, 18, 19 or 21, not " + gpio + ". For GPIO 10, use SPI");
      device = fixture -> new Ws281xStrip(gpio, DMA, fixture.pixels(), fixture.channels());
      return this;
    }

    Builder timer(Timer virtual) {
      timer = () -> virtual;
      return this;
    }

    /**
     * Opens the device. The LEDs start dark.
     *
     * @throws DeviceException if the device can't be used. Its message says what to do
     */
    public LedArray open() {
      Fixture fixture = new Fixture(new Size(width, height), wiring);
      int dark = Light.milliamps(fixture.pixels(), 0);
      require(
          maxMilliamps > dark,
          "%d pixels draw %d mA even when dark, so a limit of %d mA lights none. Raise maxMilliamps, if your supply allows"
              .formatted(fixture.pixels(), dark, maxMilliamps));
      Fader fader = new Fader(fixture.size());
      Light light = new Light(brightness, maxMilliamps);
      Output output = new LedOutput(device.apply(fixture), fixture);
      return new LedArray(width, height, new LedDriver(output, fader, light, timer.get()));
    }

    private static Function<Fixture, Strip> spiDevice(Path path) {
      return fixture -> SpiStrip.open(path, fixture, Machine.THIS, false);
    }

    private static void require(boolean holds, String problem) {
      if (!holds) {
        throw new IllegalArgumentException(problem);
      }
    }
  }
}
