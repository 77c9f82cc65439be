package pongway.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pongway.config.keys.Key;

/** Finds passwords where an owner may have left them, to keep them from other people. */
public final class Passwords {
  private static final String GAP = "(left out)";

  /** A line of TOML up to its comment, and the comment. */
  private static final Pattern COMMENTED_LINE =
      Pattern.compile(
          "(?m)^((?:[^#\"'\\r\\n]|\"(?:[^\"\\\\\\r\\n]|\\\\.)*+\"|'[^'\\r\\n]*+')*+)(#[^\\r\\n]*)");

  /** Whatever follows "password =" or "password:", other than the shipped config's example. */
  private static final Pattern MENTION =
      Pattern.compile("(?im)(password[\"']?\\h*+[=:]\\h*+)(?!\"choose one\"$)[^\\r\\n]+");

  /** The me:secret of mqtt://me:secret@broker, but no part of http://host:80/@me. */
  private static final Pattern LOGIN_IN_URL =
      Pattern.compile("(?<=://)[^\\s:/]*(?::(?!\\d+/)\\S*)?(?=@)");

  /** A line that sets a password, and is not a comment in a config or in a seed. */
  private static final Pattern SETTING = Pattern.compile("(?im)^[^#!/\\r\\n]*password[\"']?\\h*=");

  private final List<String> known;

  /** Takes every version of the settings that may hold a password. */
  public Passwords(Config... versions) {
    known =
        Stream.of(versions)
            .flatMap(config -> keys().flatMap(key -> config.text(key).stream()))
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
  }

  public static Stream<Key> keys() {
    return Stream.of(Key.values()).filter(Key::isSecret);
  }

  /** Whether a config's text holds a password, as a value or in a comment. */
  static boolean areInConfig(byte[] content) {
    String toml = new String(content, ISO_8859_1);
    return Stream.of(SETTING, MENTION, LOGIN_IN_URL).anyMatch(sign -> sign.matcher(toml).find());
  }

  /** A config's text with no password in any comment. */
  public String removeFromComments(String toml) {
    return COMMENTED_LINE
        .matcher(toml)
        .replaceAll(line -> Matcher.quoteReplacement(clean(line.group(1), line.group(2))));
  }

  private String clean(String setting, String comment) {
    if (MENTION.matcher(setting).find() || SETTING.matcher(setting).find()) {
      // A comment beside a password is often the one before it.
      return setting;
    }
    String text = MENTION.matcher(comment.substring(1)).replaceAll("$1" + GAP);
    text = LOGIN_IN_URL.matcher(text).replaceAll(GAP);
    for (String password : known) {
      String quoted = Pattern.quote(password);
      text = text.replaceAll(isUnusual(password) ? quoted : "(?<!\\w)" + quoted + "(?!\\w)", GAP);
    }
    return setting + "#" + text;
  }

  /** Whether a file sets a password, or has one of ours in it. */
  public boolean areIn(byte[] content) {
    String bytes = new String(content, ISO_8859_1);
    return SETTING.matcher(bytes).find()
        || known.stream()
            .filter(Passwords::isUnusual)
            .anyMatch(password -> bytes.contains(new String(password.getBytes(UTF_8), ISO_8859_1)));
  }

  /** False for a password such as "glider" or "1234", which a seed may hold by chance. */
  private static boolean isUnusual(String password) {
    return password.length() >= 12 || (password.length() >= 6 && !password.matches("\\p{L}+|\\d+"));
  }
}
