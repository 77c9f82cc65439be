package pongway.show.look;

import static org.assertj.core.api.Assertions.assertThat;
import static pongway.Fixtures.MS;
import static pongway.Fixtures.TORUS;
import static pongway.Fixtures.WALL;
import static pongway.Fixtures.endless;
import static pongway.Fixtures.seed;

import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pongway.Fixtures;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.View;
import pongway.life.World;
import pongway.life.ahead.Views;
import pongway.seed.Placement;
import pongway.seed.format.Readers;
import pongway.seed.soup.Soup;
import pongway.show.animation.Animator;
import pongway.show.animation.Snapshot;
import pongway.show.playlist.Timing;
import pongway.show.playlist.Timing.FadeMode;

class HuesTest {
  private static Snapshot at(int generation, Seed seed) {
    Animator show =
        endless(
            seed,
            new Timing(FadeMode.OFF, 20, 20),
            Fixtures.palette(Palette.Scheme.INHERIT, 0, 0, 0, 0, 0, 0, Backdrop.NONE));
    long now = 0;
    while (Snapshot.of(show.frameAt(now), show.caption()).generation() < generation) {
      now += 20 * MS;
    }
    return Snapshot.of(show.frameAt(now), show.caption());
  }

  private static double hue(Snapshot snapshot, int x, int y) {
    Color colour = new Color(snapshot.colour(x, y));
    return Color.RGBtoHSB(colour.getRed(), colour.getGreen(), colour.getBlue(), null)[0];
  }

  private static double apart(double a, double b) {
    return Math.abs(Math.IEEEremainder(a - b, 1));
  }

  @Test
  void coloniesDifferAndNewbornsTakeAfterTheirOwn() {
    Snapshot now = at(1, seed("........./OOO...OOO/.........", Edges.DEAD));
    assertThat(apart(hue(now, 1, 1), hue(now, 7, 1))).isGreaterThan(0.3);
    assertThat(apart(hue(now, 1, 0), hue(now, 1, 1))).isLessThan(0.05);
    assertThat(apart(hue(now, 7, 0), hue(now, 7, 1))).isLessThan(0.05);
  }

  @Test
  void aLongLifeDoesNotEndUpOneColour() {
    Snapshot now =
        at(300, new Placement(TORUS, false, true).asWritten("", Soup.search("soup:1", TORUS)));
    assertThat(
            IntStream.range(0, 144)
                .filter(ball -> now.board().alive(ball % 12, ball / 12))
                .map(ball -> (int) (6 * hue(now, ball % 12, ball / 12)))
                .distinct())
        .hasSizeGreaterThan(2);
  }

  @Test
  void huesStayWithTheirCellsWhileTheCameraMoves() {
    Seed ship =
        new Placement(new World(WALL, Edges.PLANE, Rule.CONWAY), false, true)
            .asWritten("", Readers.parse("", "bo2bo$o$o3bo$4o!"));
    View view = Views.of(ship, WALL);
    Hues hues = new Hues(view);
    Map<List<Long>, Integer> last = new HashMap<>();
    for (int n = 0; n < 60; n++) {
      Map<List<Long>, Integer> now = new HashMap<>();
      IntStream.range(0, 144)
          .filter(ball -> view.alive(ball % 12, ball / 12))
          .forEach(
              ball ->
                  now.put(
                      List.of(view.left() + ball % 12, view.top() + Math.floorDiv(ball, 12)),
                      hues.colour(ball % 12, ball / 12, 1, 1)));
      last.keySet().retainAll(now.keySet());
      assertThat(now).containsAllEntriesOf(last);
      last = now;
      view.evaluateNextGeneration();
      hues.inherit();
      view.updateCurrentGeneration();
      hues.update();
    }
    assertThat(view.left()).isLessThan(-20);
  }
}
