package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import pongway.control.Json;
import pongway.show.animation.Touch;

class CommandsTest {
  private static Touch read(String json) {
    return Commands.readTouch(Json.readObject(json.replace('\'', '"').getBytes(UTF_8)));
  }

  @Test
  void cellsComeAliveInTheLooksOwnColourUnlessTheBodySaysOtherwise() {
    List<Touch.Cell> cells = List.of(new Touch.Cell(3, 4));
    assertThat(read("{'cells':[[3,4]]}")).isEqualTo(new Touch(cells, true, null));
    assertThat(read("{'cells':[[3.0,4]],'color':'#0F8'}"))
        .isEqualTo(new Touch(cells, true, 0x00ff88));
    assertThat(read("{'cells':[[3,4]],'alive':false,'color':null}"))
        .isEqualTo(new Touch(cells, false, null));
  }

  @Test
  void aTouchHasAtMost256Cells() {
    assertThat(read("{'cells':[" + "[0,0],".repeat(255) + "[0,0]]}").cells()).hasSize(256);
    assertThatThrownBy(() -> read("{'cells':[" + "[0,0],".repeat(256) + "[0,0]]}"))
        .hasMessageContaining("1 to 256");
  }
}
