package pongway.pi;

import com.pi4j.context.Context;
import com.pi4j.io.spi.Spi;
import com.pi4j.io.spi.SpiBase;
import com.pi4j.io.spi.SpiConfig;
import com.pi4j.io.spi.SpiProvider;
import com.sun.jna.LastErrorException;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.nio.file.Path;
import pongway.pi.Libc.Ioctl;

/** An open, locked /dev/spidev device. Each write is exactly one transfer. */
final class Spidev extends SpiBase {

  // From linux/spi/spidev.h.
  private static final NativeLong WR_MODE = new NativeLong(0x40016B01);
  private static final NativeLong MESSAGE_1 = new NativeLong(0x40206B00);
  private static final int TRANSFER_SIZE = 32;
  private static final int TX_BUF = 0;
  private static final int RX_BUF = 8;
  private static final int LEN = 16;
  private static final int SPEED_HZ = 20;
  private static final int BITS_PER_WORD = 26;

  private final Path device;
  private final Ioctl ioctl;
  private final Memory transfer = new Memory(TRANSFER_SIZE);
  private Memory buffer = new Memory(1);
  private int fd = -1;

  Spidev(SpiProvider provider, SpiConfig config, Path device, Ioctl ioctl) {
    super(provider, config);
    this.device = device;
    this.ioctl = ioctl;
    transfer.clear();
    transfer.setInt(SPEED_HZ, config.baud());
    transfer.setByte(BITS_PER_WORD, (byte) 8);
  }

  @Override
  public void open() {
    try {
      fd = Libc.open(device.toString(), Libc.O_RDWR_CLOEXEC);
      isOpen = true;
      Libc.flock(fd, Libc.LOCK_EX_NB);
      buffer.setByte(0, (byte) config.mode().getMode());
      ioctl.call(fd, WR_MODE, buffer);
    } catch (LastErrorException e) {
      close();
      String inUse =
          "%s is in use by another Pongway. Stop that one first; for the service: sudo systemctl"
              + " stop pongway";
      throw e.getErrorCode() == Libc.EAGAIN
          ? new DeviceException(inUse.formatted(device), true)
          : explain(e.getErrorCode(), 0);
    }
  }

  @Override
  public int write(byte[] data, int offset, int length) {
    return exchange(data, offset, length, false);
  }

  @Override
  public int write(byte value) {
    return write(new byte[] {value}, 0, 1);
  }

  @Override
  public int transfer(byte[] write, int writeOffset, byte[] read, int readOffset, int length) {
    exchange(write, writeOffset, length, true);
    buffer.read(0, read, readOffset, length);
    return length;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    return transfer(new byte[length], 0, into, offset, length);
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    read(one, 0, 1);
    return one[0] & 0xFF;
  }

  private int exchange(byte[] data, int offset, int length, boolean reads) {
    if (buffer.size() < length) {
      buffer = new Memory(length);
    }
    buffer.write(0, data, offset, length);
    // The kernel takes 64 bits everywhere, and Java would extend a 32-bit pointer's sign into them.
    long address = Pointer.nativeValue(buffer) & (Native.POINTER_SIZE == 4 ? 0xFFFFFFFFL : -1L);
    transfer.setLong(TX_BUF, address);
    transfer.setLong(RX_BUF, reads ? address : 0);
    transfer.setInt(LEN, length);
    try {
      ioctl.call(fd, MESSAGE_1, transfer);
      return length;
    } catch (LastErrorException e) {
      throw explain(e.getErrorCode(), length);
    }
  }

  private DeviceException explain(int errno, int length) {
    return new DeviceException(
        switch (errno) {
          case Libc.ENOENT ->
              device
                  + " does not exist. Run sudo pongway setup, or add dtparam=spi=on to"
                  + " /boot/firmware/config.txt, and reboot";
          case Libc.EACCES, Libc.EPERM ->
              "No permission to use %s. Run sudo usermod -aG spi %s and log in again"
                  .formatted(device, System.getProperty("user.name"));
          case Libc.EMSGSIZE ->
              "A frame of %s bytes is longer than spidev.bufsiz. Add %s"
                      .formatted(length, SpidevProvider.bufsizSetting(length))
                  + " to the one line in /boot/firmware/cmdline.txt, and reboot";
          case Libc.ENOTTY ->
              device + " is not an SPI device. Set spi.device to one, such as /dev/spidev0.0";
          default ->
              "The SPI bus at %s failed: %s. See what the kernel says with dmesg"
                  .formatted(device, Libc.strerror(errno));
        });
  }

  @Override
  public void close() {
    if (isOpen) {
      isOpen = false;
      Libc.close(fd);
    }
  }

  @Override
  public Spi shutdown(Context context) {
    close();
    return this;
  }
}
