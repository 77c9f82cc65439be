/** The Raspberry Pi's devices through Pi4J, and the system calls that Java lacks. */
@NullMarked
package pongway.pi;

import org.jspecify.annotations.NullMarked;
