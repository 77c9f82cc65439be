/** TODO: say what this package holds. */
@NullMarked
package pongway.cli.dialogue;

import org.jspecify.annotations.NullMarked;
