package pongway.control.web;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pongway.config.keys.Cues;
import pongway.control.Controls;
import pongway.control.Controls.Wake;
import pongway.control.Signal;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.format.Readers;
import pongway.show.animation.Command;
import pongway.show.playlist.Entry;

/** The commands under /api/commands/, by name. */
final class Commands {
  private static final Set<String> CUE_KEYS =
      Set.of("look", "generations", "generation_ms", "fade", "edges", "rule");

  private final Controls controls;
  private final Map<String, Consumer<Request>> byName = new LinkedHashMap<>();

  Commands(Controls controls) {
    this.controls = controls;
    add("next", request -> controls.obey(Command.NEXT));
    add("previous", request -> controls.obey(Command.PREVIOUS));
    add("restart", request -> controls.obey(Command.RESTART));
    add("pause", request -> controls.obey(Command.PAUSE));
    add("resume", request -> controls.obey(Command.RESUME));
    add("step", request -> controls.obey(Command.STEP));
    byName.put("stay", request -> controls.stay());
    add("wake", request -> controls.wake(Wake.LIT));
    add("sleep", request -> controls.wake(Wake.NONE));
    add("play", this::play);
    add("touch", request -> controls.touch(TouchReader.read(request.json())));
    add("signal", this::signal);
  }

  private void add(String name, Function<Request, CompletableFuture<Void>> command) {
    byName.put(name, request -> Controls.await(command.apply(request)));
  }

  Set<String> names() {
    return byName.keySet();
  }

  /** Returns once the command's effect has been drawn. */
  void run(String name, Request request) {
    Consumer<Request> command = byName.get(name);
    if (command == null) {
      throw new Refusal(
          404,
          "there is no command " + Text.quote(name) + "; use one of " + String.join(", ", names()));
    }
    command.accept(request);
  }

  private CompletableFuture<Void> play(Request request) {
    boolean hasText = request.field("text") != null;
    if (hasText == (request.field("seed") != null)) {
      throw new BadInputException("play needs either \"seed\" or \"text\"");
    }
    Map<String, @Nullable Object> cue = new HashMap<>();
    CUE_KEYS.forEach(key -> cue.put(key, request.field(key)));
    cue.put("seed", SeedLibrary.UNSAVED);
    Entry entry = Cues.read(cue);
    return hasText
        ? controls.play(entry, Readers.parse(SeedLibrary.UNSAVED, request.text("text")))
        : controls.play(entry.withSeed(SeedRoutes.notAPath(request.text("seed"))));
  }

  private CompletableFuture<Void> signal(Request request) {
    Signal signal = Signal.of(request.json());
    Entry entry = signal.entry();
    if (entry != null) {
      SeedRoutes.notAPath(entry.seed());
    }
    return controls.signal(signal);
  }
}
