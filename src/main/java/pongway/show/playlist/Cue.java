package pongway.show.playlist;

import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.ahead.Camera;
import pongway.life.ahead.Shot;
import pongway.seed.Clock;
import pongway.seed.Drawing;
import pongway.show.look.Palette;

/**
 * One entry of the show, ready to play.
 *
 * @param id which playing of it this is: a cue that is placed again keeps its id
 * @param turn which look it gets: seeds take the looks in turn, counting from 0
 * @param drawing what the seed was placed from
 * @param wall the balls that show it
 * @param opening on the plane, where the camera starts
 */
public record Cue(
    long id,
    int turn,
    Entry entry,
    Drawing drawing,
    Seed seed,
    Size wall,
    @Nullable Shot opening,
    Style style) {
  /**
   * All that can change without placing the seed again.
   *
   * @param look the palette's name
   * @param linger the least generations that it gets if it oscillates or travels from the start
   * @param time tells a clock the time. Any other seed has none
   */
  public record Style(
      String look,
      Palette palette,
      Timing timing,
      int linger,
      @Nullable Supplier<ZonedDateTime> time) {}

  /** Places a pattern on the board, which is slow. Throws BadInputException if it can't be. */
  public static Cue of(Entry entry, String name, Drawing drawing, CueSettings settings) {
    Seed seed = settings.placementOf(entry).asPlayed(name, drawing);
    Size wall = settings.wall();
    return new Cue(
        0, 0, entry, drawing, seed, wall, opening(seed, wall), settings.styleOf(entry, 0));
  }

  /** For a seed that is already placed. */
  public static Cue of(Seed seed, Size wall, Palette palette, Timing timing) {
    Drawing drawing = Drawing.of(seed.name(), seed.board());
    Style style = new Style("", palette, timing, 0, null);
    return new Cue(0, 0, new Entry(seed.name()), drawing, seed, wall, opening(seed, wall), style);
  }

  private static @Nullable Shot opening(Seed seed, Size wall) {
    return seed.world().edges() == Edges.PLANE ? Camera.opening(seed, wall) : null;
  }

  public Timing timing() {
    return style.timing();
  }

  /** For a clock, the minute that it is now. For any other seed, null. */
  public @Nullable LocalTime minute() {
    var time = style.time();
    return time == null ? null : time.get().toLocalTime().truncatedTo(ChronoUnit.MINUTES);
  }

  /** This clock, showing a minute. */
  public Cue at(LocalTime minute) {
    Drawing face = Clock.draw(seed.name(), wall, minute);
    Seed now = new Seed(seed.name(), face.centredOn(wall), seed.world());
    return new Cue(id, turn, entry, face, now, wall, opening(now, wall), style);
  }

  /** The same placed seed, in another style. That is quick. */
  Cue playedAs(long id, int turn, Entry entry, Style style) {
    return new Cue(id, turn, entry, drawing, seed, wall, opening, style);
  }

  Cue renamed(UnaryOperator<String> newName) {
    Seed named = new Seed(newName.apply(seed.name()), seed.board(), seed.world());
    return new Cue(id, turn, entry.renamed(newName), drawing, named, wall, opening, style);
  }

  /** The entry that would keep this on the wall. */
  public Entry staying() {
    return entry.endless(seed.name());
  }
}
