/** What each ball should look like now. No file, thread, clock or device: time is an argument. */
@NullMarked
package pongway.show;

import org.jspecify.annotations.NullMarked;
