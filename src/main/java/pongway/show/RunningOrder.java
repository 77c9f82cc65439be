package pongway.show;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import pongway.seed.Soup;

/** The entries of a programme in the order of playing, and how far the show has got in them. */
final class RunningOrder {
  private static final int FILES_PER_SOUP = 3;

  private List<Entry> lap = List.of();
  private int next;

  /** Keeps its place, as far as the new programme has it. */
  void follow(Programme programme) {
    List<Entry> before = lap;
    lap = programme.playlist().isEmpty() ? withSoups(programme.files()) : programme.playlist();
    if (next > 0 && !(next <= lap.size() && lap.get(next - 1).equals(before.get(next - 1)))) {
      int last = lap.indexOf(before.get(next - 1));
      next = last >= 0 ? last + 1 : Math.min(next - 1, lap.size());
    }
  }

  private static List<Entry> withSoups(List<String> files) {
    List<Entry> entries = new ArrayList<>();
    for (String name : files) {
      entries.add(new Entry(name));
      if (entries.size() % (FILES_PER_SOUP + 1) == FILES_PER_SOUP) {
        entries.add(new Entry(Soup.FRESH));
      }
    }
    return entries;
  }

  /** Goes on from an entry. Returns false, and goes to the start, if there is none such. */
  boolean goOnFrom(Entry entry) {
    next = lap.indexOf(entry) + 1;
    return next > 0;
  }

  /** One whole lap, from the next entry. */
  List<Entry> upcoming() {
    List<Entry> upcoming = new ArrayList<>(lap);
    Collections.rotate(upcoming, -next);
    return upcoming;
  }

  /** Notes that an entry has started, and that any before it were passed over. */
  void reach(Entry entry) {
    int steps = upcoming().indexOf(entry);
    if (steps >= 0) {
      next = (next + steps) % lap.size() + 1;
    }
  }
}
