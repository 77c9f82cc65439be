/** What all readers share: the lines of a seed, its comments, and the canvas to plot cells on. */
@NullMarked
package pongway.seed.format.text;

import org.jspecify.annotations.NullMarked;
