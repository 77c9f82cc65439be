package pongway.seed;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.apiguardian.api.API;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Outage;
import pongway.io.Stamp;
import pongway.life.Fate;
import pongway.life.Seed;

/**
 * The one index of a running show's seed folder, and what has been found out about its files: each
 * is read, and its fate worked out, only when asked, and once. Any thread may use it.
 */
public final class SeedLibrary {
  /** A file and the board's settings. A cached result holds only while both stay the same. */
  private record Request(SeedIndex.File file, Placement placement) {}

  private record Fates(Fate asWritten, Inspection.Plays asPlayed) {}

  private record Result(Request request, @Nullable String fault, @Nullable Fates fates) {}

  private final Map<Path, Result> results = new ConcurrentHashMap<>();
  private final Outage listing = new Outage("The seed folder can be read again");
  private volatile SeedIndex index;

  public SeedLibrary(SeedFolder folder) {
    index = list(folder, SeedIndex.unlisted(folder), fileName -> true);
  }

  private SeedIndex list(SeedFolder folder, SeedIndex earlier, Predicate<String> recheck) {
    try {
      SeedIndex listed = folder.index(earlier, recheck);
      listing.clear();
      return listed;
    } catch (BadInputException e) {
      boolean failedBefore = listing.problem().isPresent() && folder.equals(earlier.folder());
      listing.report(e.getMessage());
      return failedBefore ? earlier : SeedIndex.unlisted(folder);
    }
  }

  /** The folder as it was last listed. */
  public SeedIndex index() {
    return index;
  }

  /** Lists the folder again. The index is a new one only if something has changed. */
  public synchronized SeedIndex refresh(SeedFolder folder) {
    return relist(folder, fileName -> true);
  }

  /** A quicker {@link #refresh}: it finds every new or deleted file, but only one seed's edits. */
  @API(status = INTERNAL)
  public synchronized SeedIndex refreshSeed(SeedFolder folder, String name) {
    return relist(folder, fileName -> fileName.regionMatches(true, 0, name, 0, name.length()));
  }

  private SeedIndex relist(SeedFolder folder, Predicate<String> recheck) {
    SeedIndex earlier = index;
    index = list(folder, earlier, recheck);
    if (!index.equals(earlier)) {
      results.values().removeIf(result -> !index.holds(result.request().file()));
    }
    return index;
  }

  public Optional<String> problem() {
    return listing.problem();
  }

  /** Why a file can't be played, if it can't. */
  public Optional<String> fault(SeedIndex.File file, Placement placement) {
    Request request = new Request(file, placement);
    Result result = results.get(file.path());
    if (result == null || !result.request().equals(request)) {
      try {
        placement.asWritten(file.name(), Drawing.read(file.path()));
        result = new Result(request, null, null);
      } catch (BadInputException e) {
        result = new Result(request, e.getMessage(), null);
      }
      results.put(file.path(), result);
    }
    return Optional.ofNullable(result.fault());
  }

  /** Reads a file, at generation 0. Throws BadInputException. */
  public Inspection inspect(SeedIndex.File listed, Placement placement) {
    SeedIndex.File file = new SeedIndex.File(listed.name(), listed.path(), Stamp.of(listed.path()));
    Request request = new Request(file, placement);
    Drawing drawing = Drawing.read(file.path());
    Result known = results.get(file.path());
    Fates fates = known != null && known.request().equals(request) ? known.fates() : null;
    if (fates == null) {
      Inspection found = Inspection.of(file.name(), drawing, placement, 0);
      results.put(file.path(), new Result(request, null, new Fates(found.fate(), found.plays())));
      return found;
    }
    Seed seed = placement.asWritten(file.name(), drawing);
    return new Inspection(
        drawing,
        seed,
        Inspection.boardAt(0, seed, fates.asWritten(), placement.world().size()),
        fates.asWritten(),
        fates.asPlayed());
  }
}
