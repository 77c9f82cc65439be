package pongway.control;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;

/** JSON text to and from maps and lists. */
public final class Json {
  private static final JSON JR =
      JSON.std.with(JSON.Feature.WRITE_NULL_PROPERTIES).without(JSON.Feature.USE_DEFERRED_MAPS);

  /** More than any request needs. A megabyte of empty objects would fill a small heap. */
  private static final int MAX_TOKENS = 20_000;

  private Json() {}

  public static String write(Object value) {
    try {
      return JR.asString(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads one object. Throws BadInputException. */
  public static Map<String, @Nullable Object> readObject(byte[] text) {
    JsonFactory limited =
        JsonFactory.builder()
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxTokenCount(MAX_TOKENS)
                    .maxNestingDepth(8)
                    .build())
            .build();
    try (JsonParser parser = limited.createParser(text)) {
      Map<String, @Nullable Object> object =
          parser.nextToken() == JsonToken.START_OBJECT ? JR.mapFrom(parser) : null;
      if (object == null || parser.nextToken() != null) {
        throw new BadInputException("the body must be one JSON object");
      }
      return object;
    } catch (IOException e) {
      throw new BadInputException(
          "the body is not a small JSON object: "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
  }
}
