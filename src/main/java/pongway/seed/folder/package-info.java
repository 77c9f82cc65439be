/** The folder of seeds: its listing, its search and its trash. Start at SeedLibrary. */
@NullMarked
package pongway.seed.folder;

import org.jspecify.annotations.NullMarked;
