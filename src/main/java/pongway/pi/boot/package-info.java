/** TODO: say what this package holds. */
@NullMarked
package pongway.pi.boot;

import org.jspecify.annotations.NullMarked;
