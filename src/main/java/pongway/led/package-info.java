/** What the chain must be sent for a frame. No file, thread, clock or device. */
@NullMarked
package pongway.led;

import org.jspecify.annotations.NullMarked;
