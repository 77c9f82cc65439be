package pongway.life;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * When cells are born and survive. Bit n of each mask is set if n live neighbours give life.
 *
 * @param states 2 for a rule like Life. With more it is a Generations rule, in which a cell that
 *     dies rests for {@code states - 2} generations before it can be born again
 */
public record Rule(int birth, int survival, int states) {
  public static final Rule CONWAY = new Rule(mask("3"), mask("23"));

  private static final int MAX_STATES = 256;

  /** A Generations rule gives its states first, as in g4b2s345, or last, as in B2/S345/C4. */
  private static final List<Pattern> GENERATIONS =
      List.of(
          Pattern.compile("g(?<states>\\d{1,9})/?(?<rest>[bs].*)"),
          Pattern.compile("(?<rest>[^/]*/[^/]*)/[cg]?(?<states>\\d{1,9})"),
          Pattern.compile("(?<rest>[bs][bs\\d]*)/?[cg](?<states>\\d{1,9})"));

  private static final Pattern BIRTH_FIRST = Pattern.compile("b(?<b>[0-8]*)/?(?:s(?<s>[0-8]*))?");
  private static final Pattern SURVIVAL_FIRST =
      Pattern.compile("s?(?<s>[0-8]*)(?:/b?|b)(?<b>[0-8]*)");

  /** A rule's usual name comes before its others. */
  private static final List<Map.Entry<String, String>> NAMED =
      List.of(
          Map.entry("Life", "b3/s23"),
          Map.entry("Conway", "b3/s23"),
          Map.entry("Conway's Life", "b3/s23"),
          Map.entry("Star Wars", "345/2/4"),
          Map.entry("Lava", "12345/45678/8"),
          Map.entry("Transers", "345/26/5"),
          Map.entry("34 Life", "b34/s34"),
          Map.entry("Cooties", "23/2/8"),
          Map.entry("Caterpillars", "124567/378/4"),
          Map.entry("HighLife", "b36/s23"),
          Map.entry("Brian's Brain", "/2/3"),
          Map.entry("Day & Night", "b3678/s34678"),
          Map.entry("Day and Night", "b3678/s34678"),
          Map.entry("Frogs", "12/34/3"),
          Map.entry("Sticks", "3456/2/6"),
          Map.entry("Bloomerang", "234/34678/24"),
          Map.entry("Lines", "012345/458/3"),
          Map.entry("Fireworks", "2/13/21"),
          Map.entry("Banners", "2367/3457/5"),
          Map.entry("Xtasy", "1456/2356/16"),
          Map.entry("Maze", "b3/s12345"),
          Map.entry("Mazectric", "b3/s1234"),
          Map.entry("Seeds", "b2/s"),
          Map.entry("2x2", "b36/s125"),
          Map.entry("Morley", "b368/s245"),
          Map.entry("Move", "b368/s245"),
          Map.entry("Life without Death", "b3/s012345678"),
          Map.entry("Diamoeba", "b35678/s5678"),
          Map.entry("Replicator", "b1357/s1357"),
          Map.entry("DryLife", "b37/s23"),
          Map.entry("Pedestrian Life", "b38/s23"),
          Map.entry("LongLife", "b345/s5"),
          Map.entry("Persian Rug", "b234/s"),
          Map.entry("Serviettes", "b234/s"),
          Map.entry("Plow World", "b378/s012345678"),
          Map.entry("Fredkin", "b1357/s02468"),
          Map.entry("AntiLife", "b0123478/s01234678"));

  private static final Map<String, String> BY_PLAIN_NAME =
      NAMED.stream()
          .collect(Collectors.toMap(named -> plainName(named.getKey()), Map.Entry::getValue));

  /** A rule with two states. */
  public Rule(int birth, int survival) {
    this(birth, survival, 2);
  }

