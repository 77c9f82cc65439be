/** The Raspberry Pi: its devices through Pi4J, and its boot files. */
@NullMarked
package pongway.pi;

import org.jspecify.annotations.NullMarked;
