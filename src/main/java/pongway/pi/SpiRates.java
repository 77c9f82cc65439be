package pongway.pi;

import com.pi4j.io.spi.Spi;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import pongway.io.Threads;
import pongway.pi.Libc.Ioctl;

/**
 * The real rate of an SPI bus in hertz, found by timing transfers of zeros, which light nothing. A
 * rate is NaN if the timing made no sense.
 *
 * @param quiet after a second of rest, when a clock that follows the CPU's load is at its slowest
 * @param loaded while the CPU is busy
 */
public record SpiRates(double quiet, double loaded) {
  private static final int TRIES = 10;
  private static final long QUIET_MS = 1000;
  private static final long LOAD_MS = 400;

  /** No Pi's core clock varies by this factor, so no real bus runs that much faster than asked. */
  private static final int MOST_SPEEDUP = 3;

  public boolean areKnown() {
    return !Double.isNaN(quiet) && !Double.isNaN(loaded);
  }

  public String describe() {
    return megahertz(quiet) + " when quiet, and " + megahertz(loaded) + " under load";
  }

  private static String megahertz(double hertz) {
    return Double.isNaN(hertz) ? "unknown" : String.format(Locale.ROOT, "%.2f MHz", hertz / 1e6);
  }

  /** Takes about 2 s. Empty if another Pongway holds the device. Throws DeviceException. */
  public static Optional<SpiRates> measure(Path device, int hertz, int bytes) {
    return measure(device, hertz, bytes, Libc::ioctl, System::nanoTime, Threads::sleep);
  }

  static Optional<SpiRates> measure(
      Path device, int hertz, int bytes, Ioctl ioctl, LongSupplier nanos, LongConsumer sleep) {
    AtomicBoolean busy = new AtomicBoolean(true);
    try (Spi spi = SpidevProvider.open(device, hertz, ioctl)) {
      byte[] zeros = new byte[bytes];
      // The first transfer loads classes, which would end the quiet.
      spi.write(zeros, 0, bytes);
      sleep.accept(QUIET_MS);
      double quiet = rate(spi, zeros, nanos, hertz);
      // One busy core is enough to raise the clock.
      Threads.start(
          "load",
          () -> {
            while (busy.get()) {
              Thread.onSpinWait();
            }
          });
      sleep.accept(LOAD_MS);
      return Optional.of(new SpiRates(quiet, rate(spi, zeros, nanos, hertz)));
    } catch (DeviceException e) {
      if (e.isInUse()) {
        return Optional.empty();
      }
      throw e;
    } finally {
      busy.set(false);
    }
  }

  /**
   * A transfer lasts as long as its bits take, plus the kernel's overhead, plus any interruption.
   * The quickest of several has no interruption, and a long one less a short one has no overhead.
   */
  private static double rate(Spi spi, byte[] zeros, LongSupplier nanos, int asked) {
    int few = zeros.length / 16;
    long longNanos = Long.MAX_VALUE;
    long shortNanos = Long.MAX_VALUE;
    for (int i = 0; i < TRIES; i++) {
      long start = nanos.getAsLong();
      spi.write(zeros, 0, zeros.length);
      long middle = nanos.getAsLong();
      spi.write(zeros, 0, few);
      shortNanos = Math.min(shortNanos, nanos.getAsLong() - middle);
      longNanos = Math.min(longNanos, middle - start);
    }
    double rate = 8e9 * (zeros.length - few) / (longNanos - shortNanos);
    boolean mostlyOverhead = 3 * shortNanos > longNanos;
    return mostlyOverhead || rate > (double) MOST_SPEEDUP * asked ? Double.NaN : rate;
  }
}
