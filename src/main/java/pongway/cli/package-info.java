/** One class a command, and the only place that wires the others together. */
@NullMarked
package pongway.cli;

import org.jspecify.annotations.NullMarked;
