package pongway.show;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import pongway.seed.Drawing;

/**
 * Lets a {@link CueLoader}, which calls the player back, serve as a {@link CueMaker}.
 *
 * @deprecated It is needed only as long as {@link CueLoader} is.
 */
@Deprecated
final class CueLoaderAdapter implements CueMaker {
  private final CueLoader loader;
  private final Player player;
  private long askedId = -1;
  private CompletableFuture<Optional<Cue>> asked = new CompletableFuture<>();

  CueLoaderAdapter(CueLoader loader, Player player) {
    this.loader = loader;
    this.player = player;
  }

  @Override
  public CompletableFuture<Optional<Cue>> load(
      Ticket ticket, List<Entry> choices, boolean waitForSoup) {
    return ask(ticket, () -> loader.load(player, ticket, choices, waitForSoup));
  }

  @Override
  public CompletableFuture<Optional<Cue>> place(
      Ticket ticket, Entry entry, String name, Drawing drawing) {
    return ask(ticket, () -> loader.place(player, ticket, entry, name, drawing));
  }

  private CompletableFuture<Optional<Cue>> ask(Ticket ticket, Runnable request) {
    CompletableFuture<Optional<Cue>> result = new CompletableFuture<>();
    askedId = ticket.id();
    asked = result;
    request.run();
    return result;
  }

  @Override
  public void prepare(List<Entry> choices) {
    loader.prepare(choices);
  }

  /** Returns whether the player was still waiting for this answer. */
  boolean answer(long id, Optional<Cue> cue) {
    return id == askedId && asked.complete(cue);
  }
}
