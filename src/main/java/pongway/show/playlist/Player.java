package pongway.show.playlist;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.seed.Drawing;
import pongway.seed.soup.Soup;

/**
 * Decides what is playing: which cue, whether it is paused or off, what comes next and what came
 * before. One thread owns it.
 *
 * <p>At most one cue is being loaded. A newer request replaces that load, and nothing else changes
 * until a load has finished, so one that is overtaken leaves no trace.
 */
public final class Player {
  /** Why a cue is being loaded. */
  private enum Reason {
    /** The playing cue has been seen enough. */
    ENDED,
    SKIPPED,
    /** The owner chose a seed that was not due. */
    OUT_OF_TURN,
    /** Previous, or Next after that. */
    FROM_HISTORY,
    /** Previous, with no history left. */
    BEFORE_HISTORY,
    /** The playing cue must be placed again, because the board has changed. */
    BOARD_CHANGED
  }

  /**
   * @param steps how far to move through the history when the cue arrives
   * @param request can be made again, if the board changes meanwhile
   */
  private record Load(
      Reason reason,
      int steps,
      Supplier<CompletableFuture<Optional<Cue>>> request,
      CompletableFuture<Optional<Cue>> result) {}

  private final CueMaker maker;
  private final RunningOrder order;
  private final CueHistory history = new CueHistory();
  private Programme programme = Programme.NONE;
  private @Nullable CueSettings settings;
  private @Nullable Load load;

  /** The last request that was made because a cue had ended, and not because anyone asked. */
  private @Nullable Supplier<CompletableFuture<Optional<Cue>>> requestAtEnd;

  private long lastId;
  private boolean needsPlacing;
  private boolean inTurn;
  private boolean repeats;
  private boolean paused;
  private boolean on = true;

  public Player(Random shuffler, CueMaker maker) {
    this.maker = maker;
    order = new RunningOrder(shuffler);
  }

  /** Takes new settings. New colours or a new pace apply at once, and a new board takes a load. */
  public void apply(CueSettings changed) {
    CueSettings old = settings;
    settings = changed;
    Cue cue = cue();
    if (cue != null && !changed.equals(old)) {
      history.replace(cue.styled(changed));
    }
    if (old != null && !old.placement().equals(changed.placement())) {
      revise();
    }
  }

  /** Takes a new programme. What is playing runs on, unless the owner has chosen otherwise. */
  public void apply(Programme changed) {
    Programme old = programme;
    if (changed.equals(old)) {
      return;
    }
    programme = changed;
    int place = order.played();
    order.apply(changed);
    boolean leftOut =
        changed.choosesOtherThan(old)
            && !findInNewPlaylist(changed.folder().equals(old.folder()), place);
    Cue cue = cue();
    Entry stay = changed.stay();
    if (stay != null
        && !stay.equals(old.stay())
        && (cue == null || isWaiting() || !stay.equals(cue.staying()))) {
      loadNext(Reason.SKIPPED);
    } else if (load != null && (load.reason == Reason.SKIPPED || load.reason == Reason.ENDED)) {
      loadNext(load.reason);
    } else if (leftOut && stay == null && !isWaiting()) {
      loadNext(Reason.SKIPPED);
    } else if (load == null) {
      maker.prepare(choices());
    }
  }

  /** Returns whether the playing cue is still listed. If so, any change to its entry applies. */
  private boolean findInNewPlaylist(boolean sameFolder, int place) {
    history.forgetLater();
    Cue cue = cue();
    Entry entry =
        cue == null || !sameFolder ? null : order.goOnFrom(cue.entry(), place).orElse(null);
    if (cue != null && entry != null && inTurn && !entry.equals(cue.entry())) {
      history.replace(styled(cue.withEntry(entry)));
      if (settings == null
          || entry.edges() != cue.entry().edges()
          || !Objects.equals(entry.rule(), cue.entry().rule())) {
        revise();
      }
    }
    return entry != null;
  }

  /** Calls a seed by a new name from now on, and disturbs nothing. */
  public void rename(UnaryOperator<String> newName) {
    history.replaceAll(cue -> cue.renamed(newName));
    programme = programme.renamed(newName);
    order.rename(newName);
  }

