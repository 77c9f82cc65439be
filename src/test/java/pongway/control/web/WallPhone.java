package pongway.control.web;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.eventually;

import java.util.List;
import java.util.Map;

/** A phone that looks at the live picture of the wall, and touches it. */
abstract class WallPhone extends Phone {
  /** Finds a ball's middle on the screen. */
  static Map<String, Object> ball(int x, int y) {
    List<?> at =
        (List<?>)
            browser.executeScript(
                """
                const box = arguments[0].getBoundingClientRect(), side = Math.min(box.width, box.height) / 12.5;
                return [box.x + box.width / 2 + (arguments[1] - 5.5) * side, box.y + box.height / 2 + (arguments[2] - 5.5) * side];
                """,
                reach("#wall"),
                x,
                y);
    return Map.of("x", at.get(0), "y", at.get(1));
  }

  static void fingers(String type, List<Map<String, Object>> places) {
    browser.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", places));
  }

  static void touchBall(int x, int y) {
    fingers("touchStart", List.of(ball(x, y)));
    fingers("touchEnd", List.of());
  }

  /** The red in the middle of a ball of the live picture. */
  static long red(int x, int y) {
    return (Long)
        browser.executeScript(
            """
            const wall = document.getElementById("wall"), side = wall.width / 12.5;
            return wall.getContext("2d").getImageData((arguments[0] + 0.75) * side, (arguments[1] + 0.75) * side, 1, 1).data[0];
            """,
            x,
            y);
  }

  void expectRows(int first, String... rows) {
    eventually(
        () ->
            assertThat(wall.snapshot().board().rows().subList(first, first + rows.length))
                .containsExactly(rows));
  }
}
