/** Where starting boards come from: a reader for each format, the seed folder, and soups. */
@NullMarked
package pongway.seed;

import org.jspecify.annotations.NullMarked;
