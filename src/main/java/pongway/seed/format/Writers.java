package pongway.seed.format;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Seed;
import pongway.life.Size;
import pongway.life.World;
import pongway.seed.Drawing;

/** Writes cells as RLE or as an array. */
public final class Writers {
  private static final Pattern RUN = Pattern.compile("(?<![p-y])([p-y]?[bo.A-X$])\\1++");

  /** One line of output. RLE allows at most 70 characters. */
  private static final Pattern LINE = Pattern.compile(".{1,69}(?<=[bo.A-X$])");

  private Writers() {}

  /** A seed's file. Only an array keeps its place, so RLE is for what the wall can't hold. */
  public static String file(Seed seed, Size wall) {
    World world = seed.world();
    return wall.holds(world.size())
        ? array(
            Stream.of("rule: " + world.rule(), "edges: " + Text.word(world.edges())), seed.board())
        : rle(seed);
  }

  /** For Golly, which has grids with wrapping or dead edges. Other edges are only a comment. */
  public static String rle(Seed seed) {
    World world = seed.world();
    String grid = world.edges() == Edges.WRAP ? ":T" : world.edges() == Edges.DEAD ? ":P" : "";
    Board cells = grid.isEmpty() ? Drawing.of(seed.name(), seed.board()).cells() : seed.board();
    Size size = cells.size();
    // Some versions of Golly read a Generations rule only as 345/2/4.
    String rule = world.rule().toString().replaceFirst("B(\\d*)/S(\\d*)/C", "$2/$1/");
    return "%sx = %s, y = %s, rule = %s%s\n%s!\n"
        .formatted(
            grid.isEmpty() ? "#C edges: " + Text.word(world.edges()) + "\n" : "",
            size.width(),
            size.height(),
            rule,
            grid.isEmpty() ? "" : grid + size.width() + "," + size.height(),
            runs(cells, world.rule().isGenerations()));
  }

  static String runs(Board cells, boolean generations) {
    String plain =
        cells.states().stream().map(row -> tags(row, generations)).collect(Collectors.joining("$"));
    String runs =
        RUN.matcher(StringUtils.stripEnd(plain, "$"))
            .replaceAll(run -> run.group().length() / run.group(1).length() + "$1");
    return LINE.matcher(runs).results().map(MatchResult::group).collect(Collectors.joining("\n"));
  }

  /** A row, without the dead cells at its end. */
  private static String tags(List<Integer> row, boolean generations) {
    String all = row.stream().map(state -> tag(state, generations)).collect(Collectors.joining());
    return all.replaceFirst("[b.]+$", "");
  }

  private static String tag(int state, boolean generations) {
    if (!generations) {
      return state == 0 ? "b" : "o";
    } else if (state == 0) {
      return ".";
    }
    int prefix = (state - 1) / RleReader.LETTERS;
    return (prefix == 0 ? "" : Character.toString('p' + prefix - 1))
        + Character.toString('A' + (state - 1) % RleReader.LETTERS);
  }

  static String array(Stream<String> comments, Board cells) {
    StringBuilder top = new StringBuilder();
    comments.forEach(words -> top.append(("// " + words).strip()).append('\n'));
    top.append("int Seed[%s][%s] =\n".formatted(cells.size().height(), cells.size().width()));
    return cells.states().stream()
        .map(row -> "  { " + StringUtils.join(row, ", ") + " }")
        .collect(Collectors.joining(",\n", top + "{\n", "\n};\n"));
  }
}
