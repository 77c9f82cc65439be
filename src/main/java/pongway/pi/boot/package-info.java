/** What setup and doctor know about a Raspberry Pi, and about the files that it boots from. */
@NullMarked
package pongway.pi.boot;

import org.jspecify.annotations.NullMarked;
