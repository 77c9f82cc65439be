package pongway.output;

import java.util.Arrays;
import java.util.List;
import pongway.life.Size;
import pongway.show.Frame;

/**
 * The escape sequences that draw the wall in a terminal. Only what changed is drawn again and
 * nothing is cleared first, so it can't flicker. The log scrolls in the rows that are left.
 */
final class Screen {
  private static final String CSI = "\033[";
  private static final String SAVE_CURSOR = "\0337";
  private static final String RESTORE_CURSOR = "\0338";

  /** The alternate screen, and no cursor. */
  static final String ENTER = CSI + "?1049h" + CSI + "?25l";

  static final String LEAVE = CSI + "r" + CSI + "0m" + CSI + "?25h" + CSI + "?1049l";

  /**
   * A charcoal panel, on which a black ball shows as an unlit one whatever the terminal's theme.
   */
  private static final String PANEL = CSI + "48;2;30;30;34m";

  private static final int CAPTION_ROWS = 2;
  private static final int MIN_LOG_ROWS = 2;

  private Size window = new Size(0, 0);
  private int[] drawn = new int[0];
  private List<String> captions = List.of();

  /** What to write to bring the terminal up to date: nothing, if it is. */
  String update(Frame now, Size terminal, String status, String help) {
    Size board = folded(now.size(), terminal);
    // A character is about half as wide as it is tall, so two to a ball keep the wall square.
    int pitch = 2 * board.width() + 1 <= terminal.width() ? 2 : 1;
    int columns = Math.min(board.width(), terminal.width());
    int rows =
        Math.max(1, Math.min(board.height(), terminal.height() - CAPTION_ROWS - MIN_LOG_ROWS));

    StringBuilder layout = new StringBuilder();
    if (!terminal.equals(window) || drawn.length != rows * columns) {
      window = terminal;
      drawn = new int[rows * columns];
      Arrays.fill(drawn, -1);
      captions = List.of();
      int log = rows + CAPTION_ROWS + 1;
      layout.append(CSI + "2J" + CSI).append(log).append(';').append(terminal.height()).append('r');
      moveTo(layout, log, 1);
    }

    StringBuilder out = new StringBuilder();
    for (int i = 0; i < Math.min(drawn.length, now.size().cells()); i++) {
      int colour = now.colour(i / columns * board.width() + i % columns) & 0xFFFFFF;
      if (colour != drawn[i]) {
        drawn[i] = colour;
        moveTo(out, i / columns + 1, i % columns * pitch + 1);
        out.append(CSI + "38;2;").append(colour >> 16).append(';').append((colour >> 8) & 0xFF);
        out.append(';').append(colour & 0xFF).append(pitch == 2 ? "m ● " : "m●");
      }
    }
    boolean clipped = rows < board.height() || columns < board.width();
    List<String> wanted =
        List.of(status, clipped ? "Enlarge the terminal to see the whole wall" : help);
    if (!wanted.equals(captions)) {
      captions = wanted;
      out.append(CSI + "0m");
      for (int n = 0; n < CAPTION_ROWS; n++) {
        moveTo(out, rows + 1 + n, 1);
        String caption = wanted.get(n);
        out.append(caption, 0, Math.min(caption.length(), terminal.width() - 1))
            .append(CSI + "K" + CSI + "2m");
      }
    }
    return out.isEmpty() ? "" : layout + SAVE_CURSOR + PANEL + out + CSI + "0m" + RESTORE_CURSOR;
  }

  /** A strip that is too long for a line goes on in the next ones. */
  private static Size folded(Size wall, Size terminal) {
    int fit = Math.max(1, (terminal.width() - 1) / 2);
    boolean folds = wall.height() == 1 && wall.width() > fit;
    return folds ? new Size(fit, (wall.width() + fit - 1) / fit) : wall;
  }

  private static void moveTo(StringBuilder out, int row, int column) {
    out.append(CSI).append(row).append(';').append(column).append('H');
  }
}
