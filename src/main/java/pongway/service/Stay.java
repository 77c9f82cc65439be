package pongway.service;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.config.Key;
import pongway.io.BadInputException;
import pongway.io.Places;
import pongway.seed.Drawing;
import pongway.seed.Format;
import pongway.seed.SeedLibrary;
import pongway.show.Cue;

/** Keeps show.stay in step with the owner's commands. The player follows the setting. */
final class Stay {
  private final ConfigStore store;
  private final SeedLibrary library;

  Stay(ConfigStore store, SeedLibrary library) {
    this.store = store;
    this.library = library;
  }

  /** Throws BadInputException for a cue that could not be played again after a restart. */
  void on(@Nullable Cue cue) {
    Drawing drawing = cue == null ? null : cue.drawing();
    if (cue == null
        || drawing == null
        || !(drawing.format() == Format.SOUP || isInFolder(cue.seed().name(), drawing))) {
      throw new BadInputException(
          "only a soup or a seed in the seed folder can stay; save this one first");
    }
    store.change(Map.of(Key.SHOW_STAY, Config.valueOf(cue.staying())));
  }

  private boolean isInFolder(String name, Drawing drawing) {
    return library
        .index()
        .find(name)
        .filter(file -> Places.same(file.path(), Path.of(drawing.origin())))
        .isPresent();
  }

  /** Moves a stay, if there is one, to another seed. */
  void moveTo(String seed) {
    if (store.current().stay().isPresent()) {
      store.change(Map.of(Key.SHOW_STAY, seed));
    }
  }

  void end() {
    if (store.current().stay().isPresent()) {
      store.change(Collections.singletonMap(Key.SHOW_STAY, null));
    }
  }
}
