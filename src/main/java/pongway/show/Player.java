package pongway.show;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pongway.seed.Drawing;

/**
 * Owns playback: what is playing, whether it is paused or off, and what comes next. It asks a
 * loader for each cue under a new id. An answer, or an end, that has been overtaken is known by its
 * id and dropped. One thread owns it.
 */
public final class Player {
  /** Why a cue has been asked for. */
  private enum Wait {
    NOT_WAITING,
    OUT_OF_TURN,
    SKIP,
    END
  }

  private final CueLoader loader;
  private final RunningOrder order = new RunningOrder();
  private Programme programme = Programme.NONE;
  private @Nullable Cue cue;
  private long latestId;
  private Wait wait = Wait.NOT_WAITING;
  private boolean repeats;
  private boolean paused;
  private boolean on = true;

  public Player(CueLoader loader) {
    this.loader = loader;
  }

  /** Takes a new programme. What is playing runs on, unless the owner has left it out. */
  public void follow(Programme changed) {
    Programme old = programme;
    programme = changed;
    order.follow(changed);
    boolean leftOut =
        changed.choosesOtherThan(old)
            && (cue == null
                || !order.goOnFrom(cue.entry())
                || !changed.folder().equals(old.folder()));
    if (wait == Wait.SKIP || wait == Wait.END) {
      askForNext(wait);
    } else if (leftOut && wait == Wait.NOT_WAITING) {
      next();
    } else {
      loader.prepare(order.upcoming());
    }
  }

  /** Has the cue worked out again, because the settings have changed. */
  public void revise() {
    if (cue != null && cue.drawing() != null) {
      loader.place(this, cue.id(), cue.entry(), cue.seed().name(), cue.drawing());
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
    loader.load(this, ask(why), order.upcoming());
  }

  /** Plays an entry out of turn. The programme then resumes. */
  public void play(Entry entry) {
    loader.load(this, ask(Wait.OUT_OF_TURN), List.of(entry));
  }

  /** Plays a pattern out of turn. */
  public void play(String name, Drawing drawing) {
    loader.place(this, ask(Wait.OUT_OF_TURN), new Entry(name), name, drawing);
  }

  /** Plays a cue that is ready, under a new id. */
  void play(Cue ready) {
    take(ready.withId(ask(Wait.OUT_OF_TURN)));
  }

  public void restart() {
    if (cue != null) {
      play(cue);
    }
  }

  private long ask(Wait why) {
    wait = why;
    return ++latestId;
  }

  /** Takes the cue that was asked for last, or the present one worked out again. */
  public void take(Cue answer) {
    if (isWaiting() && answer.id() == latestId) {
      repeats = wait == Wait.END && cue != null && answer.seed().equals(cue.seed());
      if (wait != Wait.OUT_OF_TURN) {
        order.reach(answer.entry());
      }
      wait = Wait.NOT_WAITING;
      cue = answer;
      loader.prepare(order.upcoming());
    } else if (cue != null && answer.id() == cue.id()) {
      cue = answer;
    }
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

  /** Whether the cue has the same seed as the one that ended before it, and so needs no restart. */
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
