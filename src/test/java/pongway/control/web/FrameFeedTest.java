package pongway.control.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.Callback;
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
  void aViewerWhoStallsDelaysNobodyAndSkipsToTheNewest() {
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
                    List.of(),
                    0));
    Queue<Runnable> rounds = new ArrayDeque<>();
    FrameFeed feed = new FrameFeed(controls, (round, millis) -> rounds.add(round));
    Guard.Visitor owner = new Guard.Visitor(Guard.Role.OWNER, () -> true);
    Viewer quick = new Viewer();
    Viewer slow = new Viewer();
    var quickEnded = feed.join(owner, quick);
    var slowEnded = feed.join(owner, slow);
    for (int n = 1; n <= 4; n++) {
      generation.set(n);
      if (n == 4) {
        slow.writing.succeeded();
      }
      rounds.remove().run();
      if (n < 4) {
        quick.writing.succeeded();
      }
    }
    assertThat(quick.events).hasSize(4);
    assertThat(slow.events).containsExactly(quick.events.get(0), quick.events.get(3));
    assertThat(slow.events.get(1))
        .contains("\"generation\":4,")
        .endsWith("\"source\":\"stream\",\"sender\":\"192.0.2.7\"}\n\n");

    quick.writing.failed(new IOException("gone"));
    slow.writing.failed(new IOException("gone"));
    rounds.remove().run();
    assertThat(quickEnded).isDone();
    assertThat(slowEnded).isDone();
    assertThat(rounds).as("work with nobody watching").isEmpty();
  }

  private static final class Viewer implements Content.Sink {
    final List<String> events = new ArrayList<>();
    Callback writing;

    @Override
    public void write(boolean last, ByteBuffer event, Callback done) {
      events.add(UTF_8.decode(event).toString());
      writing = done;
    }
  }
}
