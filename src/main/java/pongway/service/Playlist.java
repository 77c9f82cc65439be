package pongway.service;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Config;
import pongway.io.BadInputException;
import pongway.life.Seed;
import pongway.seed.Drawing;
import pongway.seed.Format;
import pongway.seed.SeedIndex;
import pongway.seed.SeedLibrary;
import pongway.seed.Soup;
import pongway.show.Show;

/** Decides which seed the show plays. It reads files, so it lives on a thread of its own. */
final class Playlist {
  private static final Logger LOG = LoggerFactory.getLogger(Playlist.class);
  private static final int FILES_PER_SOUP = 3;

  /** A seed that is ready to play, and the entry of the playlist that it answers to. */
  private record Item(String entry, Drawing drawing, Seed seed) {}

  private final Consumer<Consumer<Show>> stage;
  private final SeedLibrary library;
  private final SoupKitchen soups;
  private final @Nullable String only;
  private final Map<String, String> complaints = new HashMap<>();
  private Config config;
  private boolean overrideRule;
  private int position = -1;
  private String lastEntry = "";
  private @Nullable Item playing;
  private @Nullable String awaitedSoup;

  /**
   * Makes a playlist that has not started.
   *
   * @param stage hands a task to the thread that owns the show
   * @param home the thread that calls this playlist
   * @param only the command line's SEED, which replaces the list
   */
  Playlist(
      Config config,
      boolean overrideRule,
      @Nullable String only,
      SeedLibrary library,
      Consumer<Consumer<Show>> stage,
      Executor home,
      Executor searches) {
    this.config = config;
    this.overrideRule = overrideRule;
    this.only = only;
    this.library = library;
    this.stage = stage;
    soups = new SoupKitchen(searches, () -> home.execute(this::serveSoup));
  }

  /** Follows a change of the settings, leaving the pattern to run on where it can. */
  void configure(Config changed, boolean override) {
    Config old = config;
    boolean newWorld = !changed.world().equals(old.world()) || override != overrideRule;
    config = changed;
    overrideRule = override;
    if (newWorld) {
      changeWorld();
    }
    if (only == null
        && (!changed.playlist().equals(old.playlist())
            || !changed.seedFolder().equals(old.seedFolder()))) {
      stage.accept(Show::expectCompany);
      if (playing == null
          || !changed.seedFolder().equals(old.seedFolder())
          || !entries().contains(playing.entry())) {
        position = -1;
        lastEntry = "";
        next();
      } else {
        lastEntry = playing.entry();
        prepare();
      }
    }
  }

  private void changeWorld() {
    Item item = playing;
    String awaited = awaitedSoup;
    if (item != null) {
      boolean resized = !item.seed().world().size().equals(config.size());
      if (resized && item.drawing().format() == Format.SOUP) {
        awaited = requireNonNullElse(awaited, item.seed().name());
      } else {
        place(item.entry(), item.seed().name(), item::drawing)
            .ifPresentOrElse(
                moved -> {
                  playing = moved;
                  stage.accept(
                      resized
                          ? show -> show.play(moved.seed())
                          : show -> show.moveTo(moved.seed().world()));
                  prepare();
                },
                this::next);
      }
    }
    if (awaited != null) {
      playSoup(awaited);
    }
  }

  /** Moves on now. */
  void next() {
    moveOn(false);
  }

  /** Moves on from a seed that the show has finished, unless another has overtaken it. */
  void finished(Seed seed) {
    if (playing != null && seed.board().equals(playing.seed().board()) && awaitedSoup == null) {
      moveOn(true);
    }
  }

