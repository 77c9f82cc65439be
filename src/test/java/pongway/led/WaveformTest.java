package pongway.led;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WaveformTest {
  /** Reads the line as the chip does, allowing only pulses that suit old and current chips both. */
  private static byte[] decode(byte[] spi) {
    StringBuilder line = new StringBuilder();
    for (byte each : spi) {
      line.append(Integer.toBinaryString((each & 0xFF) | 0x100).substring(1));
    }
    double nanos = 1e9 / Waveform.HERTZ;
    assertThat(line.indexOf("1") * nanos).isGreaterThan(280_000);
    assertThat((line.length() - 1 - line.lastIndexOf("1")) * nanos).isGreaterThan(280_000);
    double[] pulses =
        Pattern.compile("1+")
            .matcher(line)
            .results()
            .mapToDouble(high -> high.group().length() * nanos)
            .toArray();
    byte[] chain = new byte[pulses.length / 8];
    for (int bit = 0; bit < pulses.length; bit++) {
      boolean one = pulses[bit] > 500;
      assertThat(pulses[bit]).isBetween(one ? 650.0 : 250.0, one ? 950.0 : 380.0);
      chain[bit / 8] = (byte) (chain[bit / 8] << 1 | (one ? 1 : 0));
    }
    return chain;
  }

  @Property(seed = "6")
  void decodesToTheFrame(@ForAll @IntRange(min = 1, max = 30) int pixels, @ForAll Random random) {
    Waveform waveform = new Waveform(pixels, 3);
    for (int frame = 0; frame < 2; frame++) {
      byte[] chain = new byte[3 * pixels];
      random.nextBytes(chain);
      assertThat(decode(waveform.encode(chain))).isEqualTo(chain);
    }
  }

  @Test
  void theWallFitsOneTransferOfTheKernelsDefaultSize() {
    assertThat(Waveform.length(145, 3)).isEqualTo(3960);
    assertThat(Waveform.nanos(145, 3)).isEqualTo(5_068_800);
  }
}
