/** Gives each cell its colour, from a palette and from the cell's past. */
@NullMarked
package pongway.show.look;

import org.jspecify.annotations.NullMarked;
