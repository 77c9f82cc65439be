/** Plays a cue: turns a seed and the time into frames, and says when it has been seen enough. */
@NullMarked
package pongway.show.animation;

import org.jspecify.annotations.NullMarked;
