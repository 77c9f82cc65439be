package pongway.show;

import java.util.List;
import java.util.Map;
import pongway.seed.Placement;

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
}
