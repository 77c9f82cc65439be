package pongway.service.files;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.ConfigStore;
import pongway.config.keys.Cues;
import pongway.config.keys.Key;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.seed.Drawing;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.folder.SeedLibrary.Loaded;
import pongway.seed.format.Readers;
import pongway.show.playlist.Cue;
import pongway.show.playlist.CueSettings;
import pongway.show.playlist.Entry;

/**
 * Keeps the settings that name a seed, such as the stay and the playlist, in step with commands.
 */
public record SeedReferences(ConfigStore store, SeedLibrary library) {
  /** Makes a cue on the caller's thread, which may be slow. Throws BadInputException. */
  public Cue cueOf(Entry entry, CueSettings cues) {
    check(entry);
    Loaded seed = library.load(entry.seed(), cues.placementOf(entry).world());
    return Cue.of(entry, seed.name(), seed.drawing(), cues);
  }

  /** Throws BadInputException for a look that doesn't exist, or a rule that the edges can't run. */
  public void check(Entry entry) {
    checkLook(entry.look());
    store.placement().under(entry.edges(), entry.rule());
  }

  public void checkLook(@Nullable String look) {
    String problem = store.current().lookProblem(look);
    if (problem != null) {
      throw new BadInputException(problem);
    }
  }

  /** Throws BadInputException for a cue that could not be played again after a restart. */
  public void stayOn(@Nullable Cue cue) {
    if (cue == null
        || !(cue.drawing().isGenerated() || isInFolder(cue.seed().name(), cue.drawing()))) {
      throw new BadInputException(
          "only a soup, a clock or a seed in the seed folder can stay; save this one first");
    }
    store.change(Map.of(Key.SHOW_STAY, Cues.value(cue.staying())));
  }

  private boolean isInFolder(String name, Drawing drawing) {
    return library
        .index()
        .find(name)
        .filter(file -> Readers.read(file.path()).cells().equals(drawing.cells()))
        .isPresent();
  }

  /** Moves the stay, if there is one, to another seed. Null ends it. */
  public void moveStay(@Nullable Entry entry) {
    if (store.current().stay().isPresent()) {
      store.change(
          Collections.singletonMap(
              Key.SHOW_STAY, entry == null ? null : Cues.value(entry.endless(entry.seed()))));
    }
  }

  /** Why the seed that should stay can't be played, if it can't. It may read the seed's file. */
  Optional<Fault> stayFault() {
    return store
        .current()
        .stay()
        .flatMap(stay -> library.fault(stay.seed(), stay.edges(), stay.rule(), store.placement()));
  }

  /** The seeds that the config's file names. One that can't be read is taken to be unchanged. */
  public List<String> namedOnDisk(Config before) {
    Config saved;
    try {
      saved = new ConfigFile(before.file(), false).readBoard(Map.of());
    } catch (BadInputException unreadable) {
      saved = before;
    }
    return saved.everyEntry().map(Entry::seed).toList();
  }
}
