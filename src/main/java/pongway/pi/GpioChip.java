package pongway.pi;

import com.pi4j.io.gpio.digital.PullResistance;
import com.sun.jna.LastErrorException;
import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import pongway.pi.Libc.Ioctl;

/**
 * The chip behind a Pi's header, through version 2 of the kernel's GPIO character device. The
 * structs of linux/gpio.h are laid out alike on 32 and 64 bits.
 */
record GpioChip(int fd, Ioctl ioctl) implements AutoCloseable {
  static final String CONSUMER = "pongway";
  private static final int MAX_CHIPS = 32;

  private static final NativeLong GET_CHIP_INFO = new NativeLong(0x8044B401L, true);
  private static final int CHIP_INFO_SIZE = 68;
  private static final int CHIP_LABEL = 32;

  private static final NativeLong GET_LINE_INFO = new NativeLong(0xC100B405L, true);
  private static final int LINE_INFO_SIZE = 256;
  private static final int INFO_CONSUMER = 32;
  private static final int INFO_OFFSET = 64;
  private static final int INFO_FLAGS = 72;

  private static final NativeLong GET_LINE = new NativeLong(0xC250B407L, true);
  private static final int REQUEST_SIZE = 592;
  private static final int REQUEST_CONSUMER = 256;
  private static final int REQUEST_FLAGS = 288;
  private static final int REQUEST_ATTRIBUTES = 296;
  private static final int ATTRIBUTE_ID = 320;
  private static final int ATTRIBUTE_VALUE = 328;
  private static final int ATTRIBUTE_MASK = 336;
  private static final int REQUEST_LINES = 560;
  private static final int REQUEST_FD = 588;

  private static final long USED = 1;
  private static final long INPUT_WITH_BOTH_EDGES = 1 << 2 | 1 << 4 | 1 << 5;
  private static final Map<PullResistance, Long> PULLS =
      Map.of(PullResistance.PULL_UP, 1L << 8, PullResistance.PULL_DOWN, 1L << 9);
  private static final int DEBOUNCE = 3;

  /** Finds it by its label, since its number differs between boards. Throws DeviceException. */
  static GpioChip open(Path devices, Ioctl ioctl) {
    String fault = "there is no GPIO chip here with a Raspberry Pi's header; remove the key";
    for (int number = 0; number < MAX_CHIPS; number++) {
      Path device = devices.resolve("gpiochip" + number);
      int fd = -1;
      try {
        fd = Libc.open(device.toString(), Libc.O_RDWR_CLOEXEC);
        Memory info = zeroed(CHIP_INFO_SIZE);
        ioctl.call(fd, GET_CHIP_INFO, info);
        if (info.getString(CHIP_LABEL).startsWith("pinctrl-")) {
          return new GpioChip(fd, ioctl);
        }
      } catch (LastErrorException e) {
        if (e.getErrorCode() == Libc.EACCES || e.getErrorCode() == Libc.EPERM) {
          fault =
              "no permission to use %s; run sudo usermod -aG gpio %s and log in again"
                  .formatted(device, System.getProperty("user.name"));
        } else if (e.getErrorCode() != Libc.ENOENT) {
          fault = device + " says: " + Libc.strerror(e.getErrorCode());
        }
      }
      Libc.close(fd);
    }
    throw new DeviceException(fault);
  }

  static Memory zeroed(int size) {
    Memory memory = new Memory(size);
    memory.clear();
    return memory;
  }

  /** Returns a descriptor from which the pin's debounced edges are read. Throws DeviceException. */
  int requestInput(int pin, PullResistance pull, int debounceMicroseconds) {
    Memory request = zeroed(REQUEST_SIZE);
    request.setInt(0, pin);
    request.setInt(REQUEST_LINES, 1);
    request.setString(REQUEST_CONSUMER, CONSUMER);
    request.setLong(REQUEST_FLAGS, INPUT_WITH_BOTH_EDGES | PULLS.getOrDefault(pull, 0L));
    request.setInt(REQUEST_ATTRIBUTES, 1);
    request.setInt(ATTRIBUTE_ID, DEBOUNCE);
    request.setInt(ATTRIBUTE_VALUE, debounceMicroseconds);
    request.setLong(ATTRIBUTE_MASK, 1);
    try {
      ioctl.call(fd, GET_LINE, request);
      return request.getInt(REQUEST_FD);
    } catch (LastErrorException e) {
      String refusal =
          "the kernel says: %s; buttons need Linux 5.10 or later, and a free pin"
              .formatted(Libc.strerror(e.getErrorCode()));
      throw new DeviceException(user(pin).map(GpioChip::inUse).orElse(refusal));
    }
  }

  static String inUse(String user) {
    return "it is in use by " + user + "; choose a free pin";
  }

  /** Who holds a pin, if anyone does. */
  Optional<String> user(int pin) {
    Memory info = zeroed(LINE_INFO_SIZE);
    info.setInt(INFO_OFFSET, pin);
    try {
      ioctl.call(fd, GET_LINE_INFO, info);
    } catch (LastErrorException unknown) {
      return Optional.empty();
    }
    String name = info.getString(INFO_CONSUMER);
    return (info.getLong(INFO_FLAGS) & USED) == 0
        ? Optional.empty()
        : Optional.of(name.isEmpty() ? "the kernel" : name);
  }

  @Override
  public void close() {
    Libc.close(fd);
  }
}