  /** Has the playing cue, or the one that is on its way, placed on the board again. */
  public void revise() {
    needsPlacing = true;
    Cue cue = cue();
    if (load != null && isWaiting()) {
      start(load.reason, load.steps, load.request);
    } else if (cue != null) {
      placeAgain(Reason.BOARD_CHANGED, 0, cue, cue.id());
    }
  }

  /** Skips a cue. A second call before the next one has arrived skips that too. */
  public void next() {
    if (load != null
        && load.reason == Reason.SKIPPED
        && cue() != null
        && programme.stay() == null) {
      choices().stream().findFirst().ifPresent(order::reach);
    }
    loadNext(Reason.SKIPPED);
  }

  /** Moves on from a cue that has been seen enough, unless another has overtaken it. */
  public void end(long id) {
    if (isPlaying(id) && !isWaiting()) {
      loadNext(Reason.ENDED);
    }
  }

  /**
   * Takes back {@link #end}, if the next cue has yet to start. What the owner asked for still
   * comes.
   */
  public void keepPlaying() {
    if (load != null && load.request.equals(requestAtEnd)) {
      abandonLoad();
    }
  }

  private void loadNext(Reason reason) {
    int steps = stepsAskedFor();
    if (programme.stay() == null && history.at(steps + 1) != null) {
      loadFromHistory(steps + 1);
    } else {
      // The owner's own soups are waited for. Those between the folder's seeds can be passed over.
      boolean waitForSoup = programme.stay() != null || !programme.playlist().isEmpty();
      loadFirstOf(reason, steps, choices(), waitForSoup);
    }
    requestAtEnd = reason == Reason.ENDED && load != null ? load.request : null;
  }

  /** What may play next, the best first: what stays, and last a seed that was just played. */
  private List<Entry> choices() {
    Cue cue = cue();
    List<Entry> choices = order.upcoming();
    if (!inTurn
        && cue != null
        && !choices.isEmpty()
        && choices.get(0).equals(cue.entry())
        && !Soup.isFresh(cue.entry().seed())) {
      Collections.rotate(choices, -1);
    }
    if (programme.stay() != null) {
      choices.add(0, programme.stay());
    }
    return choices;
  }

  /** Goes back to the cue before, or with none to the last of the lap. */
  public void previous() {
    int steps = stepsAskedFor();
    if (history.at(steps - 1) != null) {
      loadFromHistory(steps - 1);
    } else if (cue() != null) {
      List<Entry> backwards = order.upcoming();
      Collections.reverse(backwards);
      loadFirstOf(Reason.BEFORE_HISTORY, 0, backwards, false);
    }
  }

  /**
   * Where in the history the load under way is heading, so that a second tap goes on from there.
   */
  private int stepsAskedFor() {
    return load == null ? 0 : load.steps;
  }

  /** Plays an entry out of turn. The programme then resumes. */
  public void play(Entry entry) {
    loadFirstOf(Reason.OUT_OF_TURN, 0, List.of(entry), true);
  }

  /** Plays a pattern out of turn. */
  public void play(String name, Drawing drawing) {
    play(new Entry(name), drawing);
  }

  /** Plays a pattern out of turn, with an entry's look, pace and length. */
  public void play(Entry entry, Drawing drawing) {
    Ticket ticket = newTicket();
    start(Reason.OUT_OF_TURN, 0, () -> maker.place(ticket, entry, entry.seed(), drawing));
  }

  /** Plays a cue that is ready, under a new id. */
  public void play(Cue ready) {
    Cue cue = ready.withId(++lastId);
    start(Reason.OUT_OF_TURN, 0, () -> CompletableFuture.completedFuture(Optional.of(cue)));
  }

  /** Gives the playing cue the look whose turn is next, unless its entry names one. */
  public void takeNextLook() {
    Cue cue = cue();
    if (cue != null && cue.entry().look() == null) {
      history.replace(styled(cue.withNextTurn()));
    }
  }

  /** Swaps the playing cue for another version of it. */
  public void update(Cue changed) {
    if (isPlaying(changed.id())) {
      history.replace(changed);
    }
  }

  public void restart() {
    Cue cue = cue();
    if (cue != null) {
      repeats = false;
      history.replace(cue.withId(++lastId));
      abandonLoad();
    }
  }

  private Ticket newTicket() {
    Cue cue = cue();
    return cue == null ? new Ticket(++lastId, "", Ticket.FIRST.turn()) : cue.ticket(++lastId);
  }

