/** The questions that setup and test-pattern put to the owner. */
@NullMarked
package pongway.cli.dialogue;

import org.jspecify.annotations.NullMarked;
