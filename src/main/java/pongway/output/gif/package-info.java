/** Pictures of the wall, for pongway render. */
@NullMarked
package pongway.output.gif;

import org.jspecify.annotations.NullMarked;
