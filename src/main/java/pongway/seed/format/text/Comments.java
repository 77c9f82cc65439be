package pongway.seed.format.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pongway.io.Text;
import pongway.seed.Drawing;

/** What the comments at the top of a seed say about it. */
public final class Comments {
  private static final Pattern PROSE = Pattern.compile("\\s*(?:#(?!CXRLE)[CcDNO]|# |!|//)\\s*(.+)");
  private static final Pattern TITLE =
      Pattern.compile("\\s*+(?:#N\\s|(?:!|//|#[CcD])\\s*+(?i:name)\\s*+:)\\s*+(.+)");
  private static final Pattern AUTHOR =
      Pattern.compile("\\s*+(?:#O\\s|(?:!|//|#[CcD])\\s*+(?i:author)\\s*+:)\\s*+(.+)");
  private static final Pattern BLANK = Pattern.compile("[ #]*");
  private static final Pattern OPENING_BLOCK = Pattern.compile("(?s)\\s*+/\\*(.{0,2000}?)\\*/");
  private static final int DESCRIPTION_LINES = 4;
  private static final int MAX_CHARACTERS = 300;

  private Comments() {}

  public static Drawing.About about(Source source) {
    return new Drawing.About(
        shortened(opening(source, TITLE).limit(1)),
        shortened(opening(source, AUTHOR).limit(1)),
        shortened(prose(source).limit(DESCRIPTION_LINES)));
  }

  /** Each line of the comments, without its marker. Settings are left out. */
  public static Stream<String> prose(Source source) {
    Matcher block = OPENING_BLOCK.matcher(source.text());
    Stream<String> prose =
        block.lookingAt()
            ? block.group(1).lines().map(line -> line.replaceFirst("^[\\s*]+", "").strip())
            : opening(source, PROSE);
    return prose.filter(
        BLANK.asMatchPredicate().or(SettingsReader.SETTING.asMatchPredicate()).negate());
  }

  /** The pattern's first group, from each comment that matches it. */
  private static Stream<String> opening(Source source, Pattern comment) {
    return source
        .opening()
        .map(line -> comment.matcher(line.text()))
        .filter(Matcher::matches)
        .map(line -> line.group(1));
  }

  private static String shortened(Stream<String> lines) {
    String text = lines.collect(Collectors.joining(" ")).replace('\t', ' ');
    return Text.printable(text.substring(0, Math.min(text.length(), MAX_CHARACTERS)));
  }
}
