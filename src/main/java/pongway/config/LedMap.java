package pongway.config;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Size;

/** Reads WLED's ledmap.json, which gives each ball's pixel, row by row from the top left. */
final class LedMap {
  private static final String RESIZE =
      "To resize the board, first unset the map: pongway config set wiring.map ''";

  private static final String GAPS_FILE =
      "this looks like WLED's 2d-gaps.json, which marks the gaps but not the order of the"
          + " pixels. Write a ledmap.json instead: {\"map\":[0, 1, -1, 2]}, with each ball's"
          + " pixel number in place of a 1, and -1 in place of a 0 or -1";

  private final Path file;
  private final Size size;
  private final JsonParser json;
  private final List<Integer> pixels = new ArrayList<>();
  private final Set<String> sidesGiven = new HashSet<>();
  private int lastLineOfMap;

  private LedMap(Path file, Size size, JsonParser json) {
    this.file = file;
    this.size = size;
    this.json = json;
  }

  /** Throws BadInputException, with the position of the fault. */
  static List<Integer> parse(Path file, String text, Size size) {
    Text.requirePlain(file, text);
    if (text.matches("\\s*\\[(\\s*+(-1|0|1)\\b\\s*+,?)++\\s*]\\s*")) {
      throw new BadInputException(file, 1, GAPS_FILE);
    }
    JsonFactory lenient =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();
    try (JsonParser json = lenient.createParser(text)) {
      return new LedMap(file, size, json).read();
    } catch (IOException e) {
      JsonLocation at = e instanceof JsonProcessingException fault ? fault.getLocation() : null;
      String problem = "this is not JSON" + (at == null ? "" : " at column " + at.getColumnNr());
      String advice = "; write {\"map\":[0, 1, 2]} with straight quotation marks, and commas";
      throw new BadInputException(file, at == null ? 1 : at.getLineNr(), problem + advice);
    }
  }

  private List<Integer> read() throws IOException {
    if (json.nextToken() == JsonToken.START_OBJECT) {
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        json.nextToken();
        switch (name) {
          case "width" -> requireSide(name, size.width());
          case "height" -> requireSide(name, size.height());
          case "map" -> readPixels();
          default -> json.skipChildren();
        }
      }
    }
    if (pixels.stream().allMatch(pixel -> pixel < 0)) {
      throw error(
          "there are no pixels here; write {\"map\":[0, 1, 2]}, with a number for each ball");
    } else if (json.nextToken() != null) {
      throw error("this follows the end of the map; keep one map to a file");
    }
    fillBoard();
    return List.copyOf(pixels);
  }

  /**
   * Balls after the end of a short map get no pixel. WLED gives ball n pixel n, but it has a
   * setting for the chain's length. Here that would lengthen the chain, or use a pixel twice.
   */
  private void fillBoard() {
    int missing = size.cells() - pixels.size();
    if (missing < 0 || (missing > 0 && sidesGiven.size() < 2)) {
      String problem =
          "the map has %s entries, but a board of %s has %s balls; give each one an entry, "
              .formatted(pixels.size(), size, size.cells());
      String remedy =
          missing < 0
              ? "and no more"
              : "with -1 where there is no pixel, or add \"width\": %s and \"height\": %s to leave the rest dark"
                  .formatted(size.width(), size.height());
      throw new BadInputException(file, lastLineOfMap, problem + remedy + ". " + RESIZE);
    }
    pixels.addAll(Collections.nCopies(missing, -1));
  }

  private void requireSide(String name, int side) throws IOException {
    if (!json.getText().equals(String.valueOf(side))) {
      throw error(
          "the map's %s is %s, but the board is %s; correct it, or board.%s. %s",
          name, Text.quote(json.getText()), size, name, RESIZE);
    }
    sidesGiven.add(name);
  }

  private void readPixels() throws IOException {
    if (!json.isExpectedStartArrayToken() || !pixels.isEmpty()) {
      throw error("\"map\" must be one list of numbers, in square brackets");
    }
    Map<Integer, Integer> ballOfPixel = new HashMap<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      int ball = pixels.size();
      if (!json.getText().matches("-1|\\d{1,5}")) {
        throw error(
            "%s is %s; it must be a pixel from 0 to 99999, or -1 for none",
            position(ball), Text.quote(json.getText()));
      }
      int pixel = Integer.parseInt(json.getText());
      Integer earlier = pixel < 0 ? null : ballOfPixel.put(pixel, ball);
      if (earlier != null) {
        throw error(
            "pixel %s is used twice, by %s and %s; give each ball its own, or -1",
            pixel, position(earlier), position(ball));
      }
      pixels.add(pixel);
    }
    lastLineOfMap = json.currentTokenLocation().getLineNr();
  }

  private String position(int ball) {
    return "map[%s] (row %s, column %s)"
        .formatted(ball, ball / size.width() + 1, ball % size.width() + 1);
  }

  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
  private BadInputException error(String message, Object... values) {
    return new BadInputException(
        file, json.currentTokenLocation().getLineNr(), message.formatted(values));
  }
}
