/** The keys: what each accepts, where it is written, its value, and an edit of the values. */
@NullMarked
package pongway.config.keys;

import org.jspecify.annotations.NullMarked;
