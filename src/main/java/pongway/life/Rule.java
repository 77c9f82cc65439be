package pongway.life;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Life-like rule. Bit n of each mask is set if n live neighbours give life. */
public record Rule(int birth, int survival) {
  public static final Rule CONWAY = new Rule(mask("3"), mask("23"));

  private static final Pattern BIRTH_FIRST = Pattern.compile("b(?<b>[0-8]*)/?(?:s(?<s>[0-8]*))?");
  private static final Pattern SURVIVAL_FIRST =
      Pattern.compile("s?(?<s>[0-8]*)(?:/b?|b)(?<b>[0-8]*)");

  /** By their names in lower case, with nothing but letters and digits. */
  private static final Map<String, String> NAMED =
      Map.ofEntries(
          Map.entry("life", "b3/s23"),
          Map.entry("conway", "b3/s23"),
          Map.entry("conwayslife", "b3/s23"),
          Map.entry("highlife", "b36/s23"),
          Map.entry("seeds", "b2/s"),
          Map.entry("daynight", "b3678/s34678"),
          Map.entry("dayandnight", "b3678/s34678"),
          Map.entry("2x2", "b36/s125"),
          Map.entry("maze", "b3/s12345"),
          Map.entry("mazectric", "b3/s1234"),
          Map.entry("morley", "b368/s245"),
          Map.entry("move", "b368/s245"),
          Map.entry("lifewithoutdeath", "b3/s012345678"),
          Map.entry("diamoeba", "b35678/s5678"),
          Map.entry("replicator", "b1357/s1357"),
          Map.entry("34life", "b34/s34"),
          Map.entry("drylife", "b37/s23"),
          Map.entry("pedestrianlife", "b38/s23"));

  /**
   * Reads B3/S23, b3s23, S23/B3, 23/3 or a well-known name, with or without Golly's History or
   * Super after it. Throws IllegalArgumentException for others.
   */
  public static Rule parse(String text) {
    String typed =
        text.toLowerCase(Locale.ROOT).replace(" ", "").replaceFirst("(?<=.)(history|super)$", "");
    String plain = NAMED.getOrDefault(typed.replaceAll("[-_&'’]", ""), typed);
    for (Pattern notation : List.of(BIRTH_FIRST, SURVIVAL_FIRST)) {
      Matcher parts = notation.matcher(plain);
      if (parts.matches()) {
        return new Rule(mask(parts.group("b")), mask(requireNonNullElse(parts.group("s"), "")));
      }
    }
    throw new IllegalArgumentException(
        "a B/S rule with counts from 0 to 8, such as B3/S23" + family(plain));
  }

  private static String family(String rule) {
    if (rule.matches("[bs]?\\d*/[bs]?\\d*/[cg]?\\d+")) {
      return ", not a Generations rule";
    } else if (rule.matches("[bs\\d/]+h")) {
      return ", not a hexagonal rule";
    } else if (rule.matches("[bs\\d/]+v")) {
      return ", not a von Neumann rule";
    } else if (rule.matches("r\\d+(,.*)?")) {
      return ", not a Larger than Life rule";
    }
    return rule.matches("b\\d[-\\da-z/]*") && !rule.matches("[bs\\d/]*")
        ? ", not a non-totalistic rule"
        : "";
  }

  boolean livesNext(State state, int neighbours) {
    return (((state == State.ALIVE ? survival : birth) >> neighbours) & 1) == 1;
  }

  @Override
  public String toString() {
    return "B" + digits(birth) + "/S" + digits(survival);
  }

  private static int mask(String digits) {
    int mask = 0;
    for (int i = 0; i < digits.length(); i++) {
      mask |= 1 << (digits.charAt(i) - '0');
    }
    return mask;
  }

  private static String digits(int mask) {
    StringBuilder digits = new StringBuilder();
    for (int count = 0; count <= 8; count++) {
      if (((mask >> count) & 1) == 1) {
        digits.append(count);
      }
    }
    return digits.toString();
  }
}
