package pongway.show.animation;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.life.ahead.Camera;
import pongway.life.ahead.Fate;
import pongway.life.ahead.Shot;
import pongway.show.Frame;
import pongway.show.look.Palette;
import pongway.show.playlist.Cue;
import pongway.show.playlist.Entry;
import pongway.show.playlist.Player;
import pongway.show.playlist.Ticket;
import pongway.show.playlist.Timing;

/**
 * A {@link Player} and its {@link Animator}, for a caller who has no playlist and hands it one seed
 * at a time. One thread owns it.
 */
public final class Show {
  /** Looks ahead, perhaps slowly and elsewhere. Each answer is null until it is known. */
  public interface Oracle {
    Supplier<@Nullable Fate> foretell(Seed seed);

    /** The shots that follow an opening one, in turn. */
    default Supplier<@Nullable Shot> film(Seed seed, Shot opening) {
      return new Camera(seed, opening)::next;
    }
  }

  private final Player player = new Player(new Random(), this::load);
  private final Animator animator;
  private final Consumer<Seed> onFinished;
  private Timing timing;
  private Palette palette;
  private boolean encore;
  private @Nullable Seed finished;
  private long awaitedId;
  private CompletableFuture<Optional<Cue>> awaited = new CompletableFuture<>();

  /**
   * Makes a dark show.
   *
   * @param onFinished told when a seed has been seen enough, or skipped; its last picture then
   *     stands until {@link #play} or {@link #encore}
   */
  public Show(Size size, Timing timing, Palette palette, Oracle oracle, Consumer<Seed> onFinished) {
    this.timing = timing;
    this.palette = palette;
    this.onFinished = onFinished;
    animator = new Animator(size, player, oracle);
  }

  private CompletableFuture<Optional<Cue>> load(
      Ticket ticket, List<Entry> choices, boolean waitForSoup) {
    CompletableFuture<Optional<Cue>> result = new CompletableFuture<>();
    awaitedId = ticket.id();
    awaited = result;
    Cue cue = player.cue();
    if (cue != null && encore && !animator.hasNothingNew()) {
      result.complete(Optional.of(cue.withId(awaitedId)));
    } else if (cue != null) {
      finished = cue.seed();
    }
    return result;
  }

  /** The listener may well call {@link #play}, so it is told once the player is at rest. */
  private void tellIfFinished() {
    Seed seed = finished;
    finished = null;
    if (seed != null) {
      onFinished.accept(seed);
    }
  }

  /** Fades to a seed's generation 0, on a wall of its world's size. */
  public void play(Seed seed) {
    play(Cue.of(0, seed, palette, timing));
  }

  public void play(Cue cue) {
    encore = false;
    player.play(cue);
    animator.catchUpWithPlayer();
  }

  /** With nothing else to play, a seed runs to its end and restarts, or for ever if it cycles. */
  public void encore() {
    Cue cue = player.cue();
    encore = !animator.hasNothingNew();
    if (cue != null && player.isWaiting()) {
      awaited.complete(Optional.of(cue.withId(awaitedId)));
      animator.catchUpWithPlayer();
    }
  }

  /** Takes back {@link #encore}. */
  public void expectCompany() {
    encore = false;
  }

  /** Changes the edges or the rule under the running pattern. The size must be the same. */
  public void moveTo(World world) {
    Cue cue = player.cue();
    if (cue != null) {
      revise(cue, new Seed(cue.seed().name(), cue.seed().board(), world));
    }
  }

  /** Changes the pace and the colours under the running pattern. */
  public void restyle(Timing newTiming, Palette newPalette) {
    timing = newTiming;
    palette = newPalette;
    Cue cue = player.cue();
    if (cue != null) {
      revise(cue, cue.seed());
    }
  }

  private void revise(Cue cue, Seed seed) {
    player.update(Cue.of(cue.id(), seed, palette, timing));
    animator.catchUpWithPlayer();
  }

  /** Off fades to black and stops the clock. On carries on from there. */
  public void setOn(boolean on) {
    player.setOn(on);
    animator.catchUpWithPlayer();
  }

  public void obey(Command command) {
    encore &= command != Command.NEXT;
    animator.obey(command);
    tellIfFinished();
  }

  /** Fades in from what another frame shows. */
  public void resumeFrom(Frame other) {
    animator.resumeFrom(other);
  }

  /** The frame for a time in nanoseconds. However late that is, no picture is skipped. */
  public Frame frameAt(long now) {
    Frame frame = animator.frameAt(now);
    if (finished == null) {
      return frame;
    }
    tellIfFinished();
    return animator.frameAt(now);
  }

  public Caption caption() {
    return animator.caption();
  }

  /** How long the last frame stays right: 0 during a fade, and Long.MAX_VALUE at a standstill. */
  public long nanosUntilChange() {
    return animator.nanosUntilChange();
  }
}
