package pongway.service;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.Key;
import pongway.io.BadInputException;
import pongway.seed.Drawing;
import pongway.seed.Drawing.Format;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.soup.Soup;
import pongway.show.playlist.Cue;
import pongway.show.playlist.CueMaker;
import pongway.show.playlist.CueSettings;
import pongway.show.playlist.Entry;
import pongway.show.playlist.Ticket;

/** Makes the player's cues from seed files and soups, on a thread that no frame waits for. */
final class FileCueLoader implements CueMaker {
  private static final Logger LOG = LoggerFactory.getLogger(FileCueLoader.class);

  /** A playlist's faults are logged once each, and no more than this many. */
  private static final int MAX_COMPLAINTS = 10;

  private final SeedLibrary library;
  private final @Nullable String only;
  private final Executor thread;
  private final SoupSearches soups;
  private final Runnable onLoaded;
  private final Set<String> complaints = ConcurrentHashMap.newKeySet();
  private @Nullable Settings settings;

  /** Takes the command line's SEED, if it has one, which may be a path. */
  FileCueLoader(
      SeedLibrary library,
      @Nullable String only,
      Executor thread,
      Executor searches,
      Runnable onLoaded) {
    this.library = library;
    this.only = only;
    this.thread = thread;
    this.onLoaded = onLoaded;
    soups = new SoupSearches(searches);
  }

  /** Loads that are asked for from now on use these settings. */
  void apply(Settings changed) {
    if (settings != null && !changed.programme().equals(settings.programme())) {
      complaints.clear();
    }
    settings = changed;
  }

  @Override
  public CompletableFuture<Optional<Cue>> load(
      Ticket ticket, List<Entry> choices, boolean waitForSoup) {
    Settings now = requireNonNull(settings);
    return inBackground(cues -> loadFirst(ticket, choices, waitForSoup, now));
  }

  @Override
  public CompletableFuture<Optional<Cue>> place(
      Ticket ticket, Entry entry, String name, Drawing drawing) {
    return inBackground(
        cues -> {
          try {
            // A soup belongs to one size of board. Its number gives another on the new one.
            return drawing.format() == Format.SOUP
                    && !drawing.box().size().equals(cues.placement().world().size())
                ? soup(ticket, entry, name, cues)
                : cue(ticket, entry, name, drawing, cues);
          } catch (BadInputException e) {
            complain("Skipping a seed: " + e.getMessage());
            return CompletableFuture.completedFuture(Optional.empty());
          }
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The player hears of a failure from the result.
  private CompletableFuture<Optional<Cue>> inBackground(
      Function<CueSettings, CompletableFuture<Optional<Cue>>> work) {
    CompletableFuture<Optional<Cue>> result =
        CompletableFuture.completedFuture(requireNonNull(settings).cues())
            .thenComposeAsync(work, thread);
    result.whenComplete((cue, failure) -> onLoaded.run());
    return result;
  }

  private CompletableFuture<Optional<Cue>> loadFirst(
      Ticket ticket, List<Entry> choices, boolean waitForSoup, Settings now) {
    CueSettings cues = now.cues();
    Entry passedOver = null;
    Entry unsuited = null;
    for (Entry entry : new LinkedHashSet<>(choices)) {
      try {
        if (!Soup.isSoup(entry.seed())) {
          SeedLibrary.Loaded loaded = read(entry, cues).orElse(null);
          if (loaded != null) {
            Drawing drawing = loaded.drawing();
            boolean chosen =
                !now.programme().playlist().isEmpty() || entry.equals(now.programme().stay());
            if (chosen
                || choices.size() == 1
                || drawing.suitsShuffle(now.size(), now.config().isSet(Key.BOARD_RULE))) {
              return cue(ticket, entry, loaded.name(), drawing, cues);
            } else if (drawing.shuffle().when() != Drawing.Shuffle.When.NEVER) {
              unsuited = requireNonNullElse(unsuited, entry);
            }
          }
        } else if (waitForSoup || soups.isReady(entry.seed(), cues.placementOf(entry).world())) {
          return soup(ticket, entry, entry.seed(), cues);
        } else if (passedOver == null) {
          passedOver = entry;
        }
      } catch (BadInputException e) {
        complain("Skipping a seed: " + e.getMessage());
      }
    }
    if (passedOver == null && unsuited != null) {
      return loadFirst(ticket, List.of(unsuited), false, now);
    }
    // With nothing else that works, there is always soup.
    Entry soup = requireNonNullElse(passedOver, new Entry(Soup.FRESH));
    return soup(ticket, soup, soup.seed(), cues);
  }

  private Optional<SeedLibrary.Loaded> read(Entry entry, CueSettings cues) {
    if (entry.seed().equals(only)) {
      return Optional.of(library.loadArgument(entry.seed(), cues.placement().world()));
    }
    return entry.isCue()
        ? Optional.of(library.load(entry.seed()))
        : library.loadIfGood(entry.seed(), cues.placement());
  }

  private CompletableFuture<Optional<Cue>> soup(
      Ticket ticket, Entry entry, String seed, CueSettings cues) {
    return soups
        .take(seed, cues.placementOf(entry).world())
        .thenCompose(soup -> cue(ticket, entry, soup.origin(), soup, cues));
  }

  private CompletableFuture<Optional<Cue>> cue(
      Ticket ticket, Entry entry, String name, Drawing drawing, CueSettings cues) {
    complain(drawing.noticeOn(cues.placement().world().size()));
    return CompletableFuture.completedFuture(
        Optional.of(Cue.of(ticket, entry, name, drawing, cues)));
  }

  private void complain(@Nullable String message) {
    if (message != null && complaints.size() < MAX_COMPLAINTS && complaints.add(message)) {
      LOG.warn("{}", message);
    }
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The search is kept until its soup is taken.
  public void prepare(List<Entry> choices) {
    CueSettings cues = requireNonNull(settings).cues();
    thread.execute(
        () -> {
          soups.keepOnly(
              choices.stream().map(Entry::seed).toList(), cues.placement().world().size());
          try {
            choices.stream()
                .filter(entry -> Soup.isSoup(entry.seed()))
                .findFirst()
                .ifPresent(soup -> soups.find(soup.seed(), cues.placementOf(soup).world()));
          } catch (BadInputException reportedInItsTurn) {
            // Its rule and edges don't go together.
          }
        });
  }
}
