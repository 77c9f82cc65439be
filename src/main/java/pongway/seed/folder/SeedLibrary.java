package pongway.seed.folder;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Outage;
import pongway.io.Stamp;
import pongway.io.Text;
import pongway.life.Seed;
import pongway.life.ahead.Fate;
import pongway.seed.Drawing;
import pongway.seed.Inspection;
import pongway.seed.Placement;
import pongway.seed.format.Readers;

/**
 * The one index of a running show's seed folder, and what has been found out about its files: each
 * is read, and its fate worked out, only when asked, and once. Any thread may use it.
 */
public final class SeedLibrary {
  /** A file and the board's settings. A cached result holds only while both stay the same. */
  private record Request(SeedIndex.File file, Placement placement) {}

  private record Fates(Fate asWritten, Inspection.Plays asPlayed) {}

  private record Result(
      Request request, Keywords keywords, @Nullable String fault, @Nullable Fates fates) {}

  private record Match(SeedIndex.File file, int score) {}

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
  public synchronized SeedIndex refreshSeed(SeedFolder folder, String name) {
    String start = name.strip();
    return relist(folder, file -> file.strip().regionMatches(true, 0, start, 0, start.length()));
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
    return Optional.ofNullable(check(new Request(file, placement)).fault());
  }

  private Result check(Request request) {
    SeedIndex.File file = request.file();
    Result known = results.get(file.path());
    if (known != null && known.request().equals(request)) {
      return known;
    }
    Keywords keywords = Keywords.NONE;
    String fault = null;
    try {
      String text = Text.read(file.path());
      keywords = keywords(file, text);
      request.placement().asWritten(file.name(), Readers.parse(file.path().toString(), text));
    } catch (BadInputException e) {
      fault = e.getMessage();
    }
    Result result = new Result(request, keywords, fault, null);
    results.put(file.path(), result);
    return result;
  }

  private static Keywords keywords(SeedIndex.File file, String text) {
    return Keywords.of(Readers.heading(file.path().toString(), text));
  }

  /**
   * The files that have every word of a query in their name or opening comments, best match first.
   * An empty query finds every file, in the index's order.
   */
  public List<SeedIndex.File> search(String text, Placement placement) {
    if (text.isBlank()) {
      return List.copyOf(index.files());
    }
    SeedQuery query = new SeedQuery(text);
    return index.files().stream()
        .map(file -> new Match(file, query.score(file.name(), keywords(file, placement))))
        .filter(match -> match.score() > 0)
        .sorted(Comparator.comparingInt(Match::score).reversed())
        .map(Match::file)
        .toList();
  }

  /** Keywords don't depend on the board, so those found under other settings will do. */
  private Keywords keywords(SeedIndex.File file, Placement placement) {
    Result known = results.get(file.path());
    return known != null && known.request().file().equals(file)
        ? known.keywords()
        : check(new Request(file, placement)).keywords();
  }

  /** Reads a file, at generation 0. Throws BadInputException. */
  public Inspection inspect(SeedIndex.File listed, Placement placement) {
    SeedIndex.File file = new SeedIndex.File(listed.name(), listed.path(), Stamp.of(listed.path()));
    Request request = new Request(file, placement);
    String text = Text.read(file.path());
    Drawing drawing = Readers.parse(file.path().toString(), text);
    Result known = results.get(file.path());
    Fates fates = known != null && known.request().equals(request) ? known.fates() : null;
    if (fates == null) {
      Inspection found = Inspection.of(file.name(), drawing, placement, 0);
      results.put(
          file.path(),
          new Result(request, keywords(file, text), null, new Fates(found.fate(), found.plays())));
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
