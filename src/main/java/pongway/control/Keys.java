package pongway.control;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Edges;
import pongway.show.animation.Command;
import pongway.show.playlist.Timing.FadeMode;

/** The keys of the terminal show. A fade mode or edges chosen with them last for this run only. */
public final class Keys {
  public static final String HELP =
      "← restart  → next  p back  s stay  space pause  . step  f fade  w edges  q quit";

  private static final Logger LOG = LoggerFactory.getLogger(Keys.class);
  private static final int ESCAPE = 27;
  private static final int CTRL_C = 3;

  /** The start of a key such as an arrow, which is ESC, [ or O, any modifiers, and a letter. */
  private static final Pattern UNFINISHED = Pattern.compile("\\e([\\[O][ -?]*)?");

  private final Controls controls;
  private final ConfigStore store;
  private final Runnable quit;
  private String unfinished = "";

  public Keys(Controls controls, ConfigStore store, Runnable quit) {
    this.controls = controls;
    this.store = store;
    this.quit = quit;
  }

  /** Takes one character. */
  public void type(int character) {
    String key = (character == ESCAPE ? "" : unfinished) + (char) character;
    unfinished = UNFINISHED.matcher(key).matches() ? key : "";
    boolean inSequence = key.length() > 2;
    try {
      if (!inSequence || character == CTRL_C) {
        press(Character.toLowerCase(character));
      } else if (character == 'C' || character == 'D') {
        Controls.await(controls.obey(character == 'C' ? Command.NEXT : Command.RESTART));
      }
    } catch (BadInputException e) {
      LOG.warn("{}", e.getMessage());
    }
  }

  private void press(int key) {
    switch (key) {
      case ' ' -> Controls.await(controls.obey(Command.TOGGLE_PAUSE));
      case '.' -> Controls.await(controls.obey(Command.STEP));
      case 'p' -> Controls.await(controls.obey(Command.PREVIOUS));
      case 's' -> {
        if (store.current().stay().isPresent()) {
          store.change(Collections.singletonMap(Key.SHOW_STAY, null));
        } else {
          controls.stay();
        }
      }
      case 'f' -> cycle(Key.FADE_MODE, List.of(FadeMode.values()), store.inForce().timing().mode());
      case 'w' -> cycle(Key.BOARD_EDGES, List.of(Edges.values()), store.current().world().edges());
      case 'b', 'q', CTRL_C -> quit.run();
      default -> {}
    }
  }

  /** Takes the next choice that the settings allow, if there is one. */
  private <E extends Enum<E>> void cycle(Key key, List<E> choices, E now) {
    for (int step = 1; step < choices.size(); step++) {
      try {
        store.tryOut(key, Text.word(choices.get((choices.indexOf(now) + step) % choices.size())));
        return;
      } catch (BadInputException e) {
        LOG.warn("{}", e.getMessage());
      }
    }
  }
}
