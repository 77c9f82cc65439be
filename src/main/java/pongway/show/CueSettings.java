package pongway.show;

import pongway.life.World;

/** The settings that cues are worked out from. */
public record CueSettings(World world, boolean overridesRule, Timing timing, Palette palette) {}
