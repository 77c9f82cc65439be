package pongway.seed.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.LocalClock;
import pongway.io.Outage;
import pongway.io.SafeFile;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Clock;
import pongway.seed.Drawing;
import pongway.seed.Inspection;
import pongway.seed.Placement;
import pongway.seed.folder.RefusedException.Reason;
import pongway.seed.folder.SeedIndex.File;
import pongway.seed.folder.SeedText.Expected;
import pongway.seed.format.Readers;
import pongway.seed.format.Redrawing;
import pongway.seed.format.Writers;
import pongway.seed.soup.Soup;

/**
 * The one way to the seeds: it lists, loads, searches and changes them. Any thread may use it. Bad
 * input throws BadInputException, and a change that can't be made throws {@link RefusedException}.
 */
public final class SeedLibrary {
  /** The name of a pattern that is in no file. */
  public static final String UNSAVED = "drawing";

  private static final String CANT_WRITE = "the seed folder can't be written: ";

  /** A seed as it was read, under its proper name. */
  public record Loaded(String name, Drawing drawing) {}

  /** A seed's name and tag after a save, and the id in the trash of the version it replaced. */
  public record Saved(String name, String tag, Optional<String> replaced) {}

  private record Match(File file, int score) {}

  private final Supplier<SeedFolder> folder;
  private final InstantSource clock;
  private final SeedCache cache = new SeedCache();
  private final Set<String> justKept = ConcurrentHashMap.newKeySet();
  private final Outage listing = new Outage("The seed folder can be read again");

  /**
   * Clients take turns, so that changes don't cross and memory doesn't grow with their number. What
   * the show needs never waits for this.
   */
  private final Lock turn = new ReentrantLock(true);

  private volatile @Nullable SeedIndex index;

  /** Asks for the folder at each refresh, since the config may name another. */
  public SeedLibrary(Supplier<SeedFolder> folder) {
    this(folder, InstantSource.system());
  }

