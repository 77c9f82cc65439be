package pongway.control.web;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pongway.config.keys.Type;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.show.animation.Touch;

/** Reads the body of the touch command, such as {"cells": [[3, 4]], "color": "red"}. */
final class TouchReader {
  private static final int MAX_CELLS = 256;
  private static final Set<String> FIELDS = Set.of("cells", "alive", "color");

  private TouchReader() {}

  /** Throws BadInputException. Whether the cells are on the wall is for the wall to say. */
  static Touch read(Map<String, @Nullable Object> body) {
    for (String field : body.keySet()) {
      if (!FIELDS.contains(field)) {
        throw new BadInputException(
            "touch has no field " + Text.quote(field) + "; use cells, alive or color");
      }
    }
    if (!(body.get("cells") instanceof List<?> cells)
        || cells.isEmpty()
        || cells.size() > MAX_CELLS) {
      throw new BadInputException(
          "touch needs \"cells\": a list of 1 to " + MAX_CELLS + " positions, such as [[3, 4]]");
    }
    if (!(Objects.requireNonNullElse(body.get("alive"), true) instanceof Boolean alive)) {
      throw new BadInputException("alive must be true or false");
    }
    Object colour = body.get("color");
    return new Touch(
        cells.stream().map(TouchReader::cell).toList(),
        alive,
        colour == null ? null : Type.colourOf("color", colour));
  }

  private static Touch.Cell cell(@Nullable Object position) {
    if (position instanceof List<?> pair
        && pair.size() == 2
        && pair.get(0) instanceof Number x
        && pair.get(1) instanceof Number y
        && isInt(x)
        && isInt(y)) {
      return new Touch.Cell(x.intValue(), y.intValue());
    }
    throw new BadInputException(
        "a cell can't be "
            + Text.quote(String.valueOf(position))
            + "; it must be two whole numbers, [x, y], counted from 0 at the wall's top left");
  }

  private static boolean isInt(Number number) {
    return number.doubleValue() == number.intValue();
  }
}
