package pongway.control.web;

import io.javalin.http.HttpResponseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pongway.config.Config;
import pongway.config.ConfigStore;
import pongway.control.Controls;
import pongway.io.BadInputException;
import pongway.io.Fault;
import pongway.io.Text;
import pongway.life.Board;
import pongway.life.Edges;
import pongway.life.Rule;
import pongway.life.Size;
import pongway.seed.Drawing;
import pongway.seed.Inspection;
import pongway.seed.Placement;
import pongway.seed.folder.SeedIndex;
import pongway.seed.folder.SeedLibrary;
import pongway.seed.format.Readers;
import pongway.seed.format.Redrawing;
import pongway.seed.format.Writers;
import pongway.show.playlist.Entry;

/** The routes that list seeds and work on their text, and change no file. */
record SeedRoutes(Controls controls, ConfigStore store) {
  private static final int ALL = 999_999_999;

  /** The name of a pattern that is in no file. */
  static final String UNSAVED = "drawing";

  /** A seed is run to its fate only when the stream gets to it. */
  Stream<?> list(Request request) {
    String query = request.parameter("q").orElse("");
    boolean all = request.parameter("all").filter(value -> value.matches("(?i)true|1")).isPresent();
    int offset = request.count("offset", 0);
    int limit = request.count("limit", ALL);
    Placement placement = store.placement();
    SeedLibrary library = controls.library();
    List<SeedIndex.File> found =
        all ? library.search(query, placement) : library.searchPlayable(query, placement);
    request.answerHeader("X-Total-Count", String.valueOf(found.size()));
    return found.stream()
        .skip(offset)
        .limit(limit)
        .map(file -> describe(file, placement))
        .filter(seed -> all || !seed.containsKey("error"));
  }

  private Map<String, Object> describe(SeedIndex.File file, Placement placement) {
    try {
      return controls.library().inspect(file, placement).fields();
    } catch (BadInputException e) {
      return named(file.name(), e.fault.fields());
    }
  }

  private static Map<String, Object> named(String name, Map<String, Object> more) {
    Map<String, Object> fields = new LinkedHashMap<>(Map.of("name", name));
    fields.putAll(more);
    return fields;
  }

  Object inspect(Request request) {
    Inspection found = inspection(UNSAVED, request.text("text"));
    Map<String, Object> fields = forEditor(found);
    if (request.flag("pad")) {
      fields.put("pad", found.pad().states());
    }
    if (request.flag("rle")) {
      fields.put("rle", Writers.rle(found.whole()));
    }
    return fields;
  }

  Map<String, Object> inspect(String name, String text) {
    return forEditor(inspection(name, text));
  }

  private Inspection inspection(String name, String text) {
    SeedLibrary library = controls.library();
    return library.inTurn(
        () -> Inspection.of(name, Readers.parse(name, text), store.placement(), 0));
  }

  /** Adds what the page's editor needs: the whole board, and the seed's own rule and edges. */
  private Map<String, Object> forEditor(Inspection found) {
    Drawing drawing = found.drawing();
    Map<String, Object> fields = found.fields();
    fields.put("start", found.seed().board().rows());
    Rule rule = found.seed().world().rule();
    fields.put("state_count", rule.states());
    if (rule.isGenerations()) {
      fields.put("start_states", found.seed().board().states());
    }
    if (drawing.rule() != null) {
      fields.put("own_rule", drawing.rule().toString());
    }
    Edges edges = drawing.edgesOn(store.placement().world().size());
    if (edges != null) {
      fields.put("own_edges", Text.word(edges));
    }
    return fields;
  }

  /**
   * The new cells come as "states", or as "rows" if the seed has no resting cell to lose. With
   * "or_copy", a text that can't be changed in place is written anew as an array.
   */
  Object redraw(Request request) {
    Object states = request.field("states");
    Board wanted = states == null ? boardOfRows(request.field("rows")) : boardOfStates(states);
    String text = request.text("text");
    SeedLibrary library = controls.library();
    if (states == null
        && library.inTurn(() -> Readers.parse(UNSAVED, text)).cells().hasRestingCells()) {
      throw new HttpResponseException(
          409, "this seed has resting cells, which \"rows\" can't hold; send \"states\" instead");
    }
    boolean orCopy = request.flag("or_copy");
    Optional<String> edited = library.inTurn(() -> Redrawing.of(UNSAVED, text, wanted));
    if (edited.isPresent()) {
      return Map.of("text", edited.get());
    } else if (orCopy) {
      String copy = library.inTurn(() -> Redrawing.copy(UNSAVED, text, wanted, store.placement()));
      return Map.of("text", copy, "copy", true);
    }
    throw new HttpResponseException(
        409,
        "only RLE and arrays of numbers can be changed in place, and only to states that their own"
            + " rule has; save a copy");
  }

  private static Board boardOfRows(@Nullable Object field) {
    if (!(field instanceof List<?> rows) || !isGrid(rows, SeedRoutes::lettersIn)) {
      throw Routes.notUnderstood(
          400, "the body needs \"rows\": up to 256 equal strings of . and O");
    }
    return new Board(
        new Size(lettersIn(rows.get(0)), rows.size()),
        (x, y) -> rows.get(y).toString().charAt(x) == 'O');
  }

  private static Board boardOfStates(Object field) {
    if (!(field instanceof List<?> rows) || !isGrid(rows, SeedRoutes::statesIn)) {
      throw new BadInputException(
          "\"states\" must be up to 256 equal rows of whole numbers from 0 to 255, such as"
              + " [[0,1],[2,0]]");
    }
    return Board.ofStates(
        new Size(statesIn(rows.get(0)), rows.size()),
        (x, y) -> ((Number) ((List<?>) rows.get(y)).get(x)).intValue());
  }

  /** Takes the width of a row, which is 0 for a bad one. */
  private static boolean isGrid(List<?> rows, ToIntFunction<@Nullable Object> widthOf) {
    int width = rows.isEmpty() ? 0 : widthOf.applyAsInt(rows.get(0));
    if (width == 0 || Math.max(width, rows.size()) > Size.MAX_SIDE) {
      return false;
    }
    return rows.stream().mapToInt(widthOf).allMatch(other -> other == width);
  }

  private static int lettersIn(@Nullable Object row) {
    return row instanceof String cells && cells.matches("[.O]*") ? cells.length() : 0;
  }

  private static int statesIn(@Nullable Object row) {
    return row instanceof List<?> cells && cells.stream().allMatch(SeedRoutes::isState)
        ? cells.size()
        : 0;
  }

  private static boolean isState(@Nullable Object cell) {
    return cell instanceof Number number && number.doubleValue() == (number.intValue() & 0xFF);
  }

  /** Each entry's seed, and why it can't play if it can't. */
  Stream<Object> playlist(Request request) {
    Config config = store.current();
    return request.parameter("show").map(config::entriesOf).orElse(config.entries()).stream()
        .map(entry -> named(entry.seed(), faultOf(entry).map(Fault::fields).orElse(Map.of())));
  }

  private Optional<Fault> faultOf(Entry entry) {
    return controls.library().fault(entry.seed(), entry.edges(), entry.rule(), store.placement());
  }

  static String notAPath(String name) {
    if (name.contains("/") || name.contains("\\")) {
      throw new BadInputException(Text.quote(name) + " is a path; give the name of a seed");
    }
    return name;
  }
}
