package pongway.seed.format;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.CharUtils;
import pongway.seed.Drawing;
import pongway.seed.format.text.Canvas;
import pongway.seed.format.text.SettingsReader;
import pongway.seed.format.text.Source;
import pongway.seed.format.text.Source.Line;

/** Run-length encoding. The header's x and y are so often wrong that they never place a cell. */
final class RleReader {
  private static final Pattern HEADER =
      Pattern.compile("(?i)\\s*+(?:\\[code])?x\\s*+=\\s*+-?\\d++\\s*+(?:,|y|$).*");
  private static final Pattern HEIGHT = Pattern.compile("(?i)(?<![a-z])y\\s*+=\\s*+(\\d{1,18})");

  /** Runs that follow a header on its own line. */
  private static final Pattern RUNS_AFTER_HEADER =
      Pattern.compile("(?<=[^=\\s,])\\s++(?=(?:[\\dbo.A-X]|[p-y](?=[A-X])){0,999}+[$!])");

  /** How many lines to search for the header. Text copied from a forum has other lines above it. */
  private static final int MAX_LINES_ABOVE = 10;

  private static final Pattern RULE = Pattern.compile("(?i)rule\\s*+=\\s*+([^,:]*+(?::\\S*+)?)");
  private static final Pattern NOT_DEAD = Pattern.compile("[oA-X]");

  /** Golly writes states 1 to 24 as A to X. A prefix from p to y adds 24, 48 and so on. */
  static final int LETTERS = 24;

  private static final long MAX_RUN = 1_000_000_000_000L;

  private final Source source;
  private final Canvas canvas;

  /** Whether the states are Golly's, of which the odd ones are alive. */
  private boolean history;

  /** What the prefix that was just read adds to the next letter's state, or 0. */
  private int prefix;

  /** The header's y, or 0. */
  private long height;

  /** Whether there were letters that suggest prose. */
  private boolean wordy;

  /** The count that has been read for the next tag, or -1 if it has none so far. */
  private long count = -1;

  private long x;
  private long y;

  RleReader(Source source) {
    this.source = source;
    canvas = new Canvas(source, Drawing.Format.RLE);
  }

  /**
   * Finds the "x = 3, y = 3" line. In a program it must have the y too, since "x = 3" may be code.
   */
  static Optional<Line> header(Source source) {
    List<Line> lines = source.content().limit(MAX_LINES_ABOVE).toList();
    boolean code = lines.size() > 1 && lines.get(1).text().matches("[^!]*[=\\[{(].*");
    return lines.stream()
        .filter(line -> line.matches(HEADER))
        .filter(line -> HEIGHT.matcher(line.text()).find() || (!code && line.equals(lines.get(0))))
        .findFirst();
  }

  /** Whether the text is runs without a header: a live cell, and a $ or a !. */
  static boolean isBare(Source source) {
    String text =
        source.stream()
            .skip(source.first().number() - 1)
            .filter(line -> isRuns(line, true))
            .map(Line::text)
            .collect(Collectors.joining());
    String runs = text.split("!", 2)[0];
    String tags = SettingsReader.states(source.comments()) > 2 ? "bo.A-Xp-y" : "bo";
    return runs.matches("[\\d\\s$" + tags + "]*+")
        && NOT_DEAD.matcher(runs).find()
        && (text.contains("!") || runs.contains("$"));
  }

  /** Once the runs have started, a line that opens with ! is their end and no comment. */
  private static boolean isRuns(Line line, boolean started) {
    return !line.text().isEmpty()
        && (!line.isComment() || (started && line.text().strip().startsWith("!")));
  }

  Drawing read() {
    int header = isBare(source) ? 0 : header(source).map(Line::number).orElse(0);
    boolean started = false;
    Line last = source.first();
    for (Line line : source.lines()) {
      if (line.text().strip().startsWith("#r ")) {
        readRule(line, line.text().strip().substring(3));
      } else if (line.number() >= header) {
        if (!started && line.matches(HEADER)) {
          last = line;
          line = readHeader(line);
        }
        if (isRuns(line, started) || line.text().strip().equals("!")) {
          started = true;
          last = line;
          if (readRuns(line)) {
            return canvas.finish();
          }
        }
      }
    }
    return finishUnended(last, started);
  }