  private void moveOn(boolean finished) {
    List<String> entries = entries();
    String unready = null;
    int start = locate(entries);
    for (int step = 1; step <= entries.size(); step++) {
      int index = (start + step) % entries.size();
      String entry = entries.get(index);
      Optional<Item> item = load(entry);
      if (item.isPresent()) {
        position = index;
        lastEntry = entry;
        boolean lapped =
            step == entries.size() || Collections.frequency(entries, entry) == entries.size();
        if (finished
            && lapped
            && unready == null
            && playing != null
            && item.get().seed().equals(playing.seed())) {
          stage.accept(Show::encore);
        } else {
          start(item.get());
        }
        return;
      } else if (unready == null && Soup.isSoup(entry)) {
        unready = entry;
      }
    }
    // With nothing else that works, there is always soup.
    lastEntry = requireNonNullElse(unready, Soup.FRESH);
    playSoup(lastEntry);
  }

  /** Where we are in a list that may have changed since we last looked. */
  private int locate(List<String> entries) {
    if (position >= 0 && position < entries.size() && entries.get(position).equals(lastEntry)) {
      return position;
    }
    return entries.contains(lastEntry) ? entries.indexOf(lastEntry) : Math.max(-1, position - 1);
  }

  private List<String> entries() {
    if (only != null) {
      return List.of(only);
    } else if (!config.playlist().isEmpty()) {
      return config.playlist();
    }
    List<String> entries = new ArrayList<>();
    for (SeedIndex.File file : library.index().files()) {
      entries.add(file.name());
      if (entries.size() % (FILES_PER_SOUP + 1) == FILES_PER_SOUP) {
        entries.add(Soup.FRESH);
      }
    }
    return entries;
  }

  private Optional<Item> load(String entry) {
    try {
      if (Soup.isSoup(entry)) {
        return soups
            .take(entry, config.world())
            .flatMap(soup -> place(entry, soup.origin(), () -> soup));
      }
      SeedIndex.File file =
          only == null ? library.index().get(entry) : library.index().locate(entry);
      // The watcher reports bad files.
      return library.fault(file, config.world(), overrideRule).isPresent()
          ? Optional.empty()
          : place(entry, file.name(), () -> Drawing.read(file.path()));
    } catch (BadInputException e) {
      complain(entry, "Skipping a seed: " + e.getMessage());
      return Optional.empty();
    }
  }

  private Optional<Item> place(String entry, String name, Supplier<Drawing> source) {
    try {
      Drawing drawing = source.get();
      Item item = new Item(entry, drawing, drawing.place(name, config.world(), overrideRule));
      if (drawing.notice() == null) {
        complaints.remove(name);
      } else {
        complain(name, drawing.notice());
      }
      return Optional.of(item);
    } catch (BadInputException e) {
      complain(name, "Skipping a seed: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** Logs what is wrong with a seed once, however often the list comes round. */
  private void complain(String about, String message) {
    if (!message.equals(complaints.put(about, message))) {
      LOG.warn("{}", message);
    }
  }

  /** Plays a seed out of turn, if it is valid. The list then resumes. */
  boolean interject(String name, Supplier<Drawing> source) {
    Optional<Item> item = place(name, name, source);
    item.ifPresent(this::start);
    return item.isPresent();
  }

  /** Plays a soup as soon as it has been found. */
  void playSoup(String seed) {
    awaitedSoup = seed;
    serveSoup();
    if (awaitedSoup != null) {
      soups.order(seed, config.world());
    }
  }

  private void serveSoup() {
    if (awaitedSoup != null) {
      load(awaitedSoup).ifPresent(this::start);
    }
  }

  private void start(Item item) {
    if (playing == null || !playing.seed().equals(item.seed())) {
      LOG.info("Showing {}", item.seed().name());
    }
    playing = item;
    awaitedSoup = null;
    stage.accept(show -> show.play(item.seed()));
    prepare();
  }

  /** Has the next soup in the list searched for, so that it is ready when its turn comes. */
  private void prepare() {
    List<String> entries = entries();
    soups.keepOnly(entries, config.world());
    int start = locate(entries);
    for (int step = 1; step <= entries.size() && awaitedSoup == null; step++) {
      String entry = entries.get((start + step) % entries.size());
      if (Soup.isSoup(entry)) {
        soups.order(entry, config.world());
        return;
      }
    }
  }
}
