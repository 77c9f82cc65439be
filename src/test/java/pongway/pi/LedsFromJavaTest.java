package pongway.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.write;

import com.pi4j.io.spi.Spi;
import com.sun.jna.Pointer;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pongway.led.Waveform;

/** The manual's example, as it stands on its page. */
class LedsFromJavaTest {
  @TempDir Path folder;

  @Test
  void compilesAndFadesAStripWithNoLifeInIt() throws Exception {
    String source =
        Files.readString(Path.of("docs/leds-from-java.md"))
            .replaceFirst("(?s).*?```java\n(.*?)```.*", "$1");
    assertThat(source).doesNotContain("pongway.life");
    Path file = write(folder.resolve("FadeStrip.java"), source);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    System.getProperty("java.class.path"),
                    file.toString()))
        .isZero();

    List<Integer> reds = new ArrayList<>();
    Spi spi =
        SpidevProvider.open(
            write(folder.resolve("spidev"), ""),
            Waveform.HERTZ,
            (fd, request, transfer) -> {
              if (request.intValue() == 0x40206B00) {
                // The second pixel's second byte.
                byte[] pulses = new Pointer(transfer.getLong(0)).getByteArray(240 + 24 + 8, 8);
                reds.add(
                    IntStream.range(0, 8)
                        .map(bit -> pulses[bit] == (byte) 0xF8 ? 128 >> bit : 0)
                        .sum());
              }
            });
    AtomicLong now = new AtomicLong();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader
          .loadClass("FadeStrip")
          .getMethod("play", Spi.class, LongSupplier.class)
          .invoke(null, spi, (LongSupplier) () -> now.addAndGet(5 * MS));
    }
    assertThat(reds)
        .startsWith(0)
        .endsWith(0)
        .containsAll(IntStream.rangeClosed(0, 51).boxed().toList());
    assertThat(reds.get(400)).isEqualTo(51);
    assertThat(reds.subList(0, 400))
        .as("dithered")
        .isNotEqualTo(reds.subList(0, 400).stream().sorted().toList());
  }
}
