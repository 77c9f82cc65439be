package pongway.seed;

import static java.time.format.DateTimeFormatter.ofPattern;

import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pongway.io.BadInputException;
import pongway.life.Board;
import pongway.life.Size;

/** The seeds clock:24 and clock:12, which draw the time in digits. */
public final class Clock {
  public static final List<String> NAMES = List.of("clock:24", "clock:12");

  /** Square digits read better from across a room than round ones, whose corners blur away. */
  private static final List<String> FONT =
      List.of(
          "OOO .O. OOO OOO O.O OOO OOO OOO OOO OOO",
          "O.O .O. ..O ..O O.O O.. O.. ..O O.O O.O",
          "O.O .O. OOO OOO OOO OOO OOO ..O OOO OOO",
          "O.O .O. O.. ..O ..O ..O O.O ..O O.O ..O",
          "OOO .O. OOO OOO ..O OOO OOO ..O OOO OOO");

  private Clock() {}

  public static boolean isClock(String seed) {
    return NAMES.contains(seed.toLowerCase(Locale.ROOT));
  }

  /** The time on a wall of some size. Throws BadInputException if the digits don't fit. */
  public static Drawing draw(String seed, Size wall, LocalTime time) {
    String name = seed.toLowerCase(Locale.ROOT);
    String hours = time.format(ofPattern(name.endsWith("12") ? "h" : "HH"));
    String minutes = time.format(ofPattern("mm"));
    boolean isWide = wall.width() >= 2 * wall.height();
    Layout layout =
        Layout.on(wall, isWide)
            .or(() -> Layout.on(wall, !isWide))
            .orElseThrow(
                () ->
                    new BadInputException(
                        "%s needs a board of at least 7x11 or 17x5, and this one is %s; choose another seed"
                            .formatted(name, wall)));
    return Drawing.of(name, layout.face(hours, minutes));
  }

  /** The size of a digit and of the gap between two, in balls. */
  private record Layout(Size wall, boolean sideBySide, int width, int height, int gap) {
    /** The largest digits that fit. Side by side, the colon takes the room of three gaps. */
    static Optional<Layout> on(Size wall, boolean sideBySide) {
      int across = sideBySide ? 4 : 2;
      int down = sideBySide ? 1 : 2;
      int gap = Math.max(1, Math.min(wall.width() / across, wall.height() / down) / 3);
      int roomAcross = (wall.width() - (sideBySide ? 5 : 1) * gap) / across;
      int roomDown = (wall.height() - (down - 1) * gap) / down;
      int width = Math.min(roomAcross, roomDown * 4 / 5);
      int height = Math.min(roomDown, 2 * width + 1);
      return width < 3 || height < 5
          ? Optional.empty()
          : Optional.of(new Layout(wall, sideBySide, width, height, gap));
    }

    Board face(String hours, String minutes) {
      int pair = 2 * width + gap;
      int left = (wall.width() - (sideBySide ? 2 * pair + 3 * gap : pair)) / 2;
      int top = (wall.height() - (sideBySide ? height : 2 * height + gap)) / 2;
      int minutesLeft = sideBySide ? left + pair + 3 * gap : left;
      int minutesTop = sideBySide ? top : top + height + gap;
      // An hour of one digit is centred above the minutes, or else stands next to the colon.
      int indent = hours.length() == 2 ? 0 : (width + gap) / (sideBySide ? 1 : 2);
      return new Board(
          wall,
          (x, y) ->
              isInNumber(hours, x - left - indent, y - top)
                  || isInNumber(minutes, x - minutesLeft, y - minutesTop)
                  || (sideBySide && isInColon(x - left - pair - gap, y - top)));
    }

    private boolean isInColon(int x, int y) {
      int fromEdge = Math.min(y, height - 1 - y) - height / 4;
      return x >= 0 && x < gap && fromEdge >= 0 && fromEdge < stroke();
    }

    private boolean isInNumber(String digits, int x, int y) {
      int place = Math.floorDiv(x, width + gap);
      int column = Math.floorMod(x, width + gap);
      return place >= 0
          && place < digits.length()
          && column < width
          && y >= 0
          && y < height
          && isInDigit(digits.charAt(place) - '0', column, y);
    }

    /** Stretches the font: the strokes keep one thickness, and the holes take the rest. */
    private boolean isInDigit(int digit, int x, int y) {
      int stroke = stroke();
      int middle = (width - stroke + 1) / 2;
      if (digit == 1) {
        return x >= middle && x < middle + stroke;
      }
      int bar = (height - stroke) / 2;
      int column = linesPassed(x, stroke, width - stroke);
      int row = linesPassed(y, stroke, bar, bar + stroke, height - stroke);
      return FONT.get(row).charAt(4 * digit + column) == 'O';
    }

    private int stroke() {
      return Math.min(width / 3, height / 5);
    }

    private static int linesPassed(int position, int... lines) {
      return (int) Arrays.stream(lines).filter(line -> position >= line).count();
    }
  }
}
