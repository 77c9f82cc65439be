package pongway.seed.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import pongway.io.Text;
import pongway.seed.folder.RefusedException.Reason;

/**
 * A seed's file, for editing.
 *
 * @param tag names this version of the file, as an HTTP ETag does
 * @param lossy true if the file is not UTF-8, so that saving the text would change other bytes too
 */
public record SeedText(String text, String tag, boolean lossy) {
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
          && (tags.strip().equals("*") || tags.contains(tagOf(Text.rawBytes(file))));
    }
  }

  static SeedText read(Path file) {
    // The bytes come first: after an edit in between, the tag is stale and a save is refused.
    byte[] bytes = Text.rawBytes(file);
    boolean isUtf8 = Arrays.equals(bytes, new String(bytes, UTF_8).getBytes(UTF_8));
    return new SeedText(Text.read(file), tagOf(bytes), !isUtf8);
  }

  static String tagOf(byte[] bytes) {
    return "\"" + UUID.nameUUIDFromBytes(bytes) + "\"";
  }
}