  private void loadFirstOf(Reason reason, int steps, List<Entry> choices, boolean waitForSoup) {
    Ticket ticket = newTicket();
    start(reason, steps, () -> maker.load(ticket, choices, waitForSoup));
  }

  private void loadFromHistory(int steps) {
    placeAgain(Reason.FROM_HISTORY, steps, requireNonNull(history.at(steps)), ++lastId);
  }

  private void placeAgain(Reason reason, int steps, Cue old, long id) {
    Drawing drawing = old.drawing();
    start(
        reason,
        steps,
        () ->
            drawing == null
                ? CompletableFuture.completedFuture(Optional.of(old.withId(id)))
                : maker.place(old.ticket(id), old.entry(), old.seed().name(), drawing));
  }

  private void start(Reason reason, int steps, Supplier<CompletableFuture<Optional<Cue>>> request) {
    cancelLoad();
    load = new Load(reason, steps, request, request.get());
    takeLoadedCue();
  }

  private void cancelLoad() {
    if (load != null) {
      load.result.cancel(false);
      load = null;
    }
  }

  /** Keeps the playing cue after all. */
  private void abandonLoad() {
    cancelLoad();
    if (needsPlacing) {
      revise();
    }
  }

  /** Starts the cue that was being loaded, if it has arrived. Call it before each frame. */
  public void takeLoadedCue() {
    Load done = load;
    if (done == null || !done.result.isDone()) {
      return;
    }
    load = null;
    Optional<Cue> loaded = done.result.join();
    if (loaded.isPresent()) {
      needsPlacing = false;
      begin(styled(loaded.get()), done);
    } else if (done.reason == Reason.BOARD_CHANGED) {
      needsPlacing = false;
      loadNext(Reason.SKIPPED);
    } else if (done.reason == Reason.FROM_HISTORY) {
      history.remove(done.steps);
      abandonLoad();
    } else {
      abandonLoad();
    }
  }

  private Cue styled(Cue cue) {
    return settings == null ? cue : cue.styled(settings);
  }

  private void begin(Cue next, Load done) {
    Cue last = cue();
    boolean stays = next.entry().equals(programme.stay());
    boolean same =
        last != null
            && next.seed().equals(last.seed())
            && (stays || next.entry().equals(last.entry()));
    history.move(done.steps);
    if (done.reason == Reason.BOARD_CHANGED) {
      history.replace(last == null ? next : styled(next.withEntry(last.entry())));
    } else {
      if (done.reason == Reason.FROM_HISTORY || (same && done.steps == 0)) {
        history.replace(next);
      } else if (done.reason == Reason.BEFORE_HISTORY) {
        history.addFirst(next);
      } else {
        history.add(next);
      }
      repeats = same && done.reason == Reason.ENDED;
      inTurn = !stays && (done.reason == Reason.SKIPPED || done.reason == Reason.ENDED);
      if (inTurn) {
        order.reach(next.entry());
      }
    }
    maker.prepare(choices());
  }

  /** The playing cue's index in the owner's playlist, or -1 if it is not playing from there. */
  public int place() {
    Cue cue = cue();
    int due = order.played() - 1;
    List<Entry> playlist = programme.playlist();
    if (cue == null) {
      return -1;
    }
    // A seed may be listed twice, and then only the running order knows which it is.
    return due >= 0 && due < playlist.size() && playlist.get(due).equals(cue.entry())
        ? due
        : playlist.indexOf(cue.entry());
  }

  public void setPaused(boolean paused) {
    this.paused = paused;
  }

  public void setOn(boolean on) {
    this.on = on;
  }

  public @Nullable Cue cue() {
    return history.at(0);
  }

  private boolean isPlaying(long id) {
    Cue cue = cue();
    return cue != null && cue.id() == id;
  }

  /** Whether another cue has been asked for, and has yet to come. */
  public boolean isWaiting() {
    return load != null && load.reason != Reason.BOARD_CHANGED;
  }

  /** Whether all that has been asked for is playing. A soup that will follow it doesn't count. */
  public boolean isUpToDate() {
    return load == null || (load.reason == Reason.ENDED && !needsPlacing);
  }

  /** Whether the cue is the same as the one that ended before it, and so needs no restart. */
  public boolean repeats() {
    return repeats;
  }

  public boolean isPaused() {
    return paused;
  }

  public boolean isOn() {
    return on;
  }
}
