package pongway.show.playlist;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The cues that have played, and which is on the wall, as a browser keeps its pages. */
final class CueHistory {
  private static final int REMEMBERED = 30;

  private final List<Cue> cues = new ArrayList<>();
  private int position;

  /** The cue some steps from the one that is playing: -1 is the one before it. */
  @Nullable Cue at(int steps) {
    int index = position + steps;
    return index >= 0 && index < cues.size() ? cues.get(index) : null;
  }

  void move(int steps) {
    position = Math.max(0, Math.min(position + steps, cues.size() - 1));
  }

  void replace(Cue cue) {
    cues.set(position, cue);
  }

  void replaceAll(UnaryOperator<Cue> change) {
    cues.replaceAll(change);
  }

  /** Moves on to a new cue. Any that the owner had gone back from are forgotten. */
  void add(Cue cue) {
    forgetLater();
    cues.add(cue);
    if (cues.size() > REMEMBERED + 1) {
      cues.remove(0);
    }
    position = cues.size() - 1;
  }

  /** Goes back to a cue that comes before all the others. */
  void addFirst(Cue cue) {
    cues.add(0, cue);
    if (cues.size() > REMEMBERED + 1) {
      cues.remove(cues.size() - 1);
    }
    position = 0;
  }

  void forgetLater() {
    cues.subList(Math.min(position + 1, cues.size()), cues.size()).clear();
  }

  /** Drops a cue that can no longer be played, unless it is the one on the wall. */
  void remove(int steps) {
    if (steps != 0 && at(steps) != null) {
      cues.remove(position + steps);
      position -= steps < 0 ? 1 : 0;
    }
  }
}
