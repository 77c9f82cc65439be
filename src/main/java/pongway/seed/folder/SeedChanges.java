package pongway.seed.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import pongway.io.SafeFile;
import pongway.io.Text;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.folder.RefusedException.Reason;
import pongway.seed.folder.SeedIndex.File;
import pongway.seed.folder.SeedText.Expected;
import pongway.seed.format.Writers;

/**
 * Saves, renames, deletes and restores a library's seeds, one change at a time. Bad input throws
 * BadInputException, and a change that can't be made throws {@link RefusedException}.
 */
public final class SeedChanges {
  private static final String CANT_WRITE = "the seed folder can't be written: ";

  /** A seed's name and tag after a save, and the id in the trash of the version it replaced. */
  public record Saved(String name, String tag, Optional<String> replaced) {}

  private final SeedLibrary library;
  private final Supplier<SeedFolder> folder;
  private final InstantSource clock;
  private final Set<String> justKept = ConcurrentHashMap.newKeySet();

  SeedChanges(SeedLibrary library, Supplier<SeedFolder> folder, InstantSource clock) {
    this.library = library;
    this.folder = folder;
    this.clock = clock;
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

  static RefusedException missing(String name) {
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
      return onDisk(failure, () -> work.apply(library.refresh()));
    } finally {
      library.refresh();
    }
  }

  private <T> T onDisk(String failure, IOSupplier<T> work) {
    try {
      return library.inTurn(work.asSupplier());
    } catch (UncheckedIOException e) {
      throw new RefusedException(failure + Text.reason(requireNonNull(e.getCause())));
    }
  }
}
