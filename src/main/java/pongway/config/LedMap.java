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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.life.Size;

/** Reads WLED's ledmap.json, which gives each ball's pixel, row by row from the top left. */
final class LedMap {
  private static final int MAX_PIXEL = 99_999;

  private final Path file;
  private final Size size;
  private final JsonParser json;
  private final List<Integer> pixels = new ArrayList<>();

  private LedMap(Path file, Size size, JsonParser json) {
    this.file = file;
    this.size = size;
    this.json = json;
  }

  /** Throws BadInputException, with the position of the fault. */
  static List<Integer> parse(Path file, String text, Size size) {
    Text.requirePlain(file, text);
    JsonFactory lenient =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();
    try (JsonParser json = lenient.createParser(text)) {
      return new LedMap(file, size, json).read();
    } catch (IOException e) {
      JsonLocation at = e instanceof JsonProcessingException fault ? fault.getLocation() : null;
      throw new BadInputException(
          file,
          at == null ? 1 : at.getLineNr(),
          "this is not JSON"
              + (at == null ? "" : " at column " + at.getColumnNr())
              + "; write {\"map\": [0, 1, 2]} with straight quotation marks, and commas between the"
              + " numbers");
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
          "there are no pixels here; write {\"map\": [0, 1, 2]}, with a number for each ball");
    } else if (json.nextToken() != null) {
      throw error("this follows the end of the map; keep one map to a file");
    }
    return List.copyOf(pixels);
  }

  private void requireSide(String name, int side) throws IOException {
    if (!json.getText().equals(String.valueOf(side))) {
      throw error(
          "the map's "
              + name
              + " is "
              + Text.quote(json.getText())
              + ", but the board is "
              + size
              + "; correct it, or board."
              + name);
    }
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
            position(ball)
                + " is "
                + Text.quote(json.getText())
                + "; it must be a pixel from 0 to "
                + MAX_PIXEL
                + ", or -1 for none");
      }
      int pixel = Integer.parseInt(json.getText());
      Integer earlier = pixel < 0 ? null : ballOfPixel.put(pixel, ball);
      if (earlier != null) {
        throw error(
            "pixel "
                + pixel
                + " is used twice, by "
                + position(earlier)
                + " and "
                + position(ball)
                + "; give each ball its own, or -1");
      }
      pixels.add(pixel);
    }
    if (pixels.size() != size.cells()) {
      throw error(
          "the map has "
              + pixels.size()
              + " entries, but a board of "
              + size
              + " has "
              + size.cells()
              + " balls; give each one an entry, with -1 where there is no pixel");
    }
  }

  private String position(int ball) {
    return "map["
        + ball
        + "] (row "
        + (ball / size.width() + 1)
        + ", column "
        + (ball % size.width() + 1)
        + ")";
  }

  private BadInputException error(String message) {
    return new BadInputException(file, json.currentTokenLocation().getLineNr(), message);
  }
}
