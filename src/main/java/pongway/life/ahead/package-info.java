/** All that looks ahead or beyond the wall, 64 cells at a time: fates, the plane and its camera. */
@NullMarked
package pongway.life.ahead;

import org.jspecify.annotations.NullMarked;
