package pongway.seed.format;

import java.nio.file.Path;
import java.util.Optional;
import pongway.io.BadInputException;
import pongway.io.Text;
import pongway.seed.Drawing;
import pongway.seed.format.array.ArrayReader;
import pongway.seed.format.text.Source;

/** Reads a seed. Its content tells its format, since extensions in the wild can't be trusted. */
public final class Readers {
  private Readers() {}

  /** Throws BadInputException. */
  public static Drawing read(Path file) {
    return parse(file, Text.read(file));
  }

  /** Reads text in any format. Throws BadInputException, and nothing else, if it is none. */
  public static Drawing parse(Object origin, String text) {
    return parse(clean(origin, text));
  }

  /** The same, for a text that has been through {@link #clean}. */
  public static Drawing parse(Source source) {
    OtherForms.refuseOtherPrograms(source);
    OtherForms.refuseSheetErrors(source);
    try {
      // A picture whose rows all start with # looks like nothing but comments.
      Optional<Drawing> drawing = source.hasContent() ? read(source) : PictureReader.read(source);
      return drawing.orElseThrow(() -> OtherForms.unknown(source));
    } catch (BadInputException e) {
      throw OtherForms.explain(source).orElse(e);
    }
  }

  /** Evens out line ends, and what pasting from a web page, a sheet or a DOS disk leaves behind. */
  public static Source clean(Object origin, String text) {
    OtherForms.refuseImage(origin, text);
    Text.requirePlain(origin, text);
    String even =
        text.replaceAll("(?<!\\r)\\r++\\n|\\r", "\n")
            .replace('\u00a0', ' ')
            .replaceAll("[\\ufeff\\u200b\\x1a]", "");
    return SheetMargins.clear(new Source(origin, even));
  }

  /** Some texts fit two formats, and then the earlier one wins. */
  private static Optional<Drawing> read(Source source) {
    boolean bareRle = RleReader.isBare(source);
    boolean mayBeArray = !bareRle && !LifeReader.prefersPositions(source);
    return LifeReader.readIfDeclared(source)
        .or(() -> RleReader.header(source).map(header -> new RleReader(source).read()))
        .or(() -> ApgcodeReader.read(source))
        .or(() -> mayBeArray ? SheetReader.read(source) : Optional.empty())
        .or(() -> mayBeArray ? new ArrayReader(source).read() : Optional.empty())
        .or(() -> LifeReader.readUndeclared(source))
        .or(() -> PictureReader.read(source))
        .or(() -> bareRle ? Optional.of(new RleReader(source).read()) : Optional.empty());
  }
}
