package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import pongway.control.Controls;
import pongway.control.WallState;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Placement;
import pongway.seed.format.Readers;
import pongway.show.Frame;
import pongway.show.animation.Caption;

class FrameFeedTest {
  @Test
  void watchersShareOneEventAndOneWhoStallsSkipsToTheNewest() throws InterruptedException {
    AtomicLong generation = new AtomicLong();
    Board board =
        new Placement(new World(new Size(4, 4), Edges.DEAD, Rule.CONWAY), true, true)
            .asWritten("dot", Readers.parse("dot", "o!"))
            .board();
    Controls controls = mock(Controls.class);
    when(controls.picture()).thenReturn(new Frame(board.size()));
    when(controls.state())
        .thenAnswer(
            any ->
                new WallState(
                    new Caption(
                        null, generation.get(), false, board, false, OptionalInt.empty(), false),
                    true,
                    Optional.empty(),
                    false,
                    false,
                    30,
                    WallState.Source.STREAM,
                    Optional.of("192.0.2.7"),
                    ZonedDateTime.parse("2025-06-01T18:00Z"),
                    Optional.empty(),
                    0));
    FrameFeed feed = new FrameFeed(controls);
    FrameFeed.Event stalled = feed.join();
    FrameFeed.Event seen = feed.join();
    for (int n = 0; n < 3; n++) {
      generation.incrementAndGet();
      seen = feed.after(seen);
    }
    // Holding the feed's lock keeps it from making another event meanwhile.
    synchronized (feed) {
      FrameFeed.Event newest = feed.after(stalled);
      assertThat(feed.after(FrameFeed.Event.NONE)).isSameAs(newest);
      assertThat(new String(newest.bytes, UTF_8))
          .containsPattern("\"generation\":[23],")
          .endsWith("\"source\":\"stream\",\"sender\":\"192.0.2.7\"}\n\n");
    }
    feed.leave();
    feed.leave();
  }
}
