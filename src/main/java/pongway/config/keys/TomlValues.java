package pongway.config.keys;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;
import pongway.io.BadInputException;
import pongway.io.Text;

/** Converts between the TOML library's arrays and tables and Java's lists and maps. */
public final class TomlValues {
  /** The longest text that is given to the parser, which needs a thousand times that in memory. */
  public static final int MAX_CHARACTERS = 64 << 10;

  private TomlValues() {}

  public static Object fromToml(Object value) {
    if (value instanceof TomlArray array) {
      return array.toList().stream().map(TomlValues::fromToml).toList();
    } else if (value instanceof TomlTable table) {
      Map<String, Object> map = new LinkedHashMap<>();
      table.entrySet().forEach(entry -> map.put(entry.getKey(), fromToml(entry.getValue())));
      return map;
    }
    return value;
  }

  /** A value as it is typed on the command line. Throws BadInputException. */
  static Object parse(String typed) {
    TomlParseResult toml = typed.length() > MAX_CHARACTERS ? null : Toml.parse("value = " + typed);
    if (toml == null || toml.hasErrors() || toml.size() != 1) {
      String example = "[\"glider\", {seed = \"tumbler\", look = \"ember\"}]";
      throw new BadInputException(
          Text.quote(typed) + " is not TOML; write it as in the file: " + example);
    }
    return fromToml(requireNonNull(toml.get("value")));
  }

  /** Makes lists and tables inline, so that a cue is written on one line. */
  public static Object toToml(Object value) {
    if (value instanceof Map<?, ?> map) {
      MutableTomlTable table = MutableTomlTable.createInline();
      map.forEach((key, each) -> table.set(key.toString(), each));
      return table;
    } else if (value instanceof List<?> list) {
      MutableTomlArray array = MutableTomlArray.createInline();
      list.forEach(each -> array.add(toToml(each)));
      return array;
    }
    return value;
  }
}
