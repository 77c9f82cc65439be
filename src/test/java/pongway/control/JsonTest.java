package pongway.control;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import pongway.io.BadInputException;
import pongway.io.Text;

class JsonTest {
  private static Map<String, Object> read(String json) {
    return Json.readObject(json.replace('\'', '"').getBytes(UTF_8));
  }

  private static void expectRefusal(String json, String words) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(words);
  }

  @Test
  void anEditOfTheLongestPlaylistFits() {
    String cue =
        "{'seed':'a','look':'b','generations':1,'generation_ms':20,'fade':'off','edges':'dead',"
            + "'rule':'Life'}";
    String playlist = "{'show.playlist':" + nCopies(1000, cue) + "}";
    assertThat(read("{'set':" + playlist + ",'if':" + playlist + "}")).hasSize(2);
  }

  @Test
  void aTextMayBeAsLongAsASeed() {
    String longest = "a".repeat(Text.MAX_BYTES);
    assertThat(read("{'text':'" + longest + "'}")).containsValue(longest);
    assertThatThrownBy(() -> read("{'text':'" + longest + "a'}"))
        .isInstanceOf(Json.TextTooLongException.class);
    assertThatThrownBy(() -> read("{'text':'" + longest.repeat(3) + "'}"))
        .isInstanceOf(Json.TextTooLongException.class);
  }

  @Test
  void eachRefusalIsInOurOwnWords() {
    expectRefusal("{'a':" + nCopies(200_000, "''") + "}", "over 200000 names, values and brackets");
    expectRefusal("{'a':" + "[".repeat(8) + "]".repeat(8) + "}", "over 8 levels deep");
    expectRefusal("{'a':" + "1".repeat(2000) + "}", "far too long");
    expectRefusal("{'a':'b','" + "c".repeat(60_000) + "':1}", "far too long");
    expectRefusal("{'a':1,\n b}", "a mistake near line 2");
    expectRefusal("{'a':1,'a':2}", "no field comes twice");
    expectRefusal("{'a':", "a mistake near line 1");
    expectRefusal("[]", "one JSON object");
  }
}
