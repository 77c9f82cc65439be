package pongway.cli.dialogue;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import pongway.io.Text;
import pongway.led.Fixture;
import pongway.led.Wiring;
import pongway.led.Wiring.ColorOrder;
import pongway.led.Wiring.Corner;
import pongway.led.Wiring.Direction;
import pongway.life.Size;

/** Works out a wall's wiring from what its owner sees on the test cards. */
public record WiringQuiz(TestCards cards, Dialogue dialogue, Wiring configured) {
  private static final List<String> COLOURS = List.of("red", "green", "blue");
  private static final int MAX_HIDDEN = 16;

  /** Shows the same cards with no questions, saying what should be seen. */
  public void demonstrate() {
    for (int channel = 0; channel < 3; channel++) {
      cards.flood(configured, channel);
      dialogue.say("Every ball should be " + COLOURS.get(channel) + ".");
      cards.hold(1);
    }
    cards.chain(configured, 1);
    dialogue.say("The first pixel alone should be lit: the " + firstBall());
    cards.hold(1);
    dialogue.say(
        "Light should walk along the " + (configured.map().isEmpty() ? route() : "chain."));
    cards.walk(configured, cards.size().cells());
    cards.letterF(configured);
    dialogue.say("There should be a letter F, upright and the right way round.");
    cards.hold(2);
  }

  private String firstBall() {
    if (configured.map().isEmpty()) {
      return Text.word(configured.firstPixel()) + " ball.";
    }
    int first = new Fixture(cards.size(), configured).balls()[0];
    int width = cards.size().width();
    return "ball in row %s, column %s.".formatted(first / width + 1, first % width + 1);
  }

  private String route() {
    String turn =
        configured.serpentine() ? "turning back at each end" : "starting each from the same side";
    return Text.word(configured.direction()) + ", " + turn + ".";
  }

  /** Throws IOException if no wiring fits the answers. */
  public Wiring run() throws IOException {
    dialogue.say("Stand in front of the wall.");
    ColorOrder order = askColours();
    Wiring found =
        configured.map().isEmpty() ? askLayout(order) : rewired(configured.hiddenPixels(), order);
    cards.letterF(found);
    if (!dialogue.confirm(
        "There should now be a letter F, upright and the right way round. Is there?")) {
      String key = configured.map().isEmpty() ? "wiring.skip" : "wiring.map";
      throw failure("No wiring fits those answers. Check board.width, board.height and " + key);
    }
    return found;
  }

  private Wiring askLayout(ColorOrder order) throws IOException {
    int hidden = askHiddenPixels();
    List<Corner> corners = List.of(Corner.values());
    Corner corner =
        corners.get(
            dialogue.choose("Which corner is it in?", corners.stream().map(Text::word).toList()));

    Size size = cards.size();
    Wiring probe = rewired(hidden, configured.colorOrder());
    cards.walk(probe, Math.min(size.width(), size.height()));
    String question = "Light has walked along the chain. Did it follow a row or a column?";
    boolean rows = dialogue.choose(question, List.of("row", "column")) == 0;
    int line = rows ? size.width() : size.height();
    cards.walk(probe, line + Math.max(1, line / 3));
    boolean serpentine =
        dialogue.confirm(
            "It has gone on into the next line. Did it turn back at the end, like a snake?");

    Direction direction = rows ? Direction.ROWS : Direction.COLUMNS;
    return new Wiring(corner, direction, serpentine, hidden, order, configured.skip(), List.of());
  }

  private ColorOrder askColours() throws IOException {
    char[] order = configured.colorOrder().name().toCharArray();
    for (int channel = 0; channel < 3; channel++) {
      cards.flood(configured, channel);
      int seen =
          dialogue.choose(
              "The wall should be " + COLOURS.get(channel) + ". What do you see?",
              List.of("red", "green", "blue", "dark", "mixed"));
      if (seen >= 3) {
        throw failure(
            "The wall is not getting clean data. Check its power, the common ground, and the data"
                + " wire into DIN. If its pixels have a white LED too, wiring.color_order must end"
                + " in W");
      }
      order[configured.colorOrder().place(channel)] = "RGB".charAt(seen);
    }
    return Stream.of(ColorOrder.values())
        .filter(each -> each.name().equals(new String(order)))
        .findFirst()
        .orElseThrow(() -> failure("One colour was seen twice, which no colour order explains"));
  }

  /** Starts from the configured number, so a sacrificial pixel that is known about is never lit. */
  private int askHiddenPixels() throws IOException {
    int hidden = configured.hiddenPixels();
    for (int tries = 0; tries <= MAX_HIDDEN && hidden >= 0; tries++) {
      cards.chain(rewired(hidden, configured.colorOrder()), 1);
      int seen =
          dialogue.choose(
              "One ball should be lit, in a corner: the first pixel. Where is it?",
              List.of("corner", "elsewhere", "nowhere"));
      if (seen == 0) {
        return hidden;
      }
      hidden += seen == 1 ? -(configured.skip() + 1) : 1;
    }
    throw failure("The chain doesn't seem to start in a corner");
  }

  private static IOException failure(String what) {
    return new IOException(what + ". See docs/troubleshooting.md, and run pongway doctor.");
  }

  private Wiring rewired(int hidden, ColorOrder order) {
    return new Wiring(
        configured.firstPixel(),
        configured.direction(),
        configured.serpentine(),
        hidden,
        order,
        configured.skip(),
        configured.map());
  }
}
