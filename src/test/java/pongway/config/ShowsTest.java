package pongway.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static pongway.Fixtures.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pongway.Fixtures;
import pongway.config.keys.Cues;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.io.BadInputException;
import pongway.show.playlist.Entry;

class ShowsTest {
  private static final String PARTY =
      """
      [show]
      playlist = ['glider']
      [light]
      brightness = 20

      # For Fridays
      [shows.Party]
      playlist = ['soup']  # loud
      brightness = 60
      days = ['Fri', 'saturday']
      from = '18:00'
      to = '1:00'

      [shows.xmas]
      dates = '12-1 to 1-6'

      [shows.lesson]
      """;

  @TempDir Path folder;
  private ConfigStore store;

  private void start(String toml, String time) {
    store = store(folder, toml, () -> 0);
    store.useClock(() -> ZonedDateTime.parse(time + "Z"));
  }

  private Config saved() {
    store.save();
    assertThat(store.problem()).isEmpty();
    return ConfigFile.find(folder.resolve("pongway.toml")).read(Map.of());
  }

  @ParameterizedTest
  @CsvSource({
    "2030-06-07T17:59,",
    "2030-06-07T18:00, Party",
    "2030-06-07T00:30,",
    "2030-06-09T00:59, Party",
    "2030-06-09T01:00,",
    "2030-06-09T19:00,",
    "2030-11-30T12:00,",
    "2030-12-01T12:00, xmas",
    "2031-01-06T23:59, xmas",
    "2031-01-07T00:00,",
    "2030-12-06T20:00, Party"
  })
  void theFirstShowWhoseTimesHoldIsInForce(String time, String show) {
    start(PARTY, time);
    assertThat(store.inForce().show().orElse(null)).isEqualTo(show);
    assertThat(store.inForce().light().brightness()).isEqualTo("Party".equals(show) ? 60 : 20);
    assertThat(store.current().showNames()).containsExactly("Party", "xmas", "lesson");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "days = 'fri' | dates = 'Feb 29' | true",
        "days = 'fri' | days = 'sat' | false",
        "days = 'fri' | fade = 'off' | false",
        "days = 'fri', from = '22:00', to = '1:00' | days = 'sat' | true",
        "days = 'fri', from = '22:00', to = '0:00' | days = 'sat' | false",
        "from = '9:00', to = '12:00' | from = '12:00', to = '9:00' | false",
        "from = '9:00', to = '12:01' | from = '12:00', to = '9:00' | true",
        "dates = 'Feb 28', from = '22:00', to = '1:00' | dates = 'March' | true",
        "dates = 'Dec 1 to Jan 6' | dates = 'Jan 7 to Nov 30' | false"
      })
  void aShowIsOverlappedIfAnEarlierOneEverHoldsWithIt(String a, String b, boolean overlaps) {
    start("[shows]\na = {%s}\nb = {%s}".formatted(a, b), "2030-06-07T19:00");
    assertThat(store.current().overlaps()).isEqualTo(overlaps ? Map.of("b", "a") : Map.of());
  }

  @Test
  void falseOnTheCommandLineChoosesEveryday() {
    start(PARTY, "2030-06-07T19:00");
    store.change(Edit.typed("show.use", "false"));
    assertThat(saved().get(Key.SHOW_USE)).isEqualTo(false);
    assertThat(store.inForce().show()).isEmpty();
  }

  @Test
  void theOwnersOwnOrderWinsOverAnUnsavedOne() throws IOException {
    start("[shows.a]\n[shows.b]\n[shows.c]\n", "2030-06-07T19:00");
    store.changeExactly(now -> Edit.ordering(List.of("c", "b", "a")));
    Files.writeString(store.current().file(), "[shows.b]\n[shows.a]\n[shows.c]\n");
    assertThat(saved().showNames()).containsExactly("b", "a", "c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "days = 'Tues, THURSDAY' | [tue, thu]",
        "dates = '2-29' | 02-29",
        "dates = 'Dec 1 - 6 January' | 12-01 to 01-06",
        "from = 18:30:00 | 18:30",
        "from = '11:00 PM' | 23:00",
        "from = '11:05:00\u202fPM' | 23:05",
        "from = '7 a.m.' | 07:00",
        "from = '12am' | 00:00",
        "from = '12:30pm' | 12:30",
        "days = 'mon-fri' | [mon, tue, wed, thu, fri]",
        "days = ['Friday to Monday', 'wed', 'sat'] | [fri, sat, sun, mon, wed]",
        "dates = 'February' | 02-01 to 02-29",
        "dates = 'Nov-Jan' | 11-01 to 01-31",
        "dates = 'Dec 1 to 31' | 12-01 to 12-31",
        "dates = '1-24 Sept' | 09-01 to 09-24",
        "dates = '1st of August to 2nd January' | 08-01 to 01-02",
        "fade = false | off",
        "fade = 'On' | half-generation",
        "shuffle = 'no' | false",
        "brightness = '40 %' | 40",
        "generation_ms = '500ms' | 500"
      })
  void readsValuesAsPeopleTypeThem(String line, String standard) {
    start(
        "[shows.a]\n" + line + (line.startsWith("from") ? "\nto = '20:00'" : ""),
        "2030-06-07T12:00");
    assertThat(store.current().showSettings().values().iterator().next()).hasToString(standard);
  }

  @ParameterizedTest
  @CsvSource({
    "from, 7",
    "from, 13:00 pm",
    "from, 24:30",
    "days, mon-",
    "days, mon-wed-fri",
    "days, sun-sun",
    "dates, Dec 20 to 6",
    "dates, 1-Dec",
    "dates, Dec-25",
    "dates, 1 to 6",
    "dates, 12",
    "dates, Dec 2030",
    "dates, Ju",
    "brightness, 40 ms",
    "generation_ms, 500 s",
    "fade, 1"
  })
  void refusesWhatCouldMeanTwoThings(String field, String typed) {
    assertThatThrownBy(() -> Edit.typed("shows.a." + field, typed))
        .hasMessageContainingAll("shows.a." + field + " can't be", typed);
  }

  @Test
  void equalTimesOpenButAreSaidToMeanNever() {
    start("[shows.a]\nfrom = '18:00'\nto = '6 pm'", "2030-06-07T18:00");
    assertThat(store.inForce().show()).isEmpty();
    assertThat(store.current().hoursProblem().orElseThrow()).contains("show a never starts");
    store.change(Edit.typed("shows.a.to", "7 pm"));
    assertThat(store.current().hoursProblem()).isEmpty();
  }

  @Test
  void aDayCanBeTakenOutOfARange() {
    start("[shows.a]\ndays = ['mon-wed', 'sat']", "2030-06-07T12:00");
    store.change(Edit.typed("shows.a.days", "mon, wed, sat-sun"));
    assertThat(saved().showSettings())
        .containsEntry("shows.a.days", List.of("mon", "wed", "sat", "sun"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "days = ['t'] | shows.a.days", "dates = '25-12' | month first",
            "dates = '1/6' | shows.a.dates", "dates = '2-30' | shows.a.dates",
            "from = '18:00' | both from and to",
        "looks = ['none'] | shows.a.looks", "colour = 'red' | a show has",
            "brightness = 101 | shows.a.brightness", "[shows.A] | letter case",
            "[shows.automatic] | can't name a show"
      })
  void aMistakeNamesItsKeyAndLine(String line, String words) {
    assertThatThrownBy(() -> start("[shows.a]\n" + line, ""))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("pongway.toml:2: ", words);
  }

  @Test
  void choosingAShowEndsAStayAndMustNameOne() {
    start(PARTY, "2030-06-07T20:00");
    store.change(Map.of(Key.SHOW_STAY, "glider"));
    assertThatThrownBy(() -> store.change(Map.of(Key.SHOW_USE, "none")))
        .hasMessageContainingAll("show.use", "Party, xmas");
    assertThat(store.current().stay()).isPresent();
    store.change(Map.of(Key.SHOW_USE, "LESSON"));
    assertThat(store.inForce().show()).contains("lesson");
    assertThat(saved().stay()).isEmpty();
  }

  @Test
  void choosingAShowInTheFileEndsAStayToo() throws IOException {
    start("show.stay = 'glider'\n[shows.a]", "2030-06-07T20:00");
    ConfigFile.find(store.current().file()).update(Edit.typed("show.use", "a"));
    store.reload();
    assertThat(saved().stay()).isEmpty();
  }

  @Test
  void aChangeFromAfarGoesToTheShowInForceButConfigSetChangesWhatItNames() throws IOException {
    start(PARTY, "2030-06-07T20:00");
    store.change(Map.of(Key.LIGHT_BRIGHTNESS, 45, Key.FADE_MODE, "off"));
    assertThat(saved().showSettings())
        .containsEntry("shows.Party.brightness", 45L)
        .doesNotContainKey("shows.Party.fade");
    assertThat(saved().light().brightness()).isEqualTo(20);
    ConfigFile.find(store.current().file()).update(Edit.typed("light.brightness", "7"));
    assertThat(saved().light().brightness()).isEqualTo(7);
    assertThat(saved().showSettings()).containsEntry("shows.Party.brightness", 45L);
  }

  @Test
  void showsAreMadeChangedAndRemovedWithEveryCommentKept() {
    start(PARTY, "2030-06-07T12:00");
    store.change(
        Edit.named(
            Map.of(
                "show.use",
                "party",
                "shows.New one",
                Map.of(
                    "days",
                    List.of("Mon"),
                    "playlist",
                    List.of(Map.of("seed", "a", "look", "ruby"))),
                "shows.XMAS.fade",
                "off")));
    assertThat(saved().showSettings())
        .containsEntry("shows.New one.days", List.of("mon"))
        .containsEntry("shows.xmas.fade", "off");
    store.change(Edit.named(Collections.singletonMap("shows.party", null)));
    store.change(Edit.named(Map.of("shows.Party.shuffle", true)));
    assertThat(saved().showSettings())
        .containsEntry("shows.Party.shuffle", true)
        .doesNotContainKey("shows.Party.from");
    store.change(Edit.named(Collections.singletonMap("shows.party", null)));
    store.change(Edit.named(Map.of("shows.empty", Map.of())));
    assertThat(saved().showNames()).containsExactly("xmas", "lesson", "New one", "empty");
    assertThat(saved().get(Key.SHOW_USE)).isNull();
    assertThat(store.current().file()).content().contains("# For Fridays", "# loud");
  }

  @Test
  void salvageDropsOnlyTheSecondOfTwoShowsWithOneName() {
    Path file =
        Fixtures.write(
            folder.resolve("pongway.toml"), "[shows.a]\nfade = 'off'\n[shows.A]\nfade = 'off'");
    assertThat(Salvage.of(ConfigFile.find(file)).showNames()).containsExactly("a");
  }

  @Test
  void aRenamedSeedIsRenamedInEveryShow() {
    start(
        "show.hidden = ['a']\nshows.b.playlist = [{seed = 'a', look = 'ruby'}, 'c']",
        "2030-06-07T12:00");
    store.changeExactly(now -> Cues.renaming(now, name -> name.equals("a") ? "z" : name));
    assertThat(saved().everyEntry().map(Entry::seed)).containsExactly("z", "c");
    assertThat(saved().texts(Key.SHOW_HIDDEN)).containsExactly("z");
  }
}
