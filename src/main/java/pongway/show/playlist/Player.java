package pongway.show.playlist;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pongway.seed.Drawing;
import pongway.seed.soup.Soup;

/**
 * Decides which cue is playing, what comes next and what came before. One thread owns it.
 *
 * <p>At most one cue is being loaded. A newer request replaces that load, and nothing else changes
 * until a load has finished, so one that is overtaken leaves no trace.
 */
public final class Player {
  /** What is being loaded. It can be asked for again, if the board changes meanwhile. */
  private sealed interface Request {
    /** How far to move through the history when the cue arrives. */
    default int steps() {
      return 0;
    }

    /** Whether it was made because a cue had been seen enough, and not because anyone asked. */
    default boolean ended() {
      return false;
    }
  }

  /** Whatever is due. */
  private record Next(int steps, boolean ended) implements Request {}

  /** A cue from the history: Previous, or Next after that. */
  private record Revisit(Cue cue, int steps, boolean ended) implements Request {}

  /** Previous, with no history left. */
  private record LastOfLap() implements Request {}

  /** The owner's choice, out of turn. Its drawing may have been read already. */
  private record Chosen(Entry entry, @Nullable Drawing drawing) implements Request {}

  /** The playing cue, because the board has changed. */
  private record PlaceAgain(Cue cue) implements Request {}

  private final CueMaker maker;
  private final RunningOrder order;
  private final CueHistory history = new CueHistory();
  private Programme programme = Programme.NONE;
  private @Nullable CueSettings settings;
  private @Nullable Request request;
  private CompletableFuture<Optional<Cue>> answer = new CompletableFuture<>();
  private long lastId;
  private boolean needsPlacing;
  private boolean inTurn;
  private boolean repeats;

  /** A look that the playing cue shows in place of its own, until another is due or chosen. */
  private @Nullable String triedLook;

  public Player(Random shuffler, CueMaker maker) {
    this.maker = maker;
    order = new RunningOrder(shuffler);
  }

  /**
   * New colours or a new pace apply at once, and a new board takes a load. What is playing runs on,
   * unless the owner has chosen otherwise. Call this before all else.
   */
  public void apply(CueSettings newSettings, Programme newProgramme) {
    maker.apply(newSettings, newProgramme);
    CueSettings old = settings;
    settings = newSettings;
    List<String> round = newSettings.round();
    if (triedLook != null
        && old != null
        && !round.equals(old.round())
        && !round.contains(triedLook)) {
      triedLook = null;
    }
    Cue cue = cue();
    if (cue != null && !newSettings.equals(old)) {
      replay(cue, cue.id(), cue.turn(), cue.entry());
    }
    if (old != null && !old.placement().equals(newSettings.placement())) {
      placeAgain();
    }
    if (!newProgramme.equals(programme)) {
      follow(newProgramme);
    }
  }

  private void follow(Programme changed) {
    Programme old = programme;
    programme = changed;
    int place = order.played();
    order.apply(changed);
    boolean leftOut = changed.choosesOtherThan(old) && !findInNewPlaylist(old, place);
    if (mustMoveToStay(old)) {
      loadNext(false);
    } else if (request instanceof Next next) {
      loadNext(next.ended());
    } else if (leftOut && changed.stay() == null && !isWaiting()) {
      loadNext(false);
    } else if (request == null) {
      maker.prepare(choices());
    }
  }

  private boolean mustMoveToStay(Programme old) {
    Entry stay = programme.stay();
    if (stay == null || stay.equals(old.stay())) {
      return false;
    }
    Cue cue = cue();
    return cue == null || isWaiting() || !stay.equals(cue.staying());
  }

