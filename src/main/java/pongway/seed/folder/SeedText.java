package pongway.seed.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.folder.RefusedException.Reason;

/**
 * A seed's file, for editing.
 *
 * @param tag names this version of the file, as an HTTP ETag does
 * @param lossy true if the file is not UTF-8, so that saving the text would change other bytes too
 */
public record SeedText(String text, String tag, boolean lossy) {
  private static final int BYTE_ORDER_MARK_BYTES = 3;

  /** The tags that a seed must have one of, and those it must not have. "*" fits any version. */
  public record Expected(Optional<String> oneOf, Optional<String> noneOf) {
    /**
     * Refuses a change by someone who has not seen the file as it is now, or that it is missing.
     */
    void check(String name, @Nullable Path file) {
      if (noneOf.filter(tags -> fits(tags, file)).isPresent()) {
        throw new RefusedException(Reason.CHANGED, "there is already a seed " + Text.quote(name));
      } else if (oneOf.filter(tags -> !fits(tags, file)).isPresent()) {
        throw new RefusedException(
            Reason.CHANGED, Text.quote(name) + " has changed since it was read; read it again");
      }
    }

    private static boolean fits(String tags, @Nullable Path file) {
      return file != null
          && Files.isRegularFile(file)
          && (tags.strip().equals("*") || tags.contains(tagOf(bytes(file))));
    }
  }

  static SeedText read(Path file) {
    // The bytes come first: after an edit in between, the tag is stale and a save is refused.
    byte[] bytes = bytes(file);
    boolean isUtf8 = Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8));
    return new SeedText(Text.read(file), tagOf(bytes), !isUtf8);
  }

  static String tagOf(byte[] bytes) {
    return "\"" + UUID.nameUUIDFromBytes(bytes) + "\"";
  }

  private static byte[] bytes(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(Text.MAX_BYTES + BYTE_ORDER_MARK_BYTES + 1);
    } catch (IOException e) {
      throw new BadInputException(file, "can't be read: " + Text.reason(e));
    }
  }
}
