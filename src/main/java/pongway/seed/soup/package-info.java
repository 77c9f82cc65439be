/** Soups: random starts that are known by a number, and the search for a good one. */
@NullMarked
package pongway.seed.soup;

import org.jspecify.annotations.NullMarked;
