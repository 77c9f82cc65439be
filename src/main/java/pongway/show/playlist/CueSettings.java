package pongway.show.playlist;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import pongway.seed.Placement;
import pongway.show.look.Palette;
import pongway.show.playlist.Cue.Look;

/**
 * The settings that cues are worked out from.
 *
 * @param looks every look, by name
 * @param round the names of those that seeds get in turn
 * @param linger the least generations for an oscillator or a spaceship
 */
public record CueSettings(
    Placement placement,
    Timing timing,
    Map<String, Palette> looks,
    List<String> round,
    int linger) {
  public Placement placementOf(Entry entry) {
    return placement.under(entry.edges(), entry.rule());
  }

  /** The entry's own look, or else the one whose turn it is. */
  Look lookOf(Entry entry, int turn) {
    String name =
        entry.look() != null && looks.containsKey(entry.look())
            ? entry.look()
            : round.get(Math.floorMod(turn, round.size()));
    return new Look(name, requireNonNull(looks.get(name)));
  }

  Timing timingOf(Entry entry) {
    return new Timing(
        requireNonNullElse(entry.fade(), timing.mode()),
        requireNonNullElse(entry.generationMs(), timing.generationMs()),
        timing.seedPauseMs());
  }
}
