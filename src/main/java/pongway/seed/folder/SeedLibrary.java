package pongway.seed.folder;

import java.nio.file.Files;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.LocalClock;
import pongway.io.Outage;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.World;
import pongway.seed.Clock;
import pongway.seed.Drawing;
import pongway.seed.Inspection;
import pongway.seed.Placement;
import pongway.seed.folder.SeedIndex.File;
import pongway.seed.format.Readers;
import pongway.seed.soup.Soup;

/**
 * The one way to the seeds: it lists, loads and searches them. Any thread may use it. Bad input
 * throws BadInputException.
 */
public final class SeedLibrary {
  /** A seed as it was read, under its proper name. */
  public record Loaded(String name, Drawing drawing) {}

  private record Match(File file, int score) {}

  private final Supplier<SeedFolder> folder;
  private final Random random;
  private final SeedChanges changes;
  private final SeedCache cache = new SeedCache();
  private final Outage listing = new Outage("The seed folder can be read again");

  /**
   * Clients take turns, so that changes don't cross and memory doesn't grow with their number. What
   * the show needs never waits for this.
   */
  private final Lock turn = new ReentrantLock(true);

  private volatile @Nullable SeedIndex index;

  /** Asks for the folder at each refresh, since the config may name another. */
  public SeedLibrary(Supplier<SeedFolder> folder) {
    this(folder, InstantSource.system(), new Random());
  }

  /** The clock dates what goes in the trash, and the random numbers choose each new soup. */
  public SeedLibrary(Supplier<SeedFolder> folder, InstantSource clock, Random random) {
    this.random = random;
    this.folder = folder;
    changes = new SeedChanges(this, folder, clock);
  }

  public SeedChanges changes() {
    return changes;
  }

  /** The folder as it was last listed. */
  public SeedIndex index() {
    SeedIndex last = index;
    return last == null ? refresh() : last;
  }

  /** Lists the folder again. The index is a new one only if something has changed. */
  public synchronized SeedIndex refresh() {
    SeedFolder wanted = folder.get();
    SeedIndex earlier = index != null && index.folder().equals(wanted) ? index : wanted.unlisted();
    SeedIndex now;
    try {
      now = wanted.index(earlier);
      listing.clear();
    } catch (BadInputException e) {
      now = earlier.origin() == SeedIndex.Origin.UNLISTED ? earlier : wanted.unlisted();
      listing.report(e.fault);
    }
    index = now;
    if (!now.equals(earlier)) {
      cache.keepOnly(now);
    }
    return now;
  }

  /** Why the folder can't be listed, if it can't. */
  public Optional<Fault> problem() {
    return listing.fault();
  }

  /** Finds a seed as it is on the disk, even if it was saved or deleted a moment ago. */
  private Optional<File> find(String name) {
    return index()
        .find(name)
        .filter(file -> index().folder().equals(folder.get()) && Files.exists(file.path()))
        .or(() -> refresh().find(name));
  }

  /** Reads a seed of the folder. */
  public Loaded load(String name) {
    return load(find(name).orElseGet(() -> index().get(name)));
  }

  private static Loaded load(File file) {
    return new Loaded(file.name(), Readers.read(file.path()));
  }

  /** Whether a name is a soup's or a clock's, and so no file's. */
  public static boolean isGenerated(String name) {
    return Soup.isSoup(name) || Clock.isClock(name);
  }

  /** As {@link #load(String)}, but the name may be a clock's, or a soup's, whose search is slow. */
  public Loaded load(String name, World world) {
    if (Clock.isClock(name)) {
      return named(Clock.draw(name, world.size(), new LocalClock().get().toLocalTime()));
    }
    return Soup.isSoup(name) ? named(Soup.search(Soup.name(name), world)) : load(name);
  }

  /** Loads a SEED of the command line: a name, a path, a clock, or a soup that is worth a look. */
  public Loaded loadArgument(String seed, World world) {
    if (Soup.isFresh(seed)) {
      return named(Soup.searchLively(seed, world, random));
    }
    return isGenerated(seed) ? load(seed, world) : load(index().locate(seed));
  }

  private static Loaded named(Drawing made) {
    return new Loaded(made.origin().toString(), made);
  }

  /** Empty for a listed seed that can't be played. The watcher tells the log about those. */
  public Optional<Loaded> loadIfGood(String name, Placement placement) {
    File file = index().get(name);
    if (cache.isKnownToBeBad(file, placement)) {
      return Optional.empty();
    }
    try {
      Loaded loaded = load(file);
      placement.asWritten(loaded.name(), loaded.drawing());
      return Optional.of(loaded);
    } catch (BadInputException bad) {
      return Optional.empty();
    }
  }

  /** Why a file can't be played, if it can't. */
  public Optional<Fault> fault(File file, Placement placement) {
    return Optional.ofNullable(cache.facts(file, placement).fault());
  }

  /** Why a cue's seed can't be played with that cue's edges and rule, if it can't. */
  public Optional<Fault> fault(
      String name, @Nullable Edges edges, @Nullable Rule rule, Placement board) {
    try {
      Placement placement = board.under(edges, rule);
      if (Clock.isClock(name)) {
        load(name, placement.world());
      }
      return isGenerated(name)
          ? Optional.empty()
          : inTurn(() -> fault(index().get(name), placement));
    } catch (BadInputException e) {
      return Optional.of(e.fault);
    }
  }

  /**
   * The files that have every word of a query in their name or opening comments, best match first.
   * An empty query finds every file, in the index's order.
   */
  public List<File> search(String text, Placement placement) {
    if (text.isBlank()) {
      return index().files();
    }
    SeedQuery query = new SeedQuery(text);
    Stream<Match> best =
        index().files().stream()
            .map(
                file ->
                    new Match(
                        file, query.score(file.name(), cache.facts(file, placement).keywords())))
            .filter(match -> match.score() > 0)
            .sorted(Comparator.comparingInt(Match::score).reversed());
    return inTurn(() -> best.map(Match::file).toList());
  }

  /** As {@link #search}, without the files that can't be played. */
  public List<File> searchPlayable(String text, Placement placement) {
    return search(text, placement).stream()
        .filter(file -> inTurn(() -> fault(file, placement)).isEmpty())
        .toList();
  }

  /** Runs a file's seed to its fate. */
  public Inspection inspect(File file, Placement placement) {
    return inTurn(() -> cache.inspect(file, placement));
  }

  public SeedText read(String name) {
    return inTurn(
        () -> SeedText.read(find(name).orElseThrow(() -> SeedChanges.missing(name)).path()));
  }

  /** Does a client's work on a seed, such as reading its text, once the others have done theirs. */
  public <T> T inTurn(Supplier<T> work) {
    turn.lock();
    try {
      return work.get();
    } finally {
      turn.unlock();
    }
  }
}
