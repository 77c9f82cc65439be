package pongway.pi;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.io.spi.Spi;
import com.pi4j.io.spi.SpiConfig;
import com.pi4j.io.spi.SpiMode;
import com.pi4j.io.spi.SpiProviderBase;
import java.nio.file.Path;
import pongway.pi.Libc.Ioctl;

/**
 * Our Pi4J provider for one spidev device. The stock linuxfs provider fails on 32-bit ARM, hides
 * errno, and makes garbage with every write.
 */
public final class SpidevProvider extends SpiProviderBase {
  private static final String ID = "pongway-spidev";

  private final Path device;
  private final Ioctl ioctl;

  SpidevProvider(Path device, Ioctl ioctl) {
    super(ID, "spidev");
    this.device = device;
    this.ioctl = ioctl;
  }

  /** Opens and locks a device in mode 0, or throws DeviceException. Close it when done. */
  public static Spi open(Path device, int hertz) {
    return open(device, hertz, Libc::ioctl);
  }

  static Spi open(Path device, int hertz, Ioctl ioctl) {
    // Auto-detection may load mocks on a board that Pi4J doesn't know. This context starts no
    // thread and holds nothing but the device, so closing the device is all the shutdown it needs.
    Context pi4j =
        Pi4J.newContextBuilder().noAutoDetect().add(new SpidevProvider(device, ioctl)).build();
    return pi4j.create(
        Spi.newConfigBuilder(pi4j)
            .id("wall")
            .provider(ID)
            .address(0)
            .mode(SpiMode.MODE_0)
            .baud(hertz)
            .build());
  }

  /**
   * The word for cmdline.txt that lets a frame through. It is a power of two, because the kernel
   * rounds a transfer up before it checks the length.
   */
  public static String bufsizSetting(int frameBytes) {
    return "spidev.bufsiz=" + Integer.highestOneBit(frameBytes) * 2;
  }

  @Override
  public Spi create(SpiConfig config) {
    Spidev spi = new Spidev(this, config, device, ioctl);
    spi.open();
    context.registry().add(spi);
    return spi;
  }
}
