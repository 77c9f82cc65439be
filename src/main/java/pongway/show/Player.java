package pongway.show;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import pongway.seed.Drawing;
import pongway.seed.Soup;

/**
 * Owns playback: what is playing, whether it is paused, staying or off, what comes next and what
 * came before. It asks a loader for each cue under a new id. An answer, or an end, that has been
 * overtaken is known by its id and dropped. One thread owns it.
 */
public final class Player {
  private static final int REMEMBERED_CUES = 30;

  /** Why a cue has been asked for. */
  private enum Wait {
    NOT_WAITING,
    OUT_OF_TURN,
    BACK,
    FORWARD,
    SKIP,
    END
  }

  private final CueLoader loader;
  private final RunningOrder order;
  private final Deque<Cue> before = new ArrayDeque<>();

  /** Those that the owner has gone back from, which come again before the order resumes. */
  private final Deque<Cue> after = new ArrayDeque<>();

  private Programme programme = Programme.NONE;
  private @Nullable Cue cue;
  private long latestId;
  private Wait wait = Wait.NOT_WAITING;
  private boolean inTurn;
  private boolean repeats;
  private boolean paused;
  private boolean on = true;

  public Player(CueLoader loader, Random shuffler) {
    this.loader = loader;
    order = new RunningOrder(shuffler);
  }

  /** Takes a new programme. What is playing runs on, unless the owner has chosen otherwise. */
  public void follow(Programme changed) {
    Programme old = programme;
    programme = changed;
    int place = order.played();
    order.apply(changed);
    boolean leftOut =
        changed.choosesOtherThan(old) && !goesOnIn(changed.folder().equals(old.folder()), place);
    Entry stay = changed.stay();
    if (stay != null
        && !stay.equals(old.stay())
        && (cue == null || isWaiting() || !stay.equals(cue.staying()))) {
      next();
    } else if (wait == Wait.SKIP || wait == Wait.END) {
      askForNext(wait);
    } else if (leftOut && stay == null && !isWaiting()) {
      next();
    } else {
      loader.prepare(choices());
    }
  }

  /** Finds the cue in a new playlist, and takes up any change to its entry. */
  private boolean goesOnIn(boolean sameFolder, int place) {
    after.clear();
    Cue playing = cue;
    Optional<Entry> entry =
        playing == null || !sameFolder ? Optional.empty() : order.goOnFrom(playing.entry(), place);
    if (playing != null && inTurn && entry.isPresent() && !entry.get().equals(playing.entry())) {
      place(playing, playing.id(), entry.get());
    }
    return entry.isPresent();
  }

  /** Has the cue worked out again, because the settings have changed. */
  public void revise() {
    if (cue != null) {
      place(cue, cue.id(), cue.entry());
    }
  }

  private void place(Cue old, long id, Entry entry) {
    if (old.drawing() == null) {
      take(old.withId(id));
    } else {
      loader.place(this, old.ticket(id), entry, old.seed().name(), old.drawing());
    }
  }

  public void next() {
    askForNext(Wait.SKIP);
  }

  /** Moves on from a cue that has been seen enough, unless another has overtaken it. */
  public void end(long id) {
    if (cue != null && cue.id() == id && !isWaiting()) {
      askForNext(Wait.END);
    }
  }

  private void askForNext(Wait why) {
    if (programme.stay() == null && !after.isEmpty()) {
      Cue again = after.pop();
      place(again, ask(Wait.FORWARD).id(), again.entry());
    } else {
      // Only at the start does an owner's playlist pass over a soup, so that the wall lights.
      boolean waitForSoup =
          programme.stay() != null || (cue != null && !programme.playlist().isEmpty());
      loader.load(this, ask(why), choices(), waitForSoup);
    }
  }

  /** What stays comes first, and a seed that was just played out of turn last. */
  private List<Entry> choices() {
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
    if (!before.isEmpty()) {
      Cue again = before.pop();
      place(again, ask(Wait.BACK).id(), again.entry());
    } else if (cue != null) {
      List<Entry> backwards = order.upcoming();
      Collections.reverse(backwards);
      loader.load(this, ask(Wait.BACK), backwards, false);
    }
  }

  /** Plays an entry out of turn. The programme then resumes. */
  public void play(Entry entry) {
    loader.load(this, ask(Wait.OUT_OF_TURN), List.of(entry), true);
  }

  /** Plays a pattern out of turn. */
  public void play(String name, Drawing drawing) {
    loader.place(this, ask(Wait.OUT_OF_TURN), new Entry(name), name, drawing);
  }

  /** Plays a cue that is ready, under a new id. */
  void play(Cue ready) {
    take(ready.withId(ask(Wait.OUT_OF_TURN).id()));
  }

  public void restart() {
    if (cue != null) {
      wait = Wait.NOT_WAITING;
      repeats = false;
      cue = cue.withId(++latestId);
      revise();
    }
  }

  private Ticket ask(Wait why) {
    wait = why;
    latestId++;
    return cue == null ? new Ticket(latestId, "", Ticket.FIRST.turn()) : cue.ticket(latestId);
  }

  /** Takes the cue that was asked for last, or the present one worked out again. */
  public void take(Cue answer) {
    if (isWaiting() && answer.id() == latestId) {
      start(answer);
    } else if (cue != null && answer.id() == cue.id()) {
      cue = answer;
    }
  }

  private void start(Cue next) {
    boolean stays = next.entry().equals(programme.stay());
    boolean same =
        cue != null
            && next.seed().equals(cue.seed())
            && (stays || next.entry().equals(cue.entry()));
    repeats = same && wait == Wait.END;
    inTurn = !stays && (wait == Wait.SKIP || wait == Wait.END);
    if (inTurn) {
      order.reach(next.entry());
    }
    if (cue != null && !same) {
      Deque<Cue> memory = wait == Wait.BACK ? after : before;
      memory.push(cue);
      if (memory.size() > REMEMBERED_CUES) {
        memory.removeLast();
      }
    }
    if (wait == Wait.OUT_OF_TURN) {
      after.clear();
    }
    wait = Wait.NOT_WAITING;
    cue = next;
    loader.prepare(choices());
  }

  /** Hears that a cue can't be made. If that is the present one, the show moves on. */
  public void miss(long id) {
    if (isWaiting() && id == latestId) {
      wait = Wait.NOT_WAITING;
    } else if (cue != null && id == cue.id() && !isWaiting()) {
      next();
    }
  }

  /** Plays an entry in place of a cue, unless another has overtaken that. */
  public void replace(long id, Entry entry) {
    if (id == latestId || (cue != null && id == cue.id() && !isWaiting())) {
      play(entry);
    }
  }

  public void setPaused(boolean paused) {
    this.paused = paused;
  }

  public void setOn(boolean on) {
    this.on = on;
  }

  public @Nullable Cue cue() {
    return cue;
  }

  /** Whether a cue has been asked for, and has yet to come. */
  public boolean isWaiting() {
    return wait != Wait.NOT_WAITING;
  }

  /** Whether the cue is the same as the one that ended before it, and so needs no restart. */
  boolean repeats() {
    return repeats;
  }

  public boolean isPaused() {
    return paused;
  }

  public boolean isOn() {
    return on;
  }
}
