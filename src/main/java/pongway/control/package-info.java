/** The keys, the buttons, and what the protocols in the packages below share. */
@NullMarked
package pongway.control;

import org.jspecify.annotations.NullMarked;
