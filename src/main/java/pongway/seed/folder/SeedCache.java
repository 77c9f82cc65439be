package pongway.seed.folder;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Seed;
import pongway.life.ahead.Fate;
import pongway.seed.Drawing;
import pongway.seed.Inspection;
import pongway.seed.Placement;
import pongway.seed.folder.SeedIndex.File;
import pongway.seed.format.Readers;
import pongway.seed.format.text.Source;

/** What has been found out about each file. It is worked out only when asked for, and once. */
final class SeedCache {
  private record Fates(Fate asWritten, Inspection.Plays asPlayed) {}

  /** These hold only while the file and the board's settings stay the same. */
  record Facts(
      File file,
      Placement placement,
      Keywords keywords,
      @Nullable Fault fault,
      @Nullable Fates fates) {
    boolean isAbout(File other, Placement board) {
      return file.equals(other) && placement.equals(board);
    }
  }

  private final Map<Path, Facts> byPath = new ConcurrentHashMap<>();

  void keepOnly(SeedIndex index) {
    byPath.values().removeIf(facts -> !index.holds(facts.file()));
  }

  /** Reads nothing. */
  boolean isKnownToBeBad(File file, Placement placement) {
    Facts known = byPath.get(file.path());
    return known != null && known.isAbout(file, placement) && known.fault() != null;
  }

  /**
   * The watcher and a client go through the files in the same order, so one waits for the other.
   */
  Facts facts(File file, Placement placement) {
    return byPath.compute(
        file.path(),
        (path, old) -> old != null && old.isAbout(file, placement) ? old : check(file, placement));
  }

  private static Facts check(File file, Placement placement) {
    Keywords keywords = Keywords.NONE;
    Fault fault = null;
    try {
      Source source = Readers.clean(file.path(), Text.read(file.path()));
      keywords = Keywords.of(source);
      placement.asWritten(file.name(), Readers.parse(source));
    } catch (BadInputException e) {
      fault = e.fault;
    }
    return new Facts(file, placement, keywords, fault, null);
  }

  /** Throws BadInputException. */
  Inspection inspect(File file, Placement placement) {
    Drawing drawing = Readers.read(file.path());
    if (!Stamp.of(file.path()).equals(file.stamp())) {
      // It has been edited since it was listed, so the cache is about another pattern.
      return Inspection.of(file.name(), drawing, placement, 0);
    }
    Facts known = facts(file, placement);
    Fates fates = known.fates();
    if (fates == null) {
      Inspection found = Inspection.of(file.name(), drawing, placement, 0);
      fates = new Fates(found.fate(), found.plays());
      byPath.put(file.path(), new Facts(file, placement, known.keywords(), null, fates));
      return found;
    }
    Seed seed = placement.asWritten(file.name(), drawing);
    Board board = Inspection.boardAt(0, seed, fates.asWritten(), placement.world().size());
    return new Inspection(drawing, seed, 0, board, fates.asWritten(), fates.asPlayed());
  }
}
