/** Seeds that are typed as arrays in C, Java or Python, or as bare rows of numbers. */
@NullMarked
package pongway.seed.format.array;

import org.jspecify.annotations.NullMarked;
