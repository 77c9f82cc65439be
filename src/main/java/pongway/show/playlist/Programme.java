package pongway.show.playlist;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the owner wants played.
 *
 * @param folder where the seeds are, of which only a change matters
 * @param playlist the owner's choice, or nothing for the whole folder
 * @param files the names of the seeds in the folder
 * @param stay what plays for ever, if anything does
 */
public record Programme(
    String folder,
    List<Entry> playlist,
    List<String> files,
    boolean shuffle,
    @Nullable Entry stay,
    SoupRound soups) {
  public static final Programme NONE =
      new Programme("", List.of(), List.of(), false, null, SoupRound.CONWAY);

  /** Whether an entry that comes up is the owner's own choice, and not just one of the folder. */
  public boolean names(Entry entry) {
    return !playlist.isEmpty() || entry.equals(stay);
  }

  /** Whether the owner has changed their choice, and not merely the folder's contents. */
  boolean choosesOtherThan(Programme old) {
    return !folder.equals(old.folder) || !playlist.equals(old.playlist);
  }

  Programme renamed(UnaryOperator<String> newName) {
    return new Programme(
        folder,
        playlist.stream().map(entry -> entry.renamed(newName)).toList(),
        files.stream().map(newName).toList(),
        shuffle,
        stay == null ? null : stay.renamed(newName),
        soups);
  }
}
