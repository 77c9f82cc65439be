package pongway.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reading the owner's text, and quoting it back. */
public final class Text {
  /** The most that any seed, config or request may hold. */
  public static final int MAX_BYTES = 1 << 20;

  private static final int QUOTED_CHARACTERS = 60;
  private static final byte[] BOM = "\uFEFF".getBytes(UTF_8);
  private static final int BAD_BYTE = 0xDC00;
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Z}&&[^ ]]");

  private Text() {}

  /** Reads a file as UTF-8, without its BOM. */
  public static String read(Path file) {
    return new String(readBytes(file), UTF_8);
  }

  /**
   * As {@link #read}, for a file that will be written back with {@link #bytes}. Each byte that is
   * not UTF-8 becomes half of a surrogate pair, which no real text holds: 0xFC becomes U+DCFC.
   */
  public static String readExactly(Path file) {
    ByteBuffer bytes = ByteBuffer.wrap(readBytes(file));
    CharBuffer text = CharBuffer.allocate(bytes.remaining());
    CharsetDecoder decoder = UTF_8.newDecoder();
    while (decoder.decode(bytes, text, true).isError()) {
      text.put((char) (BAD_BYTE | Byte.toUnsignedInt(bytes.get())));
    }
    return text.flip().toString();
  }

  /** A text as UTF-8, with any bad bytes as {@link #readExactly} found them. */
  public static byte[] bytes(String text) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (int letter : text.codePoints().toArray()) {
      if (isBadByte(letter)) {
        out.write(letter);
      } else {
        out.writeBytes(Character.toString(letter).getBytes(UTF_8));
      }
    }
    return out.toByteArray();
  }

  /** Whether {@link #readExactly} found a byte here that is not UTF-8. */
  public static boolean hasBadByte(String text) {
    return text.codePoints().anyMatch(Text::isBadByte);
  }

  private static boolean isBadByte(int letter) {
    return (letter & ~0xFF) == BAD_BYTE;
  }

  /** A file's bytes, with any BOM. Reading stops just after the limit of 1 MB. */
  public static byte[] rawBytes(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(BOM.length + MAX_BYTES + 1);
    } catch (IOException e) {
      throw new BadInputException(file, "can't be read: " + reason(e));
    }
  }

  private static byte[] readBytes(Path file) {
    byte[] bytes = rawBytes(file);
    if (Arrays.equals(Arrays.copyOf(bytes, BOM.length), BOM)) {
      bytes = Arrays.copyOfRange(bytes, BOM.length, bytes.length);
    }
    if (bytes.length > MAX_BYTES) {
      throw new BadInputException(file, "larger than the limit of 1 MB");
    }
    return bytes;
  }

  /** As {@link #read}, but refuses a pipe or a device, whose reading might never end. */
  public static String readOrdinary(Path file) {
    return read(requireOrdinary(file));
  }

  /** Returns the file, unless it is a pipe, a device or a folder. */
  public static Path requireOrdinary(Path file) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new BadInputException(file, "this is not an ordinary file; put the real one back");
    }
    return file;
  }

  /** Refuses what no text editor writes, such as an image. */
  public static void requirePlain(Object origin, String text) {
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(
          origin, 1, "this is not plain text (is it UTF-16?); save it as UTF-8 text");
    }
  }

  /** Disarms characters that a terminal or a log would obey instead of showing. */
  public static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]", "?");
  }

  /** The line end for lines that are added to a text: Windows's if the text has one. */
  public static String lineEnd(String text) {
    return text.contains("\r\n") ? "\r\n" : "\n";
  }

  /** The start of a refused text in quotation marks, and any fault in it that can't be seen. */
  public static String quote(String text) {
    String start =
        text.length() > QUOTED_CHARACTERS ? text.substring(0, QUOTED_CHARACTERS) + "..." : text;
    return '"' + start + '"' + invisibleIn(text).map(" (which holds %s)"::formatted).orElse("");
  }

  /** Names the first character that looks like a space, or like nothing at all. */
  public static Optional<String> invisibleIn(String text) {
    return INVISIBLE
        .matcher(text)
        .results()
        .map(found -> Character.getName(found.group().codePointAt(0)).toLowerCase(Locale.ROOT))
        .map("an invisible %s: delete it, or type the text again"::formatted)
        .findFirst();
  }

  /** An enum constant as the owner writes it: HALF_GENERATION is half-generation. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Why an operation failed, in a few words. */
  public static String reason(Throwable failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      return "permission denied; see who may use it with ls -l";
    }
    String said = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
    return printable(requireNonNullElse(said, failure.getClass().getSimpleName()));
  }
}
