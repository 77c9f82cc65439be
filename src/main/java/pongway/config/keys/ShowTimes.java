package pongway.config.keys;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.led.Night;

/** When a named show plays by itself. Whatever is not given holds always. */
public record ShowTimes(
    List<DayOfWeek> days, @Nullable LocalTime from, @Nullable LocalTime to, List<MonthDay> dates) {
  private static final Type DAY =
      Type.text(
          "a day such as \"fri\"", typed -> nameOf(startingWith(typed, DayOfWeek.values(), 2)));
  private static final Type DAY_LIST = Type.list("a list of days, such as [\"fri\", \"sat\"]", DAY);

  /** Also takes the days as one text: "Fri, Sat". */
  static final Type DAYS =
      new Type(
          DAY_LIST.allowed(),
          value ->
              DAY_LIST.tidy().apply(value instanceof String text ? DAY_LIST.parse(text) : value),
          DAY,
          Map.of());

  static final Type DATES =
      Type.text(
          "a date or a range, with the month first, such as \"12-25\" or \"12-01 to 01-06\"",
          ShowTimes::tidyDates);

  /** Reads a show's table. */
  static ShowTimes of(Map<KeyPath, Object> table) {
    Map<String, Object> fields = new HashMap<>();
    table.keySet().stream()
        .filter(path -> !path.isTable())
        .forEach(path -> fields.put(path.field(), table.get(path)));
    return new ShowTimes(
        fields.get("days") instanceof List<?> days
            ? days.stream().map(day -> startingWith(day.toString(), DayOfWeek.values(), 2)).toList()
            : List.of(),
        fields.get("from") instanceof String from ? time(from) : null,
        fields.get("to") instanceof String to ? time(to) : null,
        fields.get("dates") instanceof String dates ? dates(dates) : List.of());
  }

  /** Reads a checked time of day, where 24:00 is the day's end. */
  public static LocalTime time(String text) {
    return text.equals("24:00") ? LocalTime.MAX : LocalTime.parse(text);
  }

  private boolean areGiven() {
    return !days.isEmpty() || from != null || !dates.isEmpty();
  }

  /** Hours past midnight belong to the day on which they began. */
  boolean holdAt(LocalDateTime now) {
    LocalDate day = now.toLocalDate();
    if (from != null && to != null) {
      if (!new Night(from, to, 0).covers(now.toLocalTime())) {
        return false;
      }
      day = now.toLocalTime().isBefore(from) ? day.minusDays(1) : day;
    }
    return areGiven()
        && (days.isEmpty() || days.contains(day.getDayOfWeek()))
        && (dates.isEmpty() || isWithinDates(MonthDay.from(day)));
  }

  private boolean isWithinDates(MonthDay day) {
    MonthDay first = dates.get(0);
    MonthDay last = dates.get(dates.size() - 1);
    return first.isAfter(last)
        ? !day.isBefore(first) || !day.isAfter(last)
        : !day.isBefore(first) && !day.isAfter(last);
  }

  private static String tidyDates(String typed) {
    return dates(typed).stream()
        .map(date -> date.toString().substring("--".length()))
        .collect(Collectors.joining(" to "));
  }

  private static List<MonthDay> dates(String typed) {
    String[] ends = typed.split("(?i)\\s+(to|-)\\s+|\\s*(–|\\.\\.)\\s*", -1);
    if (ends.length > 2) {
      throw new IllegalArgumentException("too many dates");
    }
    return Stream.of(ends).map(ShowTimes::date).toList();
  }

  /** Reads 12-1, Dec 1 or 1 December. 12/1 is refused, because countries read it differently. */
  private static MonthDay date(String typed) {
    Matcher named =
        Pattern.compile("(?i)([a-z]+)\\s+(\\d\\d?)|(\\d\\d?)\\s+([a-z]+)").matcher(typed);
    try {
      return named.matches()
          ? MonthDay.of(
              startingWith(
                  requireNonNullElse(named.group(1), String.valueOf(named.group(4))),
                  Month.values(),
                  3),
              Integer.parseInt(requireNonNullElse(named.group(2), String.valueOf(named.group(3)))))
          : MonthDay.parse(
              typed, DateTimeFormatter.ofPattern("M-d").withResolverStyle(ResolverStyle.STRICT));
    } catch (DateTimeException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static <E extends Enum<E>> E startingWith(String typed, E[] names, int leastLetters) {
    return Stream.of(names)
        .filter(
            name ->
                typed.length() >= leastLetters
                    && name.name().startsWith(typed.toUpperCase(Locale.ROOT)))
        .findFirst()
        .orElseThrow(IllegalArgumentException::new);
  }

  private static String nameOf(DayOfWeek day) {
    return Text.word(day).substring(0, 3);
  }
}