  /** Runs that lack their ! are read only if they seem whole. */
  private Drawing finishUnended(Line last, boolean started) {
    if (wordy && y == 0) {
      throw last.error(
          "this is words, not RLE; copy the lines of b, o and $ that follow the header");
    } else if (!started || count >= 0 || prefix > 0 || y + 1 < height) {
      throw last.error("the pattern is cut off here; copy all of it, down to its !");
    } else if (x == 0 && y + 1 == height) {
      String doubt =
          "the last row is empty and has no !; add one, unless the pattern was cut off here";
      canvas.settings().notice(last, doubt);
    }
    return canvas.finish();
  }

  /** Returns any runs that follow the header on its line. */
  private Line readHeader(Line line) {
    String[] parts = RUNS_AFTER_HEADER.split(line.text(), 2);
    Matcher rule = RULE.matcher(parts[0]);
    if (rule.find()) {
      readRule(line, rule.group(1));
    }
    Matcher rows = HEIGHT.matcher(parts[0]);
    height = rows.find() ? Long.parseLong(rows.group(1)) : 0;
    return line.with(parts.length > 1 ? parts[1] : "");
  }

  private void readRule(Line line, String rule) {
    canvas.settings().rule(line, rule);
    history = rule.strip().matches("(?i)[^:]*(history|super)\\s*(:.*)?");
  }

  /** Returns true at the closing !. A count carries over a line break. */
  private boolean readRuns(Line line) {
    for (int i = 0; i < line.text().length(); i++) {
      char c = line.text().charAt(i);
      char next = i + 1 < line.text().length() ? line.text().charAt(i + 1) : ' ';
      if (prefix > 0 && !Character.isWhitespace(c) && !isState(c)) {
        throw line.error(
            "a letter from p to y is only half of a state; put one from A to X after it, as in pA");
      } else if (c == '!') {
        return true;
      } else if (c >= 'p'
          && c <= 'y'
          && (hasRestingStates() || (!canvas.settings().hasRule() && isState(next)))) {
        prefix = (c - 'p' + 1) * LETTERS;
      } else if (c >= '0' && c <= '9') {
        count = Math.max(0, count) * 10 + (c - '0');
        if (count > MAX_RUN) {
          throw line.error("this run is far beyond the limit of 256x256; choose a smaller pattern");
        }
      } else if (!Character.isWhitespace(c) && !(history && c == 'p')) {
        // That p adds 24 to a state, which leaves it odd or even.
        wordy |= c >= 'a' && c <= 'w' && c != 'b' && c != 'o';
        readRun(line, c, count < 0 ? 1 : count);
        count = -1;
      }
    }
    return false;
  }

  private void readRun(Line line, char tag, long length) {
    if (length == 0) {
      throw line.error("a run of 0 means nothing; remove it");
    } else if (tag == '$') {
      x = 0;
      y += length;
    } else {
      int state = state(line, tag);
      for (long n = 0; state > 0 && n < length; n++) {
        canvas.plot(line, x + n, y, state);
      }
      x += length;
      prefix = 0;
    }
  }

  private int state(Line line, char tag) {
    Line run = line.with(String.valueOf(tag));
    if (tag == 'b' || tag == '.' || (history && isState(tag) && (tag - 'A') % 2 == 1)) {
      return 0;
    } else if ((hasRestingStates() || !canvas.settings().hasRule()) && isState(tag)) {
      return prefix + tag - 'A' + 1;
    } else if (hasRestingStates() && tag != 'o') {
      throw run.refuse(
          "is not a state; write . for dead, A for alive, and B, C and so on for resting");
    } else if (!CharUtils.isAsciiAlpha(tag)) {
      throw run.refuse("has no place in RLE; write counts, b, o, $ and !");
    }
    return 1;
  }

  private static boolean isState(char tag) {
    return tag >= 'A' && tag <= 'X';
  }

  /** Under a rule without them, every letter but b is alive. With no rule, A to X are states. */
  private boolean hasRestingStates() {
    return canvas.settings().states() > 2 && !history;
  }
}
