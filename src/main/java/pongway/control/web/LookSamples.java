package pongway.control.web;

import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import pongway.config.Config;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Placement;
import pongway.seed.format.Readers;
import pongway.show.Frame;
import pongway.show.animation.Animator;
import pongway.show.animation.LookAhead;
import pongway.show.look.Backdrop;
import pongway.show.look.Palette;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Timing;
import pongway.show.playlist.Timing.FadeMode;

/** A small picture of each look, and its colours, for choosing one and for the legend. */
final class LookSamples {
  /** Two colonies that are busy at this age, with survivors old and young. */
  private static final String PATTERN = "2o3b3o$2o3bobo$5bobo2$b2o$2o4b2o$bo4b2o!";

  private static final World WORLD = new World(new Size(10, 10), Edges.DEAD, Rule.CONWAY);
  private static final int GENERATION = 4;
  private static final long STEP_NANOS = 10_000_000;

  /** A rule with this many states rests for six generations, so a ramp has six colours. */
  private static final int RAMP_STATES = 8;

  private LookSamples() {}

  static int revision(Config config) {
    return palettes(config).toString().hashCode();
  }

  private static Map<String, Palette> palettes(Config config) {
    return config.palettes(file -> Backdrop.NONE);
  }

  static Stream<Object> of(Config config) {
    return palettes(config).entrySet().stream().map(look -> sample(look.getKey(), look.getValue()));
  }

  private static Object sample(String name, Palette palette) {
    Seed seed = new Placement(WORLD, true, true).asWritten(name, Readers.parse(name, PATTERN));
    Cue cue = Cue.of(seed, WORLD.size(), palette, new Timing(FadeMode.STEPPED, 20, 0));
    Animator show = new Animator(cue, LookAhead.withoutFates());
    Frame frame = show.frameAt(0);
    for (long now = 0;
        show.caption().generation() < GENERATION || !show.caption().halfway();
        now += STEP_NANOS) {
      frame = show.frameAt(now);
    }
    Map<String, Object> fields = FrameFeed.picture(frame, show.caption());
    fields.put("name", name);
    fields.put("scheme", Text.word(palette.scheme()));
    fields.put("alive", hex(palette.alive()));
    fields.put("dead", hex(palette.dead()));
    fields.put("afterglow", palette.afterglow());
    fields.put("staying_alive", hex(palette.stayingAlive()));
    fields.put("coming_alive", hex(palette.comingAlive()));
    fields.put("dying", hex(palette.dying()));
    fields.put("staying_dead", hex(palette.stayingDead()));
    fields.put("old", hex(palette.old()));
    fields.put("three_neighbours", hex(palette.threeNeighbours()));
    fields.put("crowded", hex(palette.crowded()));
    fields.put("resting", hex(Objects.requireNonNullElse(palette.resting(), palette.dead())));
    fields.put("ramp", palette.ramp(RAMP_STATES).stream().map(LookSamples::hex).toList());
    return fields;
  }

  private static String hex(int colour) {
    return "#" + HexFormat.of().toHexDigits(colour).substring(2);
  }
}
