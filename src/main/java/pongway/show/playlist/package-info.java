/** Decides what plays: the owner's entries, their order, and the cues that they become. */
@NullMarked
package pongway.show.playlist;

import org.jspecify.annotations.NullMarked;
