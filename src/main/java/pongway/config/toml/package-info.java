/** The config's text: read with its line numbers, and edited with every comment kept. */
@NullMarked
package pongway.config.toml;

import org.jspecify.annotations.NullMarked;
