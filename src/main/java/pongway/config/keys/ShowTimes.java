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
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.led.Night;

/** When a named show plays by itself. Whatever is not given holds always. */
public record ShowTimes(
    List<DayOfWeek> days, @Nullable LocalTime from, @Nullable LocalTime to, List<MonthDay> dates) {
  private static final Type DAY_RANGES =
      Type.list(
          "days or a range of them, such as [\"fri\", \"sat\"] or \"mon-fri\"",
          Type.text("a day or a range", ShowTimes::days));

  /** Also takes the days as one text: "Mon-Wed, Sat". */
  private static final Type DAYS =
      new Type(DAY_RANGES.allowed(), ShowTimes::tidyDays, DAY_RANGES.entry(), Map.of());

  private static final Type DATES =
      Type.text(
          "a date, a month or a range, such as \"Dec 25\", \"December\" or \"Dec 1 to Jan 6\", or"
              + " in numbers with the month first, \"12-25\"",
          ShowTimes::tidyDates);

  /** The keys of a show's table that give its times. */
  static final Map<String, Type> FIELDS =
      Map.of("days", DAYS, "from", Types.TIME, "to", Types.TIME, "dates", DATES);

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

  public boolean hasEqualTimes() {
    return from != null && from.equals(to);
  }

  public boolean holdAt(LocalDateTime now) {
    return coverHour(now.toLocalTime()) && coverWeekday(now) && coverDate(now);
  }

  /** Whether both ever hold at once. Sooner or later, every date falls on every day of the week. */
  public boolean overlap(ShowTimes other) {
    // Any time that they share begins when one of them does.
    return Stream.of(from, other.from, LocalTime.MIDNIGHT)
        .filter(time -> time != null && coverHour(time) && other.coverHour(time))
        .anyMatch(
            time ->
                daily(time, 7).anyMatch(now -> coverWeekday(now) && other.coverWeekday(now))
                    && daily(time, 366 + 365)
                        .anyMatch(now -> coverDate(now) && other.coverDate(now)));
  }

  /** Starts in a leap year. */
  private static Stream<LocalDateTime> daily(LocalTime time, int days) {
    return IntStream.range(0, days).mapToObj(LocalDate.of(2000, 1, 1).atTime(time)::plusDays);
  }

  private boolean coverHour(LocalTime time) {
    return (from != null && to != null)
        ? new Night(from, to, 0).covers(time)
        : !days.isEmpty() || !dates.isEmpty();
  }

  /** Hours past midnight belong to the day on which they began. */
  private LocalDateTime begun(LocalDateTime now) {
    return from != null && now.toLocalTime().isBefore(from) ? now.minusDays(1) : now;
  }

  private boolean coverWeekday(LocalDateTime now) {
    return days.isEmpty() || days.contains(begun(now).getDayOfWeek());
  }

  private boolean coverDate(LocalDateTime now) {
    if (dates.isEmpty()) {
      return true;
    }
    MonthDay day = MonthDay.from(begun(now));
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
    List<String> ends =
        ends(typed.replaceAll("(?i)(?<=\\d)(st|nd|rd|th)\\b( of)?", "")).stream()
            .map(end -> end.replaceFirst("^(\\d+)\\s+(\\D+)$", "$2 $1"))
            .toList();
    MonthDay first = date(ends.get(0), ends.get(1), month -> 1);
    MonthDay last = date(ends.get(1), ends.get(0), Month::maxLength);
    if (first.isAfter(last) && ends.stream().anyMatch(StringUtils::isNumeric)) {
      throw new IllegalArgumentException("Dec 20 to 6 needs its second month");
    }
    return Stream.of(first, last).distinct().toList();
  }

  /**
   * Reads 12-1, Dec 1, Dec, or a day in the month of the range's other end. 12/1 is refused,
   * because countries read it differently.
   */
  private static MonthDay date(String end, String other, ToIntFunction<Month> unsaidDay) {
    String text = StringUtils.isNumeric(end) ? other.replaceFirst("\\d+$", "") + end : end;
    if (text.contains("-")) {
      return MonthDay.parse(text, DateTimeFormatter.ofPattern("M-d").withResolverStyle(STRICT));
    }
    String[] words = text.split("\\s+", 2);
    Month month = startingWith(words[0], Month.values(), 3);
    return MonthDay.of(
        month, words.length == 2 ? Integer.parseInt(words[1]) : unsaidDay.applyAsInt(month));
  }

  private static @Nullable Object tidyDays(Object value) {
    Object list = value instanceof String text ? DAY_RANGES.parse(text) : value;
    return DAY_RANGES.tidy().apply(list) instanceof List<?> ranges
        ? ranges.stream().flatMap(range -> ((List<?>) range).stream()).distinct().toList()
        : null;
  }

  /** The days of a range, which may run over the weekend, as fri-mon does. */
  private static List<String> days(String typed) {
    List<String> ends = ends(typed);
    DayOfWeek first = day(ends.get(0));
    int more = Math.floorMod(day(ends.get(1)).getValue() - first.getValue(), 7);
    if (more == 0 && !ends.contains(typed)) {
      throw new IllegalArgumentException("sun-sun could be a day or a week");
    }
    return IntStream.rangeClosed(0, more)
        .mapToObj(later -> Text.word(first.plus(later)).substring(0, 3))
        .toList();
  }

  /** Both ends of a range. A single day or date is both. A dash in 12-25 makes no range. */
  private static List<String> ends(String typed) {
    String[] ends = typed.split("(?i)\\s+(to|-)\\s+|\\s*(–|\\.\\.)\\s*", -1);
    if (ends.length == 1 && !typed.matches("[\\d-]+")) {
      ends = typed.split("\\s*-\\s*", -1);
    }
    if (ends.length > 2) {
      throw new IllegalArgumentException("a range has two ends");
    }
    return List.of(ends[0], ends[ends.length - 1]);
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
