package pongway.control;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;

/** JSON text to and from maps and lists. */
public final class Json {
  private static final JSON JR =
      JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES).without(JSON.Feature.USE_DEFERRED_MAPS);

  /**
   * The largest request holds the states of 256x256 cells, which are 66,000 tokens. With no limit,
   * a few megabytes of empty objects would fill the heap.
   */
  private static final int MAX_TOKENS = 200_000;

  private static final int MAX_DEPTH = 8;

  private static final StreamReadConstraints LIMITS =
      StreamReadConstraints.builder()
          .maxTokenCount(MAX_TOKENS)
          .maxNestingDepth(MAX_DEPTH)
          .maxStringLength(Text.MAX_BYTES)
          .build();

  /** A string that is longer than any seed. */
  public static final class TextTooLongException extends RuntimeException {
    public TextTooLongException() {
      super("the text is over the limit of 1 MB; shorten it");
    }
  }

  private Json() {}

  public static String write(Object value) {
    return Uncheck.get(() -> JR.asString(value));
  }

  /** Reads one object. Throws BadInputException or, only for over 1 MB, TextTooLongException. */
  public static Map<String, @Nullable Object> readObject(byte[] text) {
    try (JsonParser parser =
        JsonFactory.builder().streamReadConstraints(LIMITS).build().createParser(text)) {
      return readObject(parser);
    } catch (IOException e) {
      throw new BadInputException("the body must be JSON in UTF-8");
    }
  }

  private static Map<String, @Nullable Object> readObject(JsonParser parser) throws IOException {
    try {
      Map<String, @Nullable Object> object =
          parser.nextToken() == JsonToken.START_OBJECT ? JR.mapFrom(parser) : null;
      if (object == null || parser.nextToken() != null) {
        throw new BadInputException("the body must be one JSON object");
      }
      return object;
    } catch (StreamConstraintsException e) {
      throw overLimit(parser);
    } catch (JacksonException e) {
      JsonLocation at = parser.currentLocation();
      throw new BadInputException(
          ("the JSON has a mistake near line %d, column %d; check its quotation marks, commas and"
                  + " brackets, and that no field comes twice")
              .formatted(at.getLineNr(), at.getColumnNr()));
    }
  }

  /** Jackson's exception doesn't say which limit it was, except in its own words. */
  private static RuntimeException overLimit(JsonParser parser) {
    if (parser.currentTokenCount() > MAX_TOKENS) {
      return new BadInputException(
          "the JSON has over " + MAX_TOKENS + " names, values and brackets; send less at a time");
    } else if (parser.getParsingContext().getNestingDepth() > MAX_DEPTH) {
      return new BadInputException("the JSON's brackets are over " + MAX_DEPTH + " levels deep");
    } else if (parser.hasToken(JsonToken.VALUE_STRING)
        && parser.currentLocation().getByteOffset() > Text.MAX_BYTES) {
      return new TextTooLongException();
    }
    return new BadInputException("a number or a field's name in the JSON is far too long");
  }
}
