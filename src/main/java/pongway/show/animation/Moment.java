package pongway.show.animation;

import java.util.function.Supplier;
import pongway.life.Seed;
import pongway.show.playlist.Cue;

/** One instant of a cue. Any thread may gather its whole pattern, which can be slow. */
public record Moment(Cue cue, Caption caption, Supplier<Seed> pattern) {}