  /**
   * Reads B3/S23, b3s23, S23/B3, 23/3 or a well-known name, with or without Golly's History or
   * Super after it, or a Generations rule such as 345/2/4 or B2/S345/C4. Throws
   * IllegalArgumentException for others.
   */
  public static Rule parse(String text) {
    String typed =
        text.toLowerCase(Locale.ROOT).replace(" ", "").replaceFirst("(?<=.)(history|super)$", "");
    String plain = BY_PLAIN_NAME.getOrDefault(plainName(typed), typed);
    int states = 2;
    Matcher generations = firstMatch(GENERATIONS, plain);
    if (generations != null) {
      states = Integer.parseInt(generations.group("states"));
      plain = generations.group("rest");
    }
    Matcher parts = firstMatch(List.of(BIRTH_FIRST, SURVIVAL_FIRST), plain);
    if (parts == null) {
      throw new IllegalArgumentException(
          "a rule with counts from 0 to 8, such as B3/S23 or B2/S345/C4" + family(plain));
    } else if (states < 2 || states > MAX_STATES) {
      throw new IllegalArgumentException("a rule with 2 to 256 states, such as B2/S345/C4");
    }
    return new Rule(mask(parts.group("b")), mask(requireNonNullElse(parts.group("s"), "")), states);
  }

  private static @Nullable Matcher firstMatch(List<Pattern> notations, String text) {
    return notations.stream()
        .map(notation -> notation.matcher(text))
        .filter(Matcher::matches)
        .findFirst()
        .orElse(null);
  }

  /** A name in lower case, with nothing but its letters and digits. */
  private static String plainName(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[-_&'’ ]", "");
  }

  /** Those with a name: Life, then the ones that suit a small wall best, and then the others. */
  public static List<Rule> wellKnown() {
    return NAMED.stream().map(named -> parse(named.getValue())).distinct().toList();
  }

  /** The name that people know this rule by, such as "Star Wars". */
  public Optional<String> commonName() {
    return NAMED.stream()
        .filter(named -> equals(parse(named.getValue())))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** Whether cells rest after they die. */
  public boolean isGenerations() {
    return states > 2;
  }

  /** Whether it can run without edges. Under B0, every empty cell would be born at once. */
  public boolean runsOnThePlane() {
    return !isGenerations() && !livesNext(false, 0);
  }

  /** Names the kind of rule that we can't run, to end an error message. */
  private static String family(String rule) {
    if (rule.matches("[bscg\\d/]+h|[bs]?\\d[-\\da-z]*/[-\\da-z/]*h")) {
      return ", not a hexagonal rule";
    } else if (rule.matches("[bscg\\d/]+v")) {
      return ", not a von Neumann rule";
    } else if (rule.matches("r\\d+(,.*)?")) {
      return ", not a Larger than Life rule";
    }
    boolean lettersAfterCounts =
        rule.matches("(?=.*\\d-?[ceaiknjqrytwz])[-bsg\\dceaiknjqrytwz/]+")
            && !rule.matches("[bs\\d/]*[cg]?\\d*");
    if (lettersAfterCounts
        || rule.matches("map.{86,}")
        || (rule.matches("b\\d[-\\da-z/]*") && !rule.matches("[bscg\\d/]*"))) {
      return ", not a non-totalistic rule";
    }
    return rule.matches("[a-z]{3}.*")
        ? ", or a well-known name such as HighLife, not an unknown name"
        : "";
  }

  public boolean livesNext(boolean alive, int neighbours) {
    return (((alive ? survival : birth) >> neighbours) & 1) == 1;
  }

  /** How many generations a cell rests after it dies. */
  public int restAfterDeath() {
    return states - 2;
  }

  /** How many more generations a cell must rest, given its {@link Board#state}. */
  public int restLeft(int state) {
    return state > 1 && state < states ? states - state : 0;
  }

  @Override
  public String toString() {
    return "B" + digits(birth) + "/S" + digits(survival) + (isGenerations() ? "/C" + states : "");
  }

  private static int mask(String digits) {
    return digits.chars().reduce(0, (mask, digit) -> mask | 1 << (digit - '0'));
  }

  private static String digits(int mask) {
    return IntStream.rangeClosed(0, 8)
        .filter(count -> ((mask >> count) & 1) == 1)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining());
  }
}
