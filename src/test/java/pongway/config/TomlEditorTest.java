package pongway.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pongway.Fixtures;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;

class TomlEditorTest {
  @TempDir Path folder;

  private ConfigFile file(String toml) {
    return ConfigFile.find(Fixtures.write(folder.resolve("pongway.toml"), toml));
  }

  static Stream<String> layouts() {
    return Stream.of(
        """
        #1
        [[show.playlist]] #2
        #3
        seed = 'a' #4

        #5

        look = 'ruby' #6
        #7
        [[show.playlist]]
        seed = 'b' #8

        #9

        [fade]
        mode = 'off'
        """,
        """
        [show] #1
        on = true
        #2
        [show.stay] #3
        #4
        seed = 'a' #5

        #6

        look = 'ruby' #7
        #8\
        """,
        """
        #1
        show.stay.seed = 'a' #2
        fade.mode = 'off' #3
        #4
        show.stay.look = 'ruby' #5
        """,
        """
        [show]\r
        #1\r
        stay.seed = 'a' #2\r
        stay.look = 'ruby' #3\r
        looks = [ #4\r
          'ruby', #5\r
          #6\r
        ] #7\r
        """,
        """
        [show]
        playlist = [ #1
          #2
          'a', #3
          {seed = 'b', look = 'ruby'}, #4
          "c#", #5
          #6
        ] #7
        stay = {seed = 'a'} #8
        """,
        """
        show = {playlist = ['a', #1
        'b'], stay = 'a'} #2
        light.white_balance = [1, #3
        2, 3] #4
        """);
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void anyChangesAreReadBackAndKeepEveryCommentOnce(String toml) throws IOException {
    Random random = new Random(1);
    List<Object> cues =
        List.of(
            "a",
            "b",
            Map.of("seed", "b"),
            Map.of("seed", "a", "look", "ruby"),
            Map.of("seed", "a", "fade", "off"),
            Map.of("seed", "b", "look", "ruby"));
    Supplier<Object> cue = () -> cues.get(random.nextInt(cues.size()));
    for (int round = 0; round < 15; round++) {
      ConfigFile file = file(toml);
      for (int step = 0; step < 3; step++) {
        Map.Entry<Key, Object> change =
            List.<Map.Entry<Key, Object>>of(
                    Map.entry(Key.SHOW_STAY, cue.get()),
                    Map.entry(
                        Key.SHOW_PLAYLIST, Stream.generate(cue).limit(random.nextInt(4)).toList()),
                    Map.entry(Key.SHOW_PLAYLIST, Stream.generate(cue).limit(2).toList()),
                    Map.entry(Key.SHOW_LOOKS, List.of("ember")),
                    Map.entry(Key.LIGHT_WHITE_BALANCE, List.of(3, 2, 1)))
                .get(random.nextInt(5));
        Map<Key, Object> changes =
            Collections.singletonMap(
                change.getKey(), random.nextInt(4) == 0 ? null : change.getValue());
        Config wanted = file.read(Map.of()).with(changes);
        String before = Files.readString(file.path());
        assertThatCode(() -> file.update(Edit.of(changes)))
            .as("%s in%n%s", changes, before)
            .doesNotThrowAnyException();
        String after = Files.readString(file.path());
        assertThat(file.read(Map.of()).written()).as(after).isEqualTo(wanted.written());
        assertThat(comments(after)).as("%s in%n%s", changes, before).isEqualTo(comments(toml));
      }
    }
  }

  private static List<String> comments(String toml) {
    return Pattern.compile("# ?(\\d)")
        .matcher(toml)
        .results()
        .map(found -> found.group(1))
        .sorted()
        .toList();
  }

  @Test
  void aCueWrittenAsATableIsEditedWhereItStands() throws IOException {
    String toml =
        "[[show.playlist]]\n# for the hall\nseed = \"a\"  # first\nlook = \"ruby\" # red\n";
    ConfigFile file = file(toml);
    file.update(Edit.typed("show.playlist", "{seed = 'a', look = 'ember'}"));
    assertThat(file.path()).hasContent(toml.replace("ruby", "ember"));
  }

  @Test
  void aCueWrittenAsATableTakesItsCommentsAlong() throws IOException {
    ConfigFile file =
        file("[[show.playlist]]\nseed = 'a' # first\n\n[[show.playlist]]\nseed = 'b' # second\n");
    file.update(Edit.typed("show.playlist", "{seed = 'b'}, {seed = 'a'}"));
    assertThat(file.path()).content().containsPattern("(?s)b. +# second.*a. +# first");
  }

  @Test
  void theCommentsOfAWhiteBalanceStayWithTheirColours() throws IOException {
    ConfigFile file =
        file("light.white_balance = [\n  100, # red\n  90, # green\n  70, # blue\n]\n");
    file.update(Edit.typed("light.white_balance", "90, 70, 100"));
    assertThat(file.path()).content().contains("90, # red", "70, # green", "100, # blue");
  }

  @Test
  void aKeyInALookIsSetAndUnsetWhateverCapitalsItsNameHas() throws IOException {
    ConfigFile file = file("[looks.Mine]\nalive = 'red' # warm\ndead = 'navy'\n");
    file.update(Edit.typed("looks.mine.dead", "black"));
    file.update(Edit.typed("looks.mine.alive", ""));
    assertThat(file.path())
        .content()
        .contains("# warm", "#000000")
        .doesNotContain("alive", "mine", "navy");
  }

  @Test
  void aLookIsRemovedWholeUnlessItIsInUse() throws IOException {
    ConfigFile file = file("show.looks = ['mine']\n[looks.Mine]\nalive = 'red' # warm\n");
    Edit removal = Edit.typed("looks.mine", "");
    assertThatCode(() -> file.update(removal)).hasMessageContaining("no look \"mine\"");
    file.update(Edit.typed("show.looks", ""));
    file.update(removal);
    assertThat(file.read(Map.of()).lookNames()).doesNotContain("mine");
    assertThat(file.path()).content().contains("# warm");
  }

  @Test
  void aNewKeyGoesIntoTheLookThatHasItsNameInOtherCapitals() throws IOException {
    ConfigFile file = file("[looks.Mine]\nalive = 'red'\n");
    file.update(Edit.typed("looks.mine.dead", "navy"));
    assertThat(file.path()).content().contains("dead").doesNotContain("mine");
  }

  @Test
  void unsettingTheLastKeyLeavesNoEmptyFile() throws IOException {
    ConfigFile file = file("fade.mode = 'off'\n");
    file.update(Edit.typed("fade.mode", ""));
    assertThat(file.path()).content().isNotBlank().doesNotContain("mode");
  }
}
