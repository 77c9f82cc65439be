package pongway.seed;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pongway.io.Text;
import pongway.seed.Source.Line;

/** Run-length encoding. The header's x and y are so often wrong that they are never read. */
final class RleReader {
  private static final Pattern HEADER =
      Pattern.compile("(?i)\\s*+x\\s*+=\\s*+-?\\d++\\s*+(?:,|y|$).*");
  private static final Pattern RULE = Pattern.compile("(?i)rule\\s*+=\\s*+([^,:]*+(?::\\S*+)?)");
  private static final Pattern BARE = Pattern.compile("[\\dbo$\\s]*+(!.*)?");
  private static final long MAX_RUN = 1_000_000_000_000L;

  private final Source source;
  private final Canvas canvas;
  private boolean history;
  private boolean counted;
  private long count;
  private long x;
  private long y;

  private RleReader(Source source, Canvas canvas) {
    this.source = source;
    this.canvas = canvas;
  }

  static boolean isHeader(Line line) {
    return HEADER.matcher(line.text()).matches();
  }

  /** Whether the text is runs without a header: a live cell, and a $ or a !. */
  static boolean isBare(Source source) {
    boolean started = false;
    boolean alive = false;
    boolean marked = false;
    for (Line line : source.lines()) {
      if (isRuns(line, started)) {
        started = true;
        Matcher runs = BARE.matcher(line.text());
        if (!runs.matches()) {
          return false;
        }
        boolean ended = runs.group(1) != null;
        alive |= line.text().substring(0, ended ? runs.start(1) : runs.end()).contains("o");
        marked |= line.text().contains("$");
        if (ended) {
          return alive;
        }
      }
    }
    return alive && marked;
  }

  /** Once the runs have started, a line that opens with ! is their end and no comment. */
  private static boolean isRuns(Line line, boolean started) {
    return !line.text().isEmpty()
        && (!line.isComment() || (started && line.text().strip().startsWith("!")));
  }

  static void read(Source source, Canvas canvas) {
    new RleReader(source, canvas).read();
  }

  private void read() {
    boolean started = false;
    int last = 1;
    for (Line line : source.lines()) {
      if (!started && isHeader(line)) {
        last = line.number();
        Matcher rule = RULE.matcher(line.text());
        if (rule.find()) {
          readRule(line, rule.group(1));
        }
      } else if (line.text().strip().startsWith("#r ")) {
        readRule(line, line.text().strip().substring(3));
      } else if (isRuns(line, started) || line.text().strip().equals("!")) {
        started = true;
        last = line.number();
        if (readRuns(line)) {
          return;
        }
      }
    }
    if (!started || counted) {
      throw source.error(last, "the pattern is cut off here; copy all of it, down to its !");
    }
  }

  private void readRule(Line line, String rule) {
    canvas.rule(line.number(), rule);
    history = rule.strip().toLowerCase(Locale.ROOT).startsWith("lifehistory");
  }

  /** Returns true at the closing !. A count carries over a line break. */
  private boolean readRuns(Line line) {
    for (int i = 0; i < line.text().length(); i++) {
      char c = line.text().charAt(i);
      if (c == '!') {
        return true;
      } else if (c >= '0' && c <= '9') {
        count = count * 10 + (c - '0');
        counted = true;
        if (count > MAX_RUN) {
          throw source.error(
              line.number(),
              "this run is far beyond the limit of 256x256; choose a smaller pattern");
        }
      } else if (!Character.isWhitespace(c)) {
        readRun(line, c, counted ? count : 1);
        count = 0;
        counted = false;
      }
    }
    return false;
  }

  private void readRun(Line line, char tag, long length) {
    if (length == 0) {
      throw source.error(line.number(), "a run of 0 means nothing; remove it");
    } else if (tag == '$') {
      x = 0;
      y += length;
    } else if (tag == 'b' || tag == '.' || (history && (tag == 'B' || tag == 'D' || tag == 'F'))) {
      x += length;
    } else if ((tag >= 'a' && tag <= 'z') || (tag >= 'A' && tag <= 'Z')) {
      for (long n = 0; n < length; n++) {
        canvas.plot(line.number(), x++, y);
      }
    } else {
      throw source.error(
          line.number(),
          Text.quote(String.valueOf(tag)) + " has no place in RLE; write counts, b, o, $ and !");
    }
  }
}
