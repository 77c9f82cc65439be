/** TODO: say what this package holds. */
@NullMarked
package pongway.seed.folder;

import org.jspecify.annotations.NullMarked;
