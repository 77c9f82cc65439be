package pongway.show;

import java.util.List;

/**
 * What the owner wants played.
 *
 * @param folder where the seeds are, of which only a change matters
 * @param playlist the owner's choice, or nothing for the whole folder
 * @param files the names of the seeds in the folder
 */
public record Programme(String folder, List<Entry> playlist, List<String> files) {
  static final Programme NONE = new Programme("", List.of(), List.of());

  /** Whether the owner has changed their choice, and not merely the folder's contents. */
  boolean choosesOtherThan(Programme old) {
    return !folder.equals(old.folder) || !playlist.equals(old.playlist);
  }
}