  /** Returns whether the playing cue is still listed. If so, any change to its entry applies. */
  private boolean findInNewPlaylist(Programme old, int place) {
    history.forgetLater();
    Cue cue = cue();
    if (cue == null || !programme.folder().equals(old.folder())) {
      return false;
    }
    Entry was = cue.entry();
    Entry entry = order.goOnFrom(was, place);
    if (entry != null && inTurn && !entry.equals(was)) {
      replay(cue, cue.id(), cue.turn(), entry);
      if (entry.edges() != was.edges() || !Objects.equals(entry.rule(), was.rule())) {
        placeAgain();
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
  private void placeAgain() {
    needsPlacing = true;
    Cue cue = cue();
    if (request != null && isWaiting()) {
      load(request);
    } else if (cue != null) {
      load(new PlaceAgain(cue));
    }
  }

  /** Skips a cue. A second call before the next one has arrived skips that too. */
  public void next() {
    boolean skipping = request instanceof Next next && !next.ended();
    if (skipping && cue() != null && programme.stay() == null) {
      choices().stream().findFirst().ifPresent(order::reach);
    }
    loadNext(false);
  }

  /** Moves on from a cue that has been seen enough, unless another is on its way. */
  public void end() {
    if (!isWaiting()) {
      loadNext(true);
    }
  }

  /** Takes back {@link #end}, if the next cue has yet to start. */
  public void keepPlaying() {
    if (request != null && request.ended()) {
      abandonLoad();
    }
  }

  private void loadNext(boolean ended) {
    int steps = stepsAskedFor();
    Cue later = programme.stay() == null ? history.at(steps + 1) : null;
    load(later != null ? new Revisit(later, steps + 1, ended) : new Next(steps, ended));
  }

  /** Goes back to the cue before, or with none to the last of the lap. */
  public void previous() {
    int steps = stepsAskedFor() - 1;
    Cue earlier = history.at(steps);
    if (earlier != null) {
      load(new Revisit(earlier, steps, false));
    } else if (cue() != null) {
      load(new LastOfLap());
    }
  }

  /** A second tap goes on from where the load under way is heading. */
  private int stepsAskedFor() {
    return request == null ? 0 : request.steps();
  }

  /** Plays an entry out of turn, from its drawing if that has been read. The lap then resumes. */
  public void play(Entry entry, @Nullable Drawing drawing) {
    load(new Chosen(entry, drawing));
  }

  public void restart() {
    Cue cue = cue();
    if (cue != null) {
      repeats = false;
      replay(cue, ++lastId, cue.turn(), cue.entry());
      abandonLoad();
    }
  }

  /** Shows the playing cue in another look. Its entry is as it was, and so is any stay. */
  public void recolour(String look) {
    Cue cue = cue();
    if (cue != null) {
      triedLook = look;
      replay(cue, cue.id(), cue.turn(), cue.entry());
    }
  }

  /** Gives the playing cue the look whose turn is next, unless its entry names one. */
  public Cue takeNextLook() {
    Cue cue = requireNonNull(cue());
    if (cue.entry().look() == null) {
      replay(cue, cue.id(), cue.turn() + 1, cue.entry());
    }
    return requireNonNull(cue());
  }

  /** Swaps the playing cue for a version of a cue. */
  private void replay(Cue cue, long id, int turn, Entry entry) {
    if (turn != cue.turn() || !entry.equals(cue.entry())) {
      triedLook = null;
    }
    history.replace(styled(cue, id, turn, entry));
  }

  private Cue styled(Cue cue, long id, int turn, Entry entry) {
    Entry shown = triedLook == null ? entry : entry.withLook(triedLook);
    return cue.playedAs(id, turn, entry, requireNonNull(settings).styleOf(shown, turn));
  }

  private void load(Request wanted) {
    answer.cancel(false);
    request = wanted;
    answer = ask(wanted);
    takeLoadedCue();
  }

  private CompletableFuture<Optional<Cue>> ask(Request wanted) {
    if (wanted instanceof Revisit revisit) {
      return place(revisit.cue());
    } else if (wanted instanceof PlaceAgain again) {
      return place(again.cue());
    } else if (wanted instanceof Chosen chosen) {
      return chosen.drawing() == null
          ? maker.load(List.of(chosen.entry()), true)
          : maker.place(chosen.entry(), chosen.entry().seed(), chosen.drawing());
    } else if (wanted instanceof LastOfLap) {
      List<Entry> backwards = order.upcoming();
      Collections.reverse(backwards);
      return maker.load(backwards, false);
    }
    // The owner's own soups are waited for. Those between the folder's seeds can be passed over.
    return maker.load(choices(), programme.stay() != null || !programme.playlist().isEmpty());
  }

  private CompletableFuture<Optional<Cue>> place(Cue cue) {
    return maker.place(cue.entry(), cue.seed().name(), cue.drawing());
  }

  /** What may play next, the best first: what stays, and last a seed that was just played. */
  private List<Entry> choices() {
    List<Entry> choices = order.upcoming();
    if (!choices.isEmpty() && isPlayingOutOfTurn(choices.get(0))) {
      Collections.rotate(choices, -1);
    }
    if (programme.stay() != null) {
      choices.add(0, programme.stay());
    }
    return choices;
  }

  private boolean isPlayingOutOfTurn(Entry entry) {
    Cue cue = cue();
    return !inTurn && cue != null && entry.equals(cue.entry()) && !Soup.isFresh(entry.seed());
  }

  /** Keeps the playing cue after all. */
  private void abandonLoad() {
    answer.cancel(false);
    request = null;
    if (needsPlacing) {
      placeAgain();
    }
  }

  /** Starts the cue that was being loaded, if it has arrived. Call it before each frame. */
  public void takeLoadedCue() {
    Request done = request;
    if (done == null || !answer.isDone()) {
      return;
    }
    request = null;
    Optional<Cue> loaded = answer.join();
    if (loaded.isPresent()) {
      needsPlacing = false;
      begin(loaded.get(), done);
      maker.prepare(choices());
    } else if (done instanceof PlaceAgain) {
      needsPlacing = false;
      loadNext(false);
    } else {
      if (done instanceof Revisit) {
        history.remove(done.steps());
      }
      abandonLoad();
    }
  }

  private void begin(Cue loaded, Request done) {
    Cue last = cue();
    if (last != null && done instanceof PlaceAgain) {
      replay(loaded, last.id(), last.turn(), last.entry());
      return;
    }
    Entry entry = loaded.entry();
    boolean stays = entry.equals(programme.stay());
    boolean same =
        last != null && loaded.seed().equals(last.seed()) && (stays || entry.equals(last.entry()));
    repeats = same && done instanceof Next && done.ended();
    if (!repeats) {
      triedLook = null;
    }
    Cue next = styled(loaded, ++lastId, turnOf(loaded, done), entry);
    history.move(done.steps());
    if (done instanceof Revisit || (same && done.steps() == 0)) {
      history.replace(next);
    } else if (done instanceof LastOfLap) {
      history.addFirst(next);
    } else {
      history.add(next);
    }
    inTurn = !stays && done instanceof Next;
    if (inTurn) {
      order.reach(entry);
    }
  }

  /** A seed that is revisited or played again keeps its look, and another gets the next. */
  private int turnOf(Cue loaded, Request done) {
    Cue before = done instanceof Revisit revisit ? revisit.cue() : cue();
    if (before == null) {
      return 0;
    }
    return before.turn() + (loaded.seed().name().equals(before.seed().name()) ? 0 : 1);
  }

  public @Nullable Cue cue() {
    return history.at(0);
  }

  /** The playing cue's index in the owner's playlist, if it is playing from there. */
  public OptionalInt place() {
    Cue cue = cue();
    List<Entry> playlist = programme.playlist();
    if (cue == null || !playlist.contains(cue.entry())) {
      return OptionalInt.empty();
    }
    // A seed may be listed twice, and then only the running order knows which it is.
    int due = order.played() - 1;
    boolean isDue = due >= 0 && due < playlist.size() && playlist.get(due).equals(cue.entry());
    return OptionalInt.of(isDue ? due : playlist.indexOf(cue.entry()));
  }

  /** Whether another cue has been asked for, and has yet to come. */
  public boolean isWaiting() {
    return request != null && !(request instanceof PlaceAgain);
  }

  /** Whether all that has been asked for is playing. A soup that will follow it doesn't count. */
  public boolean isUpToDate() {
    return request == null || (request instanceof Next next && next.ended() && !needsPlacing);
  }

  /** Whether the cue is the same as the one that ended before it, and so needs no restart. */
  public boolean repeats() {
    return repeats;
  }
}
