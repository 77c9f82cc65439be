package pongway.service;

import java.util.OptionalInt;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import pongway.config.Key;
import pongway.control.WallState;
import pongway.life.Size;
import pongway.show.Frame;
import pongway.show.animation.Animator;
import pongway.show.animation.Caption;
import pongway.show.animation.Show;
import pongway.show.playlist.Player;

/** The Game of Life as a source of pictures: a player chooses each cue, and an animator runs it. */
final class LifeShow implements PictureSource {
  final Player player;
  final Animator animator;
  private final FileCueLoader loader;
  private @Nullable Settings last;
  private volatile Caption caption;
  private @Nullable Caption drawn;

  LifeShow(Size size, FileCueLoader loader, Show.Oracle oracle, Random shuffler) {
    this.loader = loader;
    player = new Player(shuffler, loader);
    animator = new Animator(size, player, oracle);
    caption = animator.caption();
  }

  @Override
  public WallState.Source kind() {
    return WallState.Source.SHOW;
  }

  @Override
  public boolean isActive(long now) {
    return true;
  }

  @Override
  public void takeOver(Frame last) {
    animator.resumeFrom(last);
  }

  /** Keeps up with commands while another source has the wall. */
  void standBy() {
    animator.standBy();
    noteWhatPlays();
  }

  @Override
  public void apply(Settings settings) {
    loader.apply(settings);
    animator.keepToSize(settings.size());
    player.setOn(settings.lit());
    player.apply(settings.cues());
    player.apply(settings.programme());
    boolean chosenEndsStay =
        last != null
            && last.programme().stay() != null
            && settings.programme().stay() == null
            && !settings.config().text(Key.SHOW_USE).equals(last.config().text(Key.SHOW_USE));
    if (chosenEndsStay && !player.isWaiting()) {
      player.next();
    }
    last = settings;
    drawn = null;
  }

  @Override
  public Frame frameAt(long now) {
    Frame frame = animator.frameAt(now);
    noteWhatPlays();
    return frame;
  }

  @Override
  public long nanosUntilChange() {
    return animator.nanosUntilChange();
  }

  /** As of the last frame. Any thread may ask. */
  Caption caption() {
    return caption;
  }

  @SuppressWarnings("ReferenceEquality") // Any new one is a change, and this is asked every frame.
  private void noteWhatPlays() {
    if (drawn != animator.caption() || caption.searching() != player.isWaiting()) {
      drawn = animator.caption();
      int place = player.place();
      caption =
          drawn.inPlaylist(
              place < 0 ? OptionalInt.empty() : OptionalInt.of(place), player.isWaiting());
    }
  }
}
