package pongway.config;

import static java.util.stream.Collectors.toSet;

import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.config.keys.KeyPath;
import pongway.io.BadInputException;

/**
 * The layers that make up a running show's settings. From the bottom: the file, the command line's
 * flags, changes that are not saved yet, and trials that never will be.
 */
record Layers(Config inFile, Edit flags, Edit unsaved, Edit trials) {
  private static final Set<Key> BOARD = EnumSet.of(Key.BOARD_EDGES, Key.BOARD_RULE);
  private static final Set<Key> PROGRAMME =
      EnumSet.of(Key.SHOW_LOOKS, Key.SHOW_PLAYLIST, Key.SHOW_STAY, Key.SHOW_USE);

  Config merged() {
    return inFile.edited(flags.then(unsaved).then(trials));
  }

  Set<Key> flagKeys() {
    return Stream.of(Key.values()).filter(key -> flags.has(key.path)).collect(toSet());
  }

  /** Adds an edit that is to be saved. It replaces any flag or trial for its keys. */
  Layers changed(Edit edit) {
    // A look's table is in the file without being among its values.
    Predicate<KeyPath> isKnown = path -> !unsaved.has(path) && (path.isInShow() || !path.isTable());
    Edit news = edit.without(isKnown.and(path -> edit.gives(path, inFile.written().get(path))));
    Layers next =
        new Layers(inFile, flags.without(edit::has), unsaved.then(news), trials.without(edit::has));
    Conflicts.Conflict use = Conflicts.onTheBoard(next.merged()).orElse(null);
    if (use != null
        && use.missingLook() != null
        && merged().lookNames().contains(use.missingLook())) {
      String problem =
          "the look \"%s\" can't be removed while %s uses it; choose another there first";
      throw new BadInputException(problem.formatted(use.missingLook(), use.path()));
    }
    return next.checked();
  }

  /** Adds an edit for this run only. It replaces any flag for its keys. */
  Layers tried(Edit edit) {
    return new Layers(inFile, flags.without(edit::has), unsaved, trials.then(edit)).checked();
  }

  private Layers checked() {
    Optional<String> conflict = conflict();
    if (conflict.isPresent()) {
      throw new BadInputException(conflict.get());
    }
    return this;
  }

  /** A conflict in the settings, or a new one in the file, which must also work without flags. */
  private Optional<String> conflict() {
    Optional<String> onceSaved =
        Conflicts.onTheBoard(inFile.edited(unsaved))
            .filter(conflict -> Conflicts.onTheBoard(inFile).isEmpty())
            .map(conflict -> "with the config file's own settings, " + conflict.message());
    return Conflicts.onTheBoard(merged()).map(Conflicts.Conflict::message).or(() -> onceSaved);
  }

  /** Takes a file that the owner has edited. The edit wins over changes that it clashes with. */
  Layers fileEdited(Config edited) {
    Predicate<KeyPath> differs =
        path ->
            path.equals(KeyPath.ORDER)
                ? !edited.showNames().equals(inFile.showNames())
                : !Objects.equals(edited.written().get(path), inFile.written().get(path));
    Layers next =
        new Layers(edited, flags, unsaved, trials)
            .without(differs)
            .yielding(path -> BOARD.contains(path.key()))
            .yielding(path -> PROGRAMME.contains(path.key()))
            .yielding(KeyPath::isNamed);
    // Choosing a show ends a stay, also when it is chosen in the file.
    boolean choseShow = edited.isSet(Key.SHOW_USE) && differs.test(Key.SHOW_USE.path);
    if (choseShow && !differs.test(Key.SHOW_STAY.path) && next.merged().isSet(Key.SHOW_STAY)) {
      return new Layers(
          edited, flags, next.unsaved.then(Edit.unset(Key.SHOW_STAY.path)), next.trials);
    }
    return next;
  }

  /** Gives up some changes, if there is a conflict. */
  private Layers yielding(Predicate<KeyPath> which) {
    return conflict().isPresent() ? without(which) : this;
  }

  private Layers without(Predicate<KeyPath> which) {
    return new Layers(inFile, flags, unsaved.without(which), trials.without(which));
  }

  /** A key that has changed again since it was written is still unsaved. */
  Layers fileSaved(Edit written) {
    Edit left = unsaved.without(path -> written.gives(path, unsaved.values().get(path)));
    return new Layers(inFile.edited(written), flags, left, trials);
  }
}
