package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pongway.Fixtures;
import pongway.config.ConfigFile;

class LookSamplesTest {
  @Test
  void eachLookGivesItsRampAndWhereThatIsHeading(@TempDir Path folder) {
    Path file =
        Fixtures.write(
            folder.resolve("pongway.toml"),
            """
            [looks.plain]
            dead = "#000010"
            [looks.glass]
            dying = "#ff00ff"
            resting = "#000060"
            """);
    Map<Object, Map<?, ?>> looks = new HashMap<>();
    LookSamples.of(ConfigFile.find(file).read(Map.of()))
        .map(look -> (Map<?, ?>) look)
        .forEach(look -> looks.put(look.get("name"), look));
    assertThat(looks.get("plain").get("resting")).isEqualTo("#000010");
    assertThat(looks.get("glass").get("resting")).isEqualTo("#000060");
    assertThat((List<?>) looks.get("glass").get("ramp"))
        .hasSize(6)
        .doesNotHaveDuplicates()
        .allMatch(colour -> colour.toString().matches("#..00.."));
  }
}
