package pongway.output;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import com.github.mbelling.ws281x.jni.rpi_ws281x;
import com.github.mbelling.ws281x.jni.rpi_ws281xConstants;
import com.github.mbelling.ws281x.jni.ws2811_channel_t;
import com.github.mbelling.ws281x.jni.ws2811_return_t;
import com.github.mbelling.ws281x.jni.ws2811_t;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Set;
import pongway.io.Text;
import pongway.pi.DeviceException;

/**
 * A chain on a PWM or PCM pin, through rpi-ws281x-java's jni package. Its Ws281xLedStrip class is
 * avoided: that needs log4j, and crashes the JVM at exit after a failed start.
 */
public final class Ws281xStrip implements Strip {
  /**
   * The environment variable that names another build of the library. It is not a config key,
   * because this output runs as root, and other users may edit the config.
   */
  public static final String LIBRARY_VARIABLE = "PONGWAY_WS281X_LIBRARY";

  public static final String USE_SPI =
      "Move the data wire to GPIO 10 (pin 19) and set output.kind = \"spi\", which works on every"
          + " Pi";

  private static final String NEEDS_ROOT =
      "This output needs root: use sudo, or give the service /usr/share/pongway/ws281x.conf as a"
          + " drop-in. Or: "
          + USE_SPI;

  /** The library takes no lock, and two programs on one DMA channel would garble the wall. */
  private static final Path LOCK_FILE = Path.of("/run/lock/pongway-ws281x.lock");

  /** The library ignores these bits of a revision code. */
  private static final int WARRANTY_AND_MAKER_BITS = 0x030F_0000;

  /** The table rpi_hw_info in the bundled libws281x.so, without the bits that it ignores. */
  private static final Set<Integer> BUNDLED_REVISIONS =
      Set.of(
          0x02, 0x03, 0x04, 0x05, 0x06, 0x0d, 0x0e, 0x0f, // Pi 1 B
          0x07, 0x08, 0x09, // Pi 1 A
          0x10, 0x13, 0x900032, // Pi 1 B+
          0x12, 0x15, 0x900021, // Pi 1 A+
          0x11, 0x14, // Compute Module 1
          0x900092, 0x900093, // Zero
          0x9000c1, // Zero W
          0xa01040, 0xa01041, 0xa02042, // Pi 2
          0xa02082, // Pi 3B
          0xa020a0); // Compute Module 3

  private static boolean loaded;

  private final FileChannel lock;
  private final ws2811_t driver;
  private final ws2811_channel_t channel;
  private final int pixels;

  private final int channels;

  /** Throws DeviceException where the library can't work. */
  public Ws281xStrip(int gpio, int dma, int pixels, int channels) {
    this(gpio, dma, pixels, channels, Ws281xStrip::load, LOCK_FILE);
  }

  Ws281xStrip(int gpio, int dma, int pixels, int channels, Runnable loadLibrary, Path lockFile) {
    this.channels = channels;
    this.pixels = pixels;
    loadLibrary.run();
    driver = new ws2811_t();
    driver.setFreq(rpi_ws281xConstants.WS2811_TARGET_FREQ);
    driver.setDmanum(dma);
    channel = rpi_ws281x.ws2811_channel_get(driver, gpio == 13 || gpio == 19 ? 1 : 0);
    channel.setGpionum(gpio);
    channel.setCount(pixels);
    // Brightness and colour order are already in the bytes, so the library must change neither.
    channel.setBrightness((short) 255);
    channel.setStrip_type(
        channels == 3
            ? rpi_ws281xConstants.WS2811_STRIP_RGB
            : rpi_ws281xConstants.SK6812_STRIP_RGBW);
    lock = lock(lockFile);
    ws2811_return_t result = rpi_ws281x.ws2811_init(driver);
    if (result.swigValue() != 0) {
      // No ws2811_fini here: after a failed init it frees what was never allocated.
      release();
      throw failure(result);
    }
  }

  /** Whether the bundled library supports a board, by the revision code in /proc/cpuinfo. */
  public static boolean bundledLibraryKnows(String revision) {
    return revision.matches("\\p{XDigit}{1,8}")
        && BUNDLED_REVISIONS.contains(HexFormat.fromHexDigits(revision) & ~WARRANTY_AND_MAKER_BITS);
  }

  private static synchronized void load() {
    String own = System.getenv(LIBRARY_VARIABLE);
    try {
      if (!loaded && own != null) {
        System.load(Path.of(own).toAbsolutePath().toString());
      } else if (!loaded) {
        loadBundled();
      }
      loaded = true;
    } catch (IOException | UnsatisfiedLinkError e) {
      String why =
          own == null
              ? "The bundled rpi_ws281x library is for 32-bit ARM, and does not load on this %s Java"
                  .formatted(System.getProperty("os.arch"))
              : "The library in " + LIBRARY_VARIABLE + " does not load: " + Text.reason(e);
      throw new DeviceException(why + ". " + USE_SPI);
    }
  }

  private static void loadBundled() throws IOException {
    // Checked first, or each retry would write the file again, and the JVM warn of its stack guard.
    if (!System.getProperty("os.arch", "").equals("arm")) {
      throw new UnsatisfiedLinkError();
    }
    Path copy = Files.createTempFile("libws281x", ".so");
    try (InputStream bundled =
        requireNonNull(rpi_ws281x.class.getResourceAsStream("/libws281x.so"))) {
      Files.write(copy, bundled.readAllBytes());
      System.load(copy.toString());
    } finally {
      Files.delete(copy);
    }
  }

  private static FileChannel lock(Path lockFile) {
    try {
      FileChannel file = FileChannel.open(lockFile, CREATE, WRITE, NOFOLLOW_LINKS);
      if (file.tryLock() != null) {
        return file;
      }
      file.close();
      throw new DeviceException(
          "The ws281x output is in use by another Pongway. Stop that one first; for the service:"
              + " sudo systemctl stop pongway");
    } catch (IOException e) {
      throw new DeviceException(
          lockFile + " can't be locked: " + Text.reason(e) + ". " + NEEDS_ROOT);
    }
  }

  private static DeviceException failure(ws2811_return_t result) {
    boolean unknownBoard = result.equals(ws2811_return_t.WS2811_ERROR_HW_NOT_SUPPORTED);
    String remedy =
        unknownBoard ? "The bundled library knows boards up to the Pi 3B. " + USE_SPI : NEEDS_ROOT;
    return new DeviceException(
        "rpi_ws281x says: " + rpi_ws281x.ws2811_get_return_t_str(result) + ". " + remedy);
  }

  @Override
  public void send(byte[] chain) {
    // The C code checks no index, so the count is the one that it allocated for.
    for (int pixel = 0; pixel < pixels; pixel++) {
      rpi_ws281x.ws2811_led_set(channel, pixel, word(chain, channels * pixel, channels));
    }
    ws2811_return_t result = rpi_ws281x.ws2811_render(driver);
    if (result.swigValue() != 0) {
      throw failure(result);
    }
  }

  /** A pixel as the library has it, 0xWWRRGGBB, which goes out as R, G, B and then W. */
  static int word(byte[] chain, int at, int channels) {
    int white = channels == 4 ? chain[at + 3] << 24 : 0;
    return white | (chain[at] & 0xFF) << 16 | (chain[at + 1] & 0xFF) << 8 | (chain[at + 2] & 0xFF);
  }

  @Override
  public void close() {
    rpi_ws281x.ws2811_fini(driver);
    release();
  }

  private void release() {
    driver.delete();
    try {
      lock.close();
    } catch (IOException e) {
      // The lock ends with the program in any case.
    }
  }
}
