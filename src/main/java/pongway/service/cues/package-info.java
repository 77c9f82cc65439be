/** Loads what the playlist names: seed files and soups, on threads that no frame waits for. */
@NullMarked
package pongway.service.cues;

import org.jspecify.annotations.NullMarked;
