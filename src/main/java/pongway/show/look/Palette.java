package pongway.show.look;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The colours of the two states and the four transitions, each as sRGB 0xRRGGBB.
 *
 * @param old where a survivor's colour is heading, under the age scheme
 * @param threeNeighbours a survivor with three, under the neighbours scheme
 * @param crowded a cell dying of more than three, under the neighbours scheme
 * @param afterglow for how many generations a dead cell glows on, under a rule with two states
 * @param resting where a resting cell's colour is heading, or null for the colour of the dead
 */
public record Palette(
    Scheme scheme,
    int alive,
    int dead,
    int stayingAlive,
    int comingAlive,
    int dying,
    int stayingDead,
    Backdrop backdrop,
    int old,
    int threeNeighbours,
    int crowded,
    int afterglow,
    @Nullable Integer resting) {
  /** A resting cell's colour in each generation of its rest, under a rule with so many states. */
  public List<Integer> ramp(int states) {
    Ramp ramp = new Ramp(this, states);
    return IntStream.range(2, states)
        .mapToObj(state -> ramp.colour(state, false, dead, 0))
        .toList();
  }

  /** Where live cells get their colour. */
  public enum Scheme {
    /** From this palette. */
    STATES,
    /** From their parents. */
    INHERIT,
    /** From how long they have survived. */
    AGE,
    /** In the half-generation, from how many neighbours they have: Maxfield's Figure 1b. */
    NEIGHBOURS
  }
}
