package pongway.service;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.write;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.led.Fixture;
import pongway.output.LedOutput;
import pongway.output.Strip;

/** The LEDs' bytes for a few shows, so that a redesign can show that it changed none. */
class RecordedShowsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          3005454498 | show.playlist = ['glider', 'acorn', 'blinker']
          1243562898 | show.playlist = [{seed = 'acorn', edges = 'open', look = 'rainbow'}]
          4217867752 | show.playlist = [{seed = 'acorn', rule = 'Star Wars', look = 'ember', edges = 'dead'}, 'blinker']
          2023374927 | show.playlist = [{seed = 'acorn', edges = 'alive', fade = 'crossfade', look = 'ocean'}, 'soup:7']
          """)
  void theLedsGetTheRecordedBytes(long recorded, String show, @TempDir Path folder) {
    write(folder.resolve("seeds/glider.rle"), "bo$2bo$3o!");
    write(folder.resolve("seeds/blinker.rle"), "3o!");
    write(folder.resolve("seeds/acorn.rle"), "bo$3bo$2o2b3o!");
    CRC32 bytes = new CRC32();
    Strip strip =
        new Strip() {
          private byte[] last = {};

          @Override
          public void send(byte[] chain) {
            if (!Arrays.equals(chain, last)) {
              last = chain.clone();
              bytes.update(chain);
            }
          }

          @Override
          public void close() {}
        };
    SteppedWall rig =
        new SteppedWall(
            folder,
            "show.generation_ms = 400\nlight.max_milliamps = 400\n" + show,
            (settings, size) -> new LedOutput(strip, new Fixture(size, settings.wiring())),
            false);
    rig.run(60_000);
    rig.close();
    assertThat(bytes.getValue()).isEqualTo(recorded);
  }
}
