package pongway.config.keys;

import static java.time.format.ResolverStyle.STRICT;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.MonthDay;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.led.Night;

/** When a named show plays by itself. Whatever is not given holds always. */
public record ShowTimes(
    List<DayOfWeek> days, @Nullable LocalTime from, @Nullable LocalTime to, List<MonthDay> dates) {
  private static final Type DAY =
      Type.text("a day such as \"fri\"", typed -> Text.word(day(typed)).substring(0, 3));

  /** Also takes the days as one text: "Fri, Sat". */
  private static final Type DAYS =
      Type.list("a list of days, such as [\"fri\", \"sat\"]", DAY).orAsText();

  private static final Type DATES =
      Type.text(
          "a date or a range, with the month first, such as \"12-25\" or \"12-01 to 01-06\"",
          ShowTimes::tidyDates);

  /** The keys of a show's table that give its times. */
  static final Map<String, Type> FIELDS =
      Map.of("days", DAYS, "from", Type.TIME, "to", Type.TIME, "dates", DATES);

  /** Reads a show's table. */
  public static ShowTimes of(Map<KeyPath, Object> table) {
    Map<String, Object> fields = new HashMap<>();
    table.forEach((path, value) -> fields.put(path.field(), value));
    List<?> days = fields.get("days") instanceof List<?> given ? given : List.of();
    return new ShowTimes(
        days.stream().map(name -> day(name.toString())).toList(),
        fields.get("from") instanceof String from ? time(from) : null,
        fields.get("to") instanceof String to ? time(to) : null,
        fields.get("dates") instanceof String dates ? dates(dates) : List.of());
  }

  /** Reads a checked time of day, where 24:00 is the day's end. */
  public static LocalTime time(String text) {
    return text.equals("24:00") ? LocalTime.MAX : LocalTime.parse(text);
  }

  /** Hours past midnight belong to the day on which they began. */
  public boolean holdAt(LocalDateTime now) {
    LocalDate day = now.toLocalDate();
    if (from != null && to != null) {
      if (!new Night(from, to, 0).covers(now.toLocalTime())) {
        return false;
      }
      day = now.toLocalTime().isBefore(from) ? day.minusDays(1) : day;
    }
    boolean areGiven = !days.isEmpty() || from != null || !dates.isEmpty();
    return areGiven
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
    String[] words = typed.replaceFirst("^(\\d+)\\s+(\\D+)$", "$2 $1").split("\\s+", 2);
    return words.length == 2
        ? MonthDay.of(startingWith(words[0], Month.values(), 3), Integer.parseInt(words[1]))
        : MonthDay.parse(typed, DateTimeFormatter.ofPattern("M-d").withResolverStyle(STRICT));
  }

  private static DayOfWeek day(String typed) {
    return startingWith(typed, DayOfWeek.values(), 2);
  }

  private static <E extends Enum<E>> E startingWith(String typed, E[] names, int leastLetters) {
    return Stream.of(names)
        .filter(name -> typed.length() >= leastLetters)
        .filter(name -> Text.word(name).startsWith(Type.lower(typed)))
        .findFirst()
        .orElseThrow(IllegalArgumentException::new);
  }
}
