/** Seeds as text. {@link Readers} reads every format, and {@link Redrawing} changes the cells. */
@NullMarked
package pongway.seed.format;

import org.jspecify.annotations.NullMarked;
