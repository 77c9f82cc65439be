package pongway.show.playlist;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import pongway.life.Size;
import pongway.seed.Clock;
import pongway.seed.Placement;
import pongway.show.look.Palette;

/**
 * The settings that cues are worked out from.
 *
 * @param ruleIsSet whether the owner has chosen the board's rule
 * @param looks every look, by name
 * @param round the names of those that seeds get in turn
 * @param linger the least generations for an oscillator or a spaceship
 * @param time the time of day, for a clock
 */
public record CueSettings(
    Placement placement,
    boolean ruleIsSet,
    Timing timing,
    Map<String, Palette> looks,
    List<String> round,
    int linger,
    Supplier<ZonedDateTime> time) {
  /** A clock stands for at least this long, so that it is more often read than not. */
  private static final int CLOCK_PAUSE_MS = 15_000;

  public Size wall() {
    return placement.world().size();
  }

  public Placement placementOf(Entry entry) {
    return placement.under(entry.edges(), entry.rule());
  }

  /** The entry's own look and pace, or else the usual pace and the look whose turn it is. */
  Cue.Style styleOf(Entry entry, int turn) {
    String look =
        entry.look() != null && looks.containsKey(entry.look())
            ? entry.look()
            : round.get(Math.floorMod(turn, round.size()));
    boolean isClock = Clock.isClock(entry.seed());
    Timing pace =
        new Timing(
            requireNonNullElse(entry.fade(), timing.mode()),
            requireNonNullElse(entry.generationMs(), timing.generationMs()),
            Math.max(timing.seedPauseMs(), isClock ? CLOCK_PAUSE_MS : 0));
    return new Cue.Style(
        look, requireNonNull(looks.get(look)), pace, linger, isClock ? time : null);
  }
}
