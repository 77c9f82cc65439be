package pongway.config;

import java.nio.file.Path;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import pongway.led.Light;
import pongway.led.Night;
import pongway.led.WhiteBalance;
import pongway.led.Wiring;
import pongway.output.OutputSettings;

/** Makes the records that the led and output packages take from their keys. */
final class LedSettings {
  private LedSettings() {}

  static Light light(Values values) {
    int[] rgb =
        values.list(Key.LIGHT_WHITE_BALANCE).stream()
            .mapToInt(n -> ((Long) n).intValue())
            .toArray();
    return new Light(
        values.integer(Key.LIGHT_BRIGHTNESS),
        values.integer(Key.LIGHT_MAX_MILLIAMPS),
        new WhiteBalance(rgb[0], rgb[1], rgb[2]));
  }

  static Optional<Night> night(Values values) {
    Optional<LocalTime> start = values.text(Key.NIGHT_FROM).map(LedSettings::time);
    Optional<LocalTime> end = values.text(Key.NIGHT_TO).map(LedSettings::time);
    int brightness = values.integer(Key.NIGHT_BRIGHTNESS);
    return start.flatMap(from -> end.map(to -> new Night(from, to, brightness)));
  }

  static LocalTime time(String text) {
    return text.equals("24:00") ? LocalTime.MAX : LocalTime.parse(text);
  }

  static OutputSettings output(Values values, Path configFile, List<Integer> map) {
    return new OutputSettings(
        values.word(Key.OUTPUT_KIND, OutputSettings.Kind.class),
        new Wiring(
            values.word(Key.WIRING_FIRST_PIXEL, Wiring.Corner.class),
            values.word(Key.WIRING_DIRECTION, Wiring.Direction.class),
            Boolean.TRUE.equals(values.get(Key.WIRING_SERPENTINE)),
            values.integer(Key.WIRING_HIDDEN_PIXELS),
            values.word(Key.WIRING_COLOR_ORDER, Wiring.ColorOrder.class),
            values.integer(Key.WIRING_SKIP),
            map),
        configFile.resolveSibling(values.text(Key.SPI_DEVICE).orElseThrow()),
        values.integer(Key.WS281X_GPIO),
        values.integer(Key.WS281X_DMA),
        values.text(Key.DDP_ADDRESS).orElse(""),
        values.integer(Key.DDP_FPS));
  }
}
