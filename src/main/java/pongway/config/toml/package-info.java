/** A TOML text, read with its line numbers and edited in place. It knows none of our keys. */
@NullMarked
package pongway.config.toml;

import org.jspecify.annotations.NullMarked;
