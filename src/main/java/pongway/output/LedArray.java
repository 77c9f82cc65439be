package pongway.output;

import com.pi4j.io.spi.Spi;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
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
import pongway.pi.DeviceException;
import pongway.pi.boot.Machine;
import pongway.show.Srgb;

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
 * <p><b>Animation.</b> Give {@link #animate animate} a formula for each pixel's colour, or call
 * {@code show} in a loop of your own. Either way, dim colours change smoothly.
 *
 * <p><b>No LEDs?</b> Add {@link Builder#terminal .terminal()} before {@code open()}.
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
  /** A formula for {@link #animate animate}. */
  @FunctionalInterface
  public interface Effect {
    /** The {@code 0xRRGGBB} of the pixel in column x and row y. The seconds start at 0. */
    int colour(int x, int y, double seconds);
  }

  private final int width;
  private final int height;
  private final int[] picture;
  private final LedDriver driver;
  private final Thread darkenAtExit;
  private final AtomicBoolean closed = new AtomicBoolean();

  private LedArray(Size size, LedDriver driver) {
    this.driver = driver;
    width = size.width();
    height = size.height();
    picture = new int[size.cells()];
    darkenAtExit = new Thread(driver::stop, "led-exit");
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

  /** A colour of the rainbow: 0 is red, 1/3 green, 2/3 blue, and each whole turn red again. */
  public static int hue(double turns) {
    return Srgb.hue(turns);
  }

  /** The number of columns, or of pixels in a strip. */
  public int width() {
    return width;
  }

  /** The number of rows. A strip has one. */
  public int height() {
    return height;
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
    set(pixelAt(x, y), colour);
  }

  /**
   * The picture's colour in column x and row y. Inside an effect, that is the previous frame's.
   *
   * @throws IndexOutOfBoundsException if there is no such pixel
   */
  public int get(int x, int y) {
    return picture[pixelAt(x, y)];
  }

  private int pixelAt(int x, int y) {
    if (x < 0 || x >= width || y < 0 || y >= height) {
      throw new IndexOutOfBoundsException(
          "There is no pixel [%d,%d]. The pixels are [0,0] to [%d,%d]"
              .formatted(x, y, width - 1, height - 1));
    }
    return y * width + x;
  }

  /** Colours the whole picture. {@code fill(0)} clears it. */
  public void fill(int colour) {
    checkOpen();
    Arrays.fill(picture, colour & 0xFFFFFF);
  }

  /**
   * Puts the picture on the LEDs at once. It stays there until you show another.
   *
   * <p>Calls that come more than four times a second are an animation. The LEDs are then dithered
   * between your calls, as in a {@link #fade fade}, and the power limit dims them steadily.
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
    require(!time.isNegative(), "A fade can't take a negative time: " + time);
    driver.fade(picture, time);
  }

  /**
   * Asks the effect for every pixel's colour, as often as the LEDs take frames, and returns when
   * the time is up. The last frame stays, as the picture. If the effect throws, so does this.
   *
   * <pre>{@code
   * leds.animate(Duration.ofSeconds(30), (x, y, seconds) -> LedArray.hue(x / 12.0 + seconds / 5));
   * }</pre>
   *
   * @throws InterruptedException if the thread is interrupted
   * @throws DeviceException if the device has failed
   */
  public void animate(Duration time, Effect effect) throws InterruptedException {
    checkOpen();
    require(!time.isNegative(), "An animation can't take a negative time: " + time);
    int[] next = new int[picture.length];
    driver.animate(
        seconds -> {
          for (int pixel = 0; pixel < next.length; pixel++) {
            next[pixel] = effect.colour(pixel % width, pixel / width, seconds) & 0xFFFFFF;
          }
          System.arraycopy(next, 0, picture, 0, next.length);
          return picture;
        },
        time);
  }

  /**
   * Darkens the LEDs and frees the device. They also go dark if the program ends first, as with
   * Ctrl-C. Closing again does nothing, and drawing throws IllegalStateException.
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

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalArgumentException(problem);
    }
  }

  /**
   * Describes your LEDs. Everything has a cautious default: GRB pixels on GPIO 10 (SPI), at 30%
   * brightness and at most 500 mA. A value that can't work throws IllegalArgumentException.
   */
  public static final class Builder {
    private static final int MAX_PIXELS = 65_536;

    private static final Path SPI_DEVICE = Path.of("/dev/spidev0.0");

    /** The DMA channel that nothing else on a Pi uses. */
    private static final int DMA = 10;

    private static final int DDP_FPS = 60;

    private final Size size;
    private Wiring wiring =
        new Wiring(Wiring.Corner.TOP_LEFT, Wiring.Direction.ROWS, true, 0, Wiring.ColorOrder.GRB);
    private int brightness = 30;
    private int maxMilliamps = 500;
    private Supplier<Output> output = () -> leds(fixture -> openSpi(SPI_DEVICE, fixture));
    private Supplier<Timer> timer = Timer::new;

    private Builder(int width, int height) {
      size = new Size(width, height);
      boolean possible = width > 0 && height > 0 && (long) width * height <= MAX_PIXELS;
      require(possible, "An array has 1 to %d pixels, not %s".formatted(MAX_PIXELS, size));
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
            map.size() == size.cells(),
            "The map has %d entries, but the array has %d pixels"
                .formatted(map.size(), size.cells()));
        List<Integer> used = map.stream().filter(place -> place >= 0).toList();
        require(!used.isEmpty(), "The map names no pixel of the chain");
        require(Set.copyOf(used).size() == used.size(), "The map names a pixel of the chain twice");
      }
      wiring = newWiring;
      return this;
    }

    /** Uses another SPI device than {@code /dev/spidev0.0}. */
    public Builder spi(Path path) {
      output = () -> leds(fixture -> openSpi(path, fixture));
      return this;
    }

    /**
     * Uses a Pi4J bus that you have opened, in mode 0 at {@link pongway.led.Waveform#HERTZ}.
     * Closing the array closes the bus.
     */
    public Builder spi(Spi bus) {
      output = () -> leds(fixture -> new SpiStrip(bus, fixture));
      return this;
    }

    /**
     * Uses the rpi_ws281x library instead of SPI, on GPIO 12, 13, 18, 19 or 21. It needs root, and
     * the bundled library needs 32-bit Java on a Pi 2 or 3B, so prefer SPI.
     */
    public Builder ws281x(int gpio) {
      require(
          Set.of(12, 13, 18, 19, 21).contains(gpio),
          "ws281x drives GPIO 12, 13, 18, 19 or 21, not %d. For GPIO 10, use SPI".formatted(gpio));
      output = () -> leds(chain -> new Ws281xStrip(gpio, DMA, chain.pixels(), chain.channels()));
      return this;
    }

    /**
     * Draws the pixels as balls on standard output, so that you can try a program with no LEDs.
     * Brightness, wiring and the power limit make no difference there.
     */
    public Builder terminal() {
      output = () -> new TerminalOutput(System.out, new TerminalOutput.PlainWindow(size));
      return this;
    }

    /**
     * Sends the pictures over the network, to a WLED controller or to a Pongway that has {@code
     * stream.enabled}. That applies its own wiring and power limit.
     *
     * @param address a name or an IP address, with {@code :port} unless that is 4048
     */
    public Builder ddp(String address) {
      String host = DdpOutput.parse(address).getHost();
      output = () -> openDdp(host, address);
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
      Light light = new Light(brightness, maxMilliamps);
      return new LedArray(size, new LedDriver(output.get(), size, light, timer.get()));
    }

    /** LEDs on one of this computer's own pins. */
    private Output leds(Function<Fixture, Strip> opener) {
      Fixture fixture = new Fixture(size, wiring);
      int dark = Light.milliamps(fixture.pixels(), 0);
      require(
          maxMilliamps > dark,
          "%d pixels draw %d mA even when dark, so a limit of %d mA lights none. Raise maxMilliamps, if your supply allows"
              .formatted(fixture.pixels(), dark, maxMilliamps));
      return new LedOutput(opener.apply(fixture), fixture);
    }

    private static Strip openSpi(Path device, Fixture fixture) {
      try {
        return SpiStrip.open(device, fixture, Machine.THIS, false);
      } catch (DeviceException e) {
        String advice = ". To try your program without LEDs, add .terminal() before .open()";
        throw Files.exists(device) ? e : new DeviceException(e.getMessage() + advice);
      }
    }

    private Output openDdp(String host, String address) {
      try {
        InetAddress.getByName(host);
      } catch (UnknownHostException e) {
        throw new DeviceException(
            host + " is not on this network. Check the name, or give its IP address");
      }
      return new DdpOutput(address, size, DDP_FPS);
    }
  }
}
