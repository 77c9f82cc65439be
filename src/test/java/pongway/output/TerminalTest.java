package pongway.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.endless;
import static pongway.Fixtures.palette;
import static pongway.Fixtures.picture;
import static pongway.Fixtures.seed;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pongway.cli.PlainOutput;
import pongway.io.Threads;
import pongway.led.Light;
import pongway.life.Edges;
import pongway.life.Size;
import pongway.show.animation.Animator;
import pongway.show.animation.Snapshot;
import pongway.show.playlist.Timing;
import pongway.show.playlist.Timing.FadeMode;

class TerminalTest {
  private static final Size WINDOW = new Size(80, 24);
  private static final Light LIGHT = new Light(30, 1500);

  private final Screen screen = new Screen();
  private final ByteArrayOutputStream written = new ByteArrayOutputStream();

  private String draw(Size board, int firstBall, Size window) {
    return screen.update(
        picture(board, ball -> ball == 0 ? firstBall : 0), window, "status", "help");
  }

  @Test
  void drawsEveryBallOnceAndThenOnlyWhatChanges() {
    assertThat(draw(WALL, 0, WINDOW))
        .contains("status", "help")
        .matches(text -> text.chars().filter(c -> c == '●').count() == 144);
    assertThat(draw(WALL, 0, WINDOW)).isEmpty();
    assertThat(draw(WALL, 0x010203, WINDOW))
        .containsOnlyOnce("●")
        .contains("\033[1;1H\033[38;2;1;2;3m")
        .doesNotContain("[2J", "status");
  }

  @Test
  void aWindowThatIsTooSmallSaysSo() {
    assertThat(draw(new Size(100, 40), 0, WINDOW))
        .contains("Enlarge the terminal")
        .doesNotContain("\033[25;");
  }

  @Test
  void theTerminalIsRestoredAtTheEnd() {
    TerminalOutput.Window window = mock();
    new TerminalOutput(new PrintStream(written, false, UTF_8), window).close();
    await()
        .untilAsserted(
            () -> assertThat(written.toString(UTF_8)).isEqualTo(Screen.ENTER + Screen.LEAVE));
    verify(window).close();
  }

  @Test
  void aStalledReceiverHoldsNothingUpAndThenGetsTheLatestFrame() {
    CountDownLatch unstall = new CountDownLatch(1);
    List<Integer> delivered = new CopyOnWriteArrayList<>();
    FrameSender sender =
        new FrameSender(
            "test",
            frame -> {
              delivered.add(frame.to(0));
              Threads.await(unstall, Long.MAX_VALUE);
            },
            () -> {});
    sender.post(picture(WALL, ball -> 0));
    await().until(() -> !delivered.isEmpty());
    IntStream.rangeClosed(1, 100).forEach(n -> sender.post(picture(WALL, ball -> n)));
    unstall.countDown();
    await().untilAsserted(() -> assertThat(delivered).containsExactly(0, 100));
    sender.close();
  }

  @Test
  void aPipeGetsEachGenerationOnceAsPlainText() {
    Animator show =
        endless(
            seed(".../OOO/...", Edges.DEAD),
            new Timing(FadeMode.HALF_GENERATION, 100, 100),
            palette(1, 2, 3));
    try (Output plain =
        new PlainOutput(new PrintStream(written, false, UTF_8), show::caption, () -> {})) {
      for (long now = 0;
          Snapshot.of(show.frameAt(now), show.caption()).generation() < 2;
          now += MS) {
        plain.show(show.frameAt(now), LIGHT);
      }
    }
    await()
        .untilAsserted(
            () ->
                assertThat(written.toString(UTF_8).replace('\n', '/'))
                    .isEqualTo("test, generation 0/.../OOO/...//test, generation 1/.O./.O./.O.//"));
  }
}
