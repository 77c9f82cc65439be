package pongway.seed.folder;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import pongway.seed.folder.SeedIndex.File;
import pongway.seed.folder.SeedIndex.Origin;

/** What has happened to the seeds between two listings of the folder. */
public record SeedChanges(SeedIndex before, SeedIndex after) {
  /** The files that are new, or differ in any way. */
  public List<File> changed() {
    return after.files().stream().filter(file -> !before.holds(file)).toList();
  }

  /**
   * The files that have been saved. A rename or a chmod is not a save, and neither is a change to
   * another folder.
   *
   * @param unfinished files that were still being saved before, which a rename may have finished
   */
  public List<File> saved(Set<File> unfinished) {
    if (after.origin() != Origin.FOLDER
        || before.origin() == Origin.UNLISTED
        || !after.folder().equals(before.folder())) {
      return List.of();
    }
    List<File> changed = changed();
    Set<Object> fresh =
        changed.stream().map(this::content).collect(Collectors.toCollection(HashSet::new));
    for (File file : before.files()) {
      if (fresh.contains(content(file)) && !unfinished.contains(file)) {
        fresh.remove(content(file));
      }
    }
    return changed.stream().filter(file -> fresh.contains(content(file))).toList();
  }

  /** The copy of a built-in seed has the same date and size, but another inode. */
  private Object content(File file) {
    return before.origin() == Origin.JAR
        ? List.of(file.stamp().modified().toMillis(), file.stamp().size())
        : file.stamp().content();
  }
}
