package pongway.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pongway.pi.DeviceException;

class Ws281xStripTest {
  private final FakeWs281xLibrary library = FakeWs281xLibrary.install();

  @TempDir Path folder;

  private Ws281xStrip open(int gpio, int pixels, int channels) {
    return new Ws281xStrip(gpio, 10, pixels, channels, () -> {}, folder.resolve("lock"));
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 4})
  void rgbAndRgbwBytesReachTheWireUnchangedAndInOrder(int channels) {
    byte[] colors = new byte[145 * channels];
    new Random(1).nextBytes(colors);
    byte[] black = new byte[colors.length];
    try (Ws281xStrip strip = open(18, 145, channels)) {
      strip.send(colors);
      strip.send(black);
    }
    assertThat(library.frames).containsExactly(colors, black);
    assertThat(library.finiCalls).isOne();
  }

  @Test
  void nothingIsWrittenPastThePixelsThatTheLibraryAllocated() {
    try (Ws281xStrip strip = open(18, 1, 3)) {
      strip.send(new byte[] {1, 2, 3, 4, 5, 6});
    }
    assertThat(library.frames).containsExactly(new byte[] {1, 2, 3});
  }

  @ParameterizedTest
  @CsvSource({"12, 0", "18, 0", "21, 0", "13, 1", "19, 1"})
  void eachPinGetsItsChannel(int gpio, int channel) {
    open(gpio, 1, 3).close();
    assertThat(library.settings)
        .containsAllEntriesOf(
            Map.of("gpionum", gpio, "channel", channel, "dmanum", 10, "freq", 800_000));
  }

  @Test
  void aFailedRenderIsReportedInTheLibrarysWords() {
    library.renderResult = -10;
    try (Ws281xStrip strip = open(18, 1, 3)) {
      assertThatThrownBy(() -> strip.send(new byte[3]))
          .isInstanceOf(DeviceException.class)
          .hasMessageContaining("rpi_ws281x says: error -10");
    }
  }

  @Test
  void aFailedStartFreesTheLockAndSkipsFini() {
    library.initResult = -3;
    assertThatThrownBy(() -> open(18, 1, 3))
        .isInstanceOf(DeviceException.class)
        .hasMessageContainingAll("up to the Pi 3B", Ws281xStrip.USE_SPI);
    assertThat(library.finiCalls).isZero();
    library.initResult = 0;
    open(18, 1, 3).close();
    assertThat(library.finiCalls).isOne();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0002 0003 0004 0005 0006 0007 0008 0009 000d 000e 000f",
        "0010 0011 0012 0013 0014 0015 900021 900032",
        "900092 900093 920093 9000c1 9200c1",
        "a01040 a01041 a21041 a22042 a02082 a22082 a020a0"
      })
  void everyRevisionInTheLibrarysTableIsKnown(String revisions) {
    assertThat(revisions.split(" ", -1)).allMatch(Ws281xStrip::bundledLibraryKnows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1000002", "29000c1", "3A02082", "920092", "a52082"})
  void theWarrantyAndMakerBitsAreIgnored(String revision) {
    assertThat(Ws281xStrip.bundledLibraryKnows(revision)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "902120",
        "a020d3",
        "a22083",
        "c03111",
        "d04170",
        "80a02082",
        "0000",
        "",
        "Pi",
        "100a02082"
      })
  void otherRevisionsAreUnknown(String revision) {
    assertThat(Ws281xStrip.bundledLibraryKnows(revision)).isFalse();
  }
}
