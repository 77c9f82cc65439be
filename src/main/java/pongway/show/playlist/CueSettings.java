package pongway.show.playlist;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import pongway.life.Size;
import pongway.seed.Placement;
import pongway.show.look.Palette;

/**
 * The settings that cues are worked out from.
 *
 * @param ruleIsSet whether the owner has chosen the board's rule
 * @param looks every look, by name
 * @param round the names of those that seeds get in turn
 * @param linger the least generations for an oscillator or a spaceship
 */
public record CueSettings(
    Placement placement,
    boolean ruleIsSet,
    Timing timing,
    Map<String, Palette> looks,
    List<String> round,
    int linger) {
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
    Timing pace =
        new Timing(
            requireNonNullElse(entry.fade(), timing.mode()),
            requireNonNullElse(entry.generationMs(), timing.generationMs()),
            timing.seedPauseMs());
    return new Cue.Style(look, requireNonNull(looks.get(look)), pace, linger);
  }
}
