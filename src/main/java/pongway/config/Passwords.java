package pongway.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds passwords where an owner may have left them, so that a backup can leave them out. */
final class Passwords {
  private static final String GAP = "(left out)";

  /** A line of TOML up to its comment, and the comment. */
  private static final Pattern COMMENTED_LINE =
      Pattern.compile(
          "(?m)^((?:[^#\"'\\r\\n]|\"(?:[^\"\\\\\\r\\n]|\\\\.)*+\"|'[^'\\r\\n]*+')*+)(#.*)");

  /** Whatever follows the word "password", other than the example in the shipped config. */
  private static final Pattern MENTION =
      Pattern.compile(
          "(?i)((?<![a-z])(?:pas+w(?:or)?d|passphrase|pwd?|pass(?=\\s*[=:]))(?![a-z])[\"']?["
              + " =:]*+)(?!\"choose one\"$)(?![.,]?\\s*$).+");

  private static final Pattern LOGIN_IN_URL = Pattern.compile("(://[^\\s:/]*:)\\S+@");
  private static final Pattern SETTING = Pattern.compile("(?i)password[\"']?\\s*=");

  private final List<String> known;

  /** Takes every version of the settings that may hold a password. */
  Passwords(Config... versions) {
    known =
        Stream.of(versions)
            .flatMap(config -> keys().flatMap(key -> config.text(key).stream()))
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
  }

  static Stream<Key> keys() {
    return Stream.of(Key.values()).filter(Key::isSecret);
  }

  /** A config's text with no password in any comment. */
  String removeFromComments(String toml) {
    return COMMENTED_LINE
        .matcher(toml)
        .replaceAll(line -> Matcher.quoteReplacement(clean(line.group(1), line.group(2))));
  }

  private String clean(String setting, String comment) {
    if (SETTING.matcher(setting).find()) {
      // A comment beside a password is often the one before it.
      return setting;
    }
    String text = MENTION.matcher(comment.substring(1)).replaceAll("$1" + GAP);
    text = LOGIN_IN_URL.matcher(text).replaceAll("$1" + GAP + "@");
    for (String password : known) {
      String quoted = Pattern.quote(password);
      text = text.replaceAll(isUnusual(password) ? quoted : "(?<!\\w)" + quoted + "(?!\\w)", GAP);
    }
    return setting + "#" + text;
  }

  /** Whether a file sets a password, as a copy of the config does, or has one of ours in it. */
  boolean areIn(byte[] content) {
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
