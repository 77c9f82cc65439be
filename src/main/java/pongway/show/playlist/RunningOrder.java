package pongway.show.playlist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.seed.soup.Soup;

/**
 * The entries of a programme in the order of playing, and how far the show has got in them. A lap
 * is one pass through them all.
 */
final class RunningOrder {
  private static final int FILES_PER_SOUP = 3;

  private static final Entry OPENER = new Entry("glider");

  private final Random random;
  private Programme programme = Programme.NONE;

  /** This lap and the next, so that there is always a whole one to come. */
  private List<Entry> lap = List.of();

  private List<Entry> nextLap = List.of();
  private int played;

  /** How many files have been put in a lap, which says where the next soup goes. */
  private int filesDealt;

  private boolean started;

  RunningOrder(Random random) {
    this.random = random;
  }

  /** Takes a programme. If only the folder's files or the shuffle have changed, the lap goes on. */
  void apply(Programme changed) {
    boolean sameChoice = !changed.choosesOtherThan(programme);
    if (sameChoice && dealsAlike(changed)) {
      return;
    }
    programme = changed;
    List<Entry> done = sameChoice ? lap.subList(0, played) : List.of();
    List<Entry> rest = entries();
    done.forEach(rest::remove);
    filesDealt = done.size() - done.size() / (FILES_PER_SOUP + 1);
    lap = Stream.concat(done.stream(), deal(rest, null).stream()).toList();
    played = done.size();
    dealNextLap();
  }

  private boolean dealsAlike(Programme changed) {
    if (changed.shuffle() != programme.shuffle()) {
      return false;
    }
    return !changed.playlist().isEmpty()
        || (changed.files().equals(programme.files()) && changed.soups().equals(programme.soups()));
  }

  void rename(UnaryOperator<String> newName) {
    programme = programme.renamed(newName);
    lap = lap.stream().map(entry -> entry.renamed(newName)).toList();
    nextLap = nextLap.stream().map(entry -> entry.renamed(newName)).toList();
  }

  private List<Entry> entries() {
    return new ArrayList<>(
        programme.playlist().isEmpty()
            ? programme.files().stream().map(Entry::new).toList()
            : programme.playlist());
  }

  private void dealNextLap() {
    List<Entry> files = lap.stream().filter(entry -> !Soup.isSoup(entry.seed())).toList();
    nextLap = deal(entries(), files.isEmpty() ? null : files.get(files.size() - 1));
  }

  private List<Entry> deal(List<Entry> entries, @Nullable Entry last) {
    if (programme.shuffle() && !entries.isEmpty()) {
      Collections.shuffle(entries, random);
      if (last == null && !started && entries.contains(OPENER)) {
        Collections.swap(entries, 0, entries.indexOf(OPENER));
      } else if (entries.get(0).equals(last)) {
        Collections.rotate(entries, -1);
      }
    }
    return programme.playlist().isEmpty() && programme.files().size() >= FILES_PER_SOUP
        ? withSoups(entries)
        : entries;
  }

  private List<Entry> withSoups(List<Entry> files) {
    List<Entry> entries = new ArrayList<>();
    for (Entry file : files) {
      entries.add(file);
      if (++filesDealt % FILES_PER_SOUP == 0) {
        entries.add(programme.soups().get(filesDealt / FILES_PER_SOUP - 1));
      }
    }
    return entries;
  }

  int played() {
    return played;
  }

  /**
   * Finds the playing entry in a new playlist, so that the show goes on from there, and returns it
   * as it is now written. A seed that is listed twice is taken nearest to its old place.
   */
  @Nullable Entry goOnFrom(Entry entry, int place) {
    Comparator<Integer> likeness =
        Comparator.comparing((Integer at) -> !lap.get(at).equals(entry))
            .thenComparing(at -> Math.abs(at + 1 - place));
    int found =
        IntStream.range(0, lap.size())
            .filter(at -> lap.get(at).seed().equals(entry.seed()))
            .boxed()
            .min(likeness)
            .orElse(-1);
    if (found < 0) {
      return null;
    }
    played = programme.shuffle() ? 1 : found + 1;
    lap = new ArrayList<>(lap);
    Collections.swap(lap, found, played - 1);
    return lap.get(played - 1);
  }

  /** The rest of this lap, and all of the next. */
  List<Entry> upcoming() {
    List<Entry> upcoming = new ArrayList<>(lap.subList(played, lap.size()));
    upcoming.addAll(nextLap);
    return upcoming;
  }

  /** Notes that an entry has started, and that any before it were passed over. */
  void reach(Entry entry) {
    started = true;
    played += upcoming().indexOf(entry) + 1;
    if (played > lap.size()) {
      played -= lap.size();
      lap = nextLap;
      dealNextLap();
    }
  }
}
