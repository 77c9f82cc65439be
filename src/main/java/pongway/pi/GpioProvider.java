package pongway.pi;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputBase;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.DigitalInputProvider;
import com.pi4j.io.gpio.digital.DigitalInputProviderBase;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.DigitalStateChangeEvent;
import com.sun.jna.LastErrorException;
import com.sun.jna.Memory;
import com.sun.jna.NativeLong;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.io.Threads;
import pongway.pi.Libc.Ioctl;

/**
 * Our Pi4J provider of input pins. The stock gpiod provider sometimes opens a pin that never
 * reports a press, has no debounce on a 32-bit system, and refuses any board that it doesn't list.
 */
final class GpioProvider extends DigitalInputProviderBase {
  private final Path devices;
  private final Ioctl ioctl;

  GpioProvider(Path devices, Ioctl ioctl) {
    super("pongway-gpio", "gpiochip");
    this.devices = devices;
    this.ioctl = ioctl;
  }

  /** Throws DeviceException. */
  @Override
  public DigitalInput create(DigitalInputConfig config) {
    try (GpioChip chip = GpioChip.open(devices, ioctl)) {
      int fd = chip.requestInput(config.address(), config.pull(), config.debounce().intValue());
      GpioLine line = new GpioLine(this, config, fd, ioctl);
      context.registry().add(line);
      return line;
    }
  }

  /**
   * An input pin. The kernel debounces it, and queues its edges for a thread that sleeps until one
   * comes.
   */
  static final class GpioLine extends DigitalInputBase {
    private static final Logger LOG = LoggerFactory.getLogger(GpioLine.class);

    // From linux/gpio.h and poll.h.
    private static final NativeLong GET_VALUES = new NativeLong(0xC010B40EL, true);
    private static final int VALUES_SIZE = 16;
    private static final int VALUES_MASK = 8;
    private static final int EVENT_SIZE = 48;
    private static final int EVENT_ID = 8;
    private static final int RISING_EDGE = 1;
    private static final int POLL_SIZE = 8;
    private static final int POLL_EVENTS = 4;
    private static final int POLL_RESULT = 6;
    private static final short POLL_IN = 1;

    private final int fd;
    private final Ioctl ioctl;

    /** A pipe. Closing its writing end wakes the thread, which then stops. */
    private final int[] pipe = new int[2];

    private final Thread thread;

    GpioLine(DigitalInputProvider provider, DigitalInputConfig config, int fd, Ioctl ioctl) {
      super(provider, config);
      this.fd = fd;
      this.ioctl = ioctl;
      Libc.pipe(pipe);
      thread = Threads.start("gpio-" + config.address(), this::listen);
    }

    private void listen() {
      Memory waits = GpioChip.zeroed(2 * POLL_SIZE);
      waits.setInt(0, fd);
      waits.setShort(POLL_EVENTS, POLL_IN);
      waits.setInt(POLL_SIZE, pipe[0]);
      waits.setShort(POLL_SIZE + POLL_EVENTS, POLL_IN);
      Memory event = new Memory(EVENT_SIZE);
      try {
        while (awaitEdge(waits)
            && Libc.read(fd, event, new NativeLong(EVENT_SIZE)).intValue() == EVENT_SIZE) {
          boolean rose = event.getInt(EVENT_ID) == RISING_EDGE;
          dispatch(
              new DigitalStateChangeEvent<>(this, rose ? DigitalState.HIGH : DigitalState.LOW));
        }
      } catch (LastErrorException e) {
        LOG.warn(
            "GPIO {} can no longer be read: {}. Restart Pongway",
            config.address(),
            Libc.strerror(e.getErrorCode()));
      } finally {
        Libc.close(fd);
        Libc.close(pipe[0]);
      }
    }

    /** Returns false once the pin is shut down. */
    private static boolean awaitEdge(Memory waits) {
      while (true) {
        try {
          Libc.poll(waits, new NativeLong(2), -1);
          return waits.getShort(POLL_SIZE + POLL_RESULT) == 0;
        } catch (LastErrorException e) {
          if (e.getErrorCode() != Libc.EINTR) {
            throw e;
          }
        }
      }
    }

    @Override
    public DigitalState state() {
      Memory values = GpioChip.zeroed(VALUES_SIZE);
      values.setLong(VALUES_MASK, 1);
      ioctl.call(fd, GET_VALUES, values);
      return values.getLong(0) == 0 ? DigitalState.LOW : DigitalState.HIGH;
    }

    /** The pin is free when this returns. */
    @Override
    public synchronized DigitalInput shutdown(Context context) {
      if (pipe[1] >= 0) {
        Libc.close(pipe[1]);
        pipe[1] = -1;
        Threads.join(thread, 2_000);
      }
      return super.shutdown(context);
    }
  }
}
