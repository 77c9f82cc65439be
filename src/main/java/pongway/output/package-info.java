/** Where frames go. */
@NullMarked
package pongway.output;

import org.jspecify.annotations.NullMarked;
