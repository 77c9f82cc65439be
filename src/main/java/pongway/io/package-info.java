/** Text files, and how their faults are told to the owner. */
@NullMarked
package pongway.io;

import org.jspecify.annotations.NullMarked;
