package pongway.control.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import pongway.config.keys.Cues;
import pongway.config.keys.Types;
import pongway.control.Controls;
import pongway.control.Controls.BusyException;
import pongway.control.Controls.Wake;
import pongway.control.Signal;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Seed;
import pongway.seed.format.Readers;
import pongway.show.animation.Command;
import pongway.show.animation.Moment;
import pongway.show.animation.Touch;
import pongway.show.playlist.Entry;

/** The commands under /api/commands/, by name. */
final class Commands {
  private static final String NAMES =
      "next, previous, restart, pause, resume, step, stay, wake, sleep, play, touch, signal, keep";
  private static final Set<String> TOUCH_FIELDS = Set.of("cells", "alive", "color");
  private static final int MAX_CELLS = 256;

  private final Controls controls;
  private final StateReport state;

  /** The last that anyone tried to keep. The wall may move on while they look at it. */
  private volatile @Nullable Moment lastKept;

  Commands(Controls controls, StateReport state) {
    this.controls = controls;
    this.state = state;
  }

  /** Answers with the state, once the command's effect has been drawn. */
  Object run(String name, Request request) {
    Controls.await(start(name, request));
    return state.whole();
  }

  /** Answers with the state at the moment that was kept, and the new seed's name. */
  Object keep(Request request) {
    boolean start = request.flag("start");
    Moment moment = request.has("last") ? lastMomentOf(request.text("last")) : thisMoment();
    lastKept = moment;
    Seed seed = start ? moment.cue().seed() : moment.pattern().get();
    String name =
        controls
            .library()
            .changes()
            .keep(seed, start ? 0 : moment.caption().generation(), moment.cue().wall());
    Map<String, @Nullable Object> answer = state.whole(moment.caption());
    answer.put("name", name);
    return answer;
  }

  private Moment thisMoment() {
    return controls
        .moment()
        .completeOnTimeout(Optional.empty(), 10, TimeUnit.SECONDS)
        .join()
        .orElseThrow(() -> new BusyException("nothing is playing, so there is nothing to keep"));
  }

  private Moment lastMomentOf(String seed) {
    Moment last = lastKept;
    if (last == null || !last.caption().name().equals(seed)) {
      throw new BusyException(
          "the wall has moved on from " + Text.quote(seed) + "; play it again, and then keep it");
    }
    return last;
  }

  private CompletableFuture<Void> start(String name, Request request) {
    return switch (name) {
      case "next" -> controls.obey(Command.NEXT);
      case "previous" -> controls.obey(Command.PREVIOUS);
      case "restart" -> controls.obey(Command.RESTART);
      case "pause" -> controls.obey(Command.PAUSE);
      case "resume" -> controls.obey(Command.RESUME);
      case "step" -> controls.obey(Command.STEP);
      case "stay" -> {
        controls.stay();
        yield CompletableFuture.completedFuture(null);
      }
      case "wake" -> controls.wake(Wake.LIT);
      case "sleep" -> controls.wake(Wake.NONE);
      case "play" -> play(request);
      case "touch" -> controls.touch(readTouch(request.json()));
      case "signal" -> signal(request);
      default ->
          throw Routes.notUnderstood(
              404, "there is no command %s; use one of %s".formatted(Text.quote(name), NAMES));
    };
  }

  private CompletableFuture<Void> play(Request request) {
    boolean hasText = request.field("text") != null;
    boolean hasSeed = request.field("seed") != null;
    if (!hasText && !hasSeed && request.has("look")) {
      return controls.recolour(request.text("look"));
    } else if (hasText == hasSeed) {
      throw new BadInputException("play needs either \"seed\" or \"text\", or a \"look\" alone");
    }
    Map<String, @Nullable Object> cue = new HashMap<>();
    Cues.fields().forEach(key -> cue.put(key, request.field(key)));
    cue.put("seed", SeedRoutes.UNSAVED);
    Entry entry = Cues.read(cue);
    return hasText
        ? controls.play(entry, Readers.parse(SeedRoutes.UNSAVED, request.text("text")))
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

  /** Reads {"cells": [[3, 4]], "color": "red"}. The wall says whether the cells are on it. */
  static Touch readTouch(Map<String, @Nullable Object> body) {
    for (String field : body.keySet()) {
      if (!TOUCH_FIELDS.contains(field)) {
        throw new BadInputException(
            "touch has no field " + Text.quote(field) + "; use cells, alive or color");
      }
    }
    if (!(body.get("cells") instanceof List<?> cells)
        || cells.isEmpty()
        || cells.size() > MAX_CELLS) {
      throw new BadInputException(
          "touch needs \"cells\": a list of 1 to " + MAX_CELLS + " positions, such as [[3, 4]]");
    }
    if (!(Objects.requireNonNullElse(body.get("alive"), true) instanceof Boolean alive)) {
      throw new BadInputException("alive must be true or false");
    }
    Object colour = body.get("color");
    return new Touch(
        cells.stream().map(Commands::cell).toList(),
        alive,
        colour == null ? null : Types.colourOf("color", colour));
  }

  private static Touch.Cell cell(@Nullable Object position) {
    if (position instanceof List<?> pair
        && pair.size() == 2
        && pair.get(0) instanceof Number x
        && pair.get(1) instanceof Number y
        && isInt(x)
        && isInt(y)) {
      return new Touch.Cell(x.intValue(), y.intValue());
    }
    throw new BadInputException(
        "a cell can't be "
            + Text.quote(String.valueOf(position))
            + "; it must be two whole numbers, [x, y], counted from 0 at the wall's top left");
  }

  private static boolean isInt(Number number) {
    return number.doubleValue() == number.intValue();
  }
}
