package pongway.pi;

import com.pi4j.io.spi.Spi;
import com.sun.jna.LastErrorException;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import pongway.led.Waveform;

/** Our Pi4J SPI provider, down to the ioctl, where each frame is decoded as an LED chain would. */
public final class RecordingBus {
  private static final int SPI_MESSAGE = 0x40206B00;
  private static final int QUIET_BYTES = 240;
  private static final int EIO = 5;

  /** Each frame's levels, in the order of the wire. */
  public final List<List<Integer>> frames = new CopyOnWriteArrayList<>();

  public final Spi spi;
  public volatile boolean failing;

  public RecordingBus(Path folder) throws IOException {
    spi =
        SpidevProvider.open(
            Files.createTempFile(folder, "spidev", ""),
            Waveform.HERTZ,
            (fd, request, transfer) -> {
              if (failing) {
                throw new LastErrorException(EIO);
              } else if (request.intValue() == SPI_MESSAGE) {
                frames.add(
                    decode(new Pointer(transfer.getLong(0)).getByteArray(0, transfer.getInt(16))));
              }
            });
  }

  private static List<Integer> decode(byte[] pulses) {
    List<Integer> levels = new ArrayList<>();
    for (int at = QUIET_BYTES; at < pulses.length - QUIET_BYTES; at += 8) {
      int level = 0;
      for (int bit = 0; bit < 8; bit++) {
        level = level << 1 | (pulses[at + bit] == (byte) 0xC0 ? 0 : 1);
      }
      levels.add(level);
    }
    return levels;
  }

  public List<Integer> lastFrame() {
    return frames.get(frames.size() - 1);
  }

  /** The level of one of the chain's bytes, frame by frame. */
  public List<Integer> levelsOf(int place) {
    return frames.stream().map(frame -> frame.get(place)).toList();
  }
}
