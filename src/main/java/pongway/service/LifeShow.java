package pongway.service;

import java.time.InstantSource;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.life.Size;
import pongway.seed.folder.SeedLibrary;
import pongway.service.cues.CueLoader;
import pongway.service.files.Backdrops;
import pongway.show.Frame;
import pongway.show.animation.Animator;
import pongway.show.animation.Caption;
import pongway.show.animation.Command;
import pongway.show.animation.LookAhead;
import pongway.show.animation.Moment;
import pongway.show.animation.Touch;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Player;

/** The Game of Life as a source of pictures: a player chooses each cue, and an animator runs it. */
public final class LifeShow implements PictureSource {
  final Player player;
  private final Animator animator;
  private @Nullable Settings last;
  private volatile Caption caption;

  /** The animator's caption that {@link #caption} was made from. */
  private @Nullable Caption drawn;

  LifeShow(Size size, CueLoader loader, LookAhead lookAhead, Random shuffler) {
    player = new Player(shuffler, loader);
    animator = new Animator(size, lookAhead);
    caption = animator.caption();
  }

  /** The show as the wall would play it, all on the caller's thread, and lit even at night. */
  public static LifeShow rehearsal(ConfigStore store, Random shuffler) {
    SeedLibrary library =
        new SeedLibrary(() -> store.current().seedFolder(), InstantSource.system(), shuffler);
    CueLoader loader = new CueLoader(library, null, Runnable::run, Runnable::run, () -> {});
    LookAhead lookAhead = new LookAhead(Runnable::run, Runnable::run);
    LifeShow show = new LifeShow(store.current().size(), loader, lookAhead, shuffler);
    Backdrops backdrops = new Backdrops();
    backdrops.refresh(store.current());
    Lighting lighting = new Lighting(store.clock());
    SettingsPublisher settings =
        new SettingsPublisher(
            store, library, backdrops, lighting, null, any -> new CompletableFuture<>());
    settings.publish();
    show.apply(settings.latest());
    show.animator.setOn(true);
    return show;
  }

  void apply(Settings settings) {
    animator.resize(settings.size());
    animator.setOn(settings.lit());
    player.apply(settings.cues(), settings.programme());
    if (chosenShowEndsStay(settings) && !player.isWaiting()) {
      player.next();
    }
    last = settings;
    drawn = null;
  }

  private boolean chosenShowEndsStay(Settings settings) {
    if (last == null || last.programme().stay() == null || settings.programme().stay() != null) {
      return false;
    }
    return !settings.config().text(Key.SHOW_USE).equals(last.config().text(Key.SHOW_USE));
  }

  void obey(Command command) {
    followPlayer();
    switch (command) {
      case NEXT -> player.next();
      case PREVIOUS -> player.previous();
      case RESTART -> player.restart();
      case PAUSE -> animator.setPaused(true);
      case RESUME -> animator.setPaused(false);
      case TOGGLE_PAUSE -> animator.setPaused(!animator.caption().paused());
      case STEP -> animator.step();
    }
  }

  void touch(Touch touch) {
    player.keepPlaying();
    followPlayer();
    animator.touch(touch);
  }

  Optional<Moment> moment() {
    updateCaption();
    return animator.moment(caption);
  }

  @Override
  public void takeOver(Frame last) {
    followPlayer();
    animator.resumeFrom(last);
  }

  /** Keeps up with commands while another source has the wall. */
  void standBy() {
    followPlayer();
    updateCaption();
  }

  @Override
  public Frame frameAt(long now) {
    followPlayer();
    boolean due = animator.isDueAt(now);
    boolean over = due && animator.isOver();
    if (over) {
      player.end();
      followPlayer();
    } else if (due && animator.wantsNewLook()) {
      animator.driftTo(player.takeNextLook());
    }
    Frame frame = over ? animator.heldFrameAt(now) : animator.frameAt(now);
    updateCaption();
    return frame;
  }

  @Override
  public long nanosUntilChange() {
    boolean standing = player.isWaiting() && animator.isOver() && !animator.isFading();
    return standing ? Long.MAX_VALUE : animator.nanosUntilChange();
  }

  /** Hands the animator the player's cue, if that is a new one and fits the wall. */
  @SuppressWarnings("ReferenceEquality") // Any new cue is a change, and this is asked every frame.
  private void followPlayer() {
    player.takeLoadedCue();
    Cue cue = player.cue();
    Cue running = animator.cue();
    if (cue == null || cue == running || !cue.wall().equals(animator.size())) {
      return;
    }
    if (running != null && continues(running, cue)) {
      animator.continueAs(cue);
    } else {
      animator.play(cue);
    }
  }

  private boolean continues(Cue running, Cue cue) {
    if (cue.id() != running.id()) {
      return player.repeats() && cue.seed().equals(running.seed()) && !animator.hasNothingNew();
    }
    // On the plane a new rule restarts the pattern, or all that is out of view would be lost.
    boolean staysOnPlane = cue.opening() != null && running.opening() != null;
    if (staysOnPlane && !cue.seed().world().equals(running.seed().world())) {
      return false;
    }
    return cue.seed().board().equals(running.seed().board());
  }

  @SuppressWarnings("ReferenceEquality") // As in followPlayer.
  private void updateCaption() {
    if (drawn != animator.caption() || caption.searching() != player.isWaiting()) {
      drawn = animator.caption();
      caption = drawn.inPlaylist(player.place(), player.isWaiting());
    }
  }

  /** As of the last frame. Any thread may ask. */
  public Caption caption() {
    return caption;
  }
}