  SeedLibrary(Supplier<SeedFolder> folder, InstantSource clock) {
    this.folder = folder;
    this.clock = clock;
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
      return named(Soup.searchLively(seed, world));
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

  /** As for a file. Throws BadInputException if it names no seed, or a clock that can't fit. */
  public Optional<Fault> fault(String name, Placement placement) {
    if (Clock.isClock(name)) {
      load(name, placement.world());
    }
    return isGenerated(name) ? Optional.empty() : inTurn(() -> fault(index().get(name), placement));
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

  /** Runs a text's seed to its fate. */
  public Inspection inspect(String name, String text, Placement placement) {
    return inTurn(() -> Inspection.of(name, Readers.parse(name, text), placement, 0));
  }

  public boolean hasRestingCells(String text) {
    return inTurn(() -> Readers.parse(UNSAVED, text).cells().hasRestingCells());
  }

  /** A seed's text with other cells, or empty if it can't be changed in place. */
  public Optional<String> redraw(String text, Board wanted) {
    return inTurn(() -> Redrawing.of(UNSAVED, text, wanted));
  }

  /** A seed with other cells, written anew as an array. */
  public String redrawAsCopy(String text, Board wanted, Placement placement) {
    return inTurn(() -> Redrawing.copy(UNSAVED, text, wanted, placement));
  }

  public SeedText read(String name) {
    return inTurn(() -> SeedText.read(find(name).orElseThrow(() -> missing(name)).path()));
  }

  /** Saves over the seed of that name, or else as NAME.txt. An extension such as .rle is kept. */
  public Saved save(String name, String text, Expected expected) {
    return change(CANT_WRITE, now -> save(now, name, text.getBytes(UTF_8), expected));
  }

  private Saved save(SeedIndex now, String name, byte[] bytes, Expected expected)
      throws IOException {
    File old = now.find(name).orElse(null);
    expected.check(name, old == null ? null : old.path());
    Path file = old == null ? placeForNewSeed(now, name) : now.folder().placeOf(old);
    BooleanSupplier lastCheck =
        () -> {
          expected.check(name, file);
          return true;
        };
    IORunnable write = () -> SafeFile.writeIf(file, out -> out.write(bytes), lastCheck);
    Optional<String> replaced = Optional.empty();
    if (old == null || holds(file, bytes)) {
      write.run();
    } else {
      replaced = Optional.of(trashOf(now).replace(file, write));
    }
    String saved = old == null ? SeedIndex.soleName(SeedIndex.fileName(file)) : name.strip();
    return new Saved(saved, SeedText.tagOf(bytes), replaced);
  }

  /**
   * Saves what a seed has become under a name such as glider-at-12, and returns that. If the folder
   * has the same text already, it returns that seed's name instead.
   */
  public String keep(Seed seed, long generation, Size wall) {
    Size span = Drawing.of(seed.name(), seed.board()).cells().size();
    if (span.cells() == 0) {
      throw new RefusedException("the board is empty, so there is nothing to keep");
    } else if (Math.max(span.width(), span.height()) > Size.MAX_SIDE) {
      throw new RefusedException(
          "the pattern has grown to "
              + span
              + ", over a seed's limit of 256x256; restart it, and keep it sooner");
    }
    String plain =
        seed.name().replaceAll("[^\\p{L}\\p{N}]+", "-").replaceFirst("-at-\\d+(-\\d+)?$", "");
    String name = StringUtils.left(plain, 40) + "-at-" + generation;
    byte[] bytes = Writers.file(seed, wall).getBytes(UTF_8);
    return change(CANT_WRITE, now -> keep(now, name, bytes));
  }

  private String keep(SeedIndex now, String wanted, byte[] bytes) throws IOException {
    for (File file : now.files()) {
      if (file.stamp().size() == bytes.length && canBeOpened(file) && holds(file.path(), bytes)) {
        return file.name();
      }
    }
    String name = wanted;
    for (int n = 2; !now.namesakes(name + ".txt").isEmpty(); n++) {
      name = wanted + "-" + n;
    }
    justKept.add(SeedText.tagOf(bytes));
    return save(now, name, bytes, new Expected(Optional.empty(), Optional.of("*"))).name();
  }

  /** True, once, for a file that {@link #keep} has written. */
  public boolean wasJustKept(File file) {
    return justKept.remove(SeedText.read(file.path()).tag());
  }

  private static Path placeForNewSeed(SeedIndex now, String name) throws IOException {
    String fileName = now.folder().fileNameFor(name.strip(), ".txt");
    now.requireFree(fileName, null);
    now.folder().requireRoomFor(fileName);
    now.folder().create();
    return now.folder().path().resolve(fileName);
  }

  private static boolean holds(Path file, byte[] bytes) throws IOException {
    return Files.size(file) == bytes.length && Arrays.equals(Files.readAllBytes(file), bytes);
  }

  /**
   * Returns the seed's new name. It keeps the file's extension, unless the new name has one. It
   * never replaces another file, or takes another seed's name.
   */
  public String rename(
      String name, String wanted, Expected expected, SeedRename.Mentions mentions) {
    return change(
        CANT_WRITE,
        now -> new SeedRename(now, require(now, name, expected), wanted.strip()).run(mentions));
  }

  /** Returns the seed's id in the trash. If it is a link, the file that it leads to stays. */
  public String delete(String name, Expected expected) {
    return change(
        CANT_WRITE,
        now -> {
          // Nobody can have the tag of a file that can't be opened.
          File seed =
              now.find(name)
                  .filter(file -> !canBeOpened(file))
                  .orElseGet(() -> require(now, name, expected));
          return trashOf(now).delete(now.folder().placeOf(seed));
        });
  }

  private static boolean canBeOpened(File file) {
    return Files.isReadable(file.path()) && file.stamp().size() <= Text.MAX_BYTES;
  }

  private static File require(SeedIndex now, String name, Expected expected) {
    Optional<File> file = now.find(name);
    expected.check(name, file.map(File::path).orElse(null));
    return file.orElseThrow(() -> missing(name));
  }

  private static RefusedException missing(String name) {
    return new RefusedException(Reason.MISSING, "there is no seed " + Text.quote(name));
  }

  /** Newest first. */
  public List<Trash.Entry> trash() {
    return onDisk("the trash can't be read: ", new Trash(folder.get(), clock)::entries);
  }

  public Trash.Entry inTrash(String id) {
    return onDisk("the trash can't be read: ", () -> new Trash(folder.get(), clock).entry(id));
  }

  /** Puts a seed back from the trash, in place of any that has its name. */
  public Trash.Restored putBack(String id) {
    return change("the seed can't be put back: ", now -> trashOf(now).restore(now, id));
  }

  private Trash trashOf(SeedIndex now) {
    return new Trash(now.folder(), clock);
  }

  /** Every change sees the folder as it is, and is in the index by the time it returns. */
  private <T> T change(String failure, IOFunction<SeedIndex, T> work) {
    try {
      return onDisk(failure, () -> work.apply(refresh()));
    } finally {
      refresh();
    }
  }

  private <T> T onDisk(String failure, IOSupplier<T> work) {
    try {
      return inTurn(work.asSupplier());
    } catch (UncheckedIOException e) {
      throw new RefusedException(failure + Text.reason(requireNonNull(e.getCause())));
    }
  }

  private <T> T inTurn(Supplier<T> work) {
    turn.lock();
    try {
      return work.get();
    } finally {
      turn.unlock();
    }
  }
}
