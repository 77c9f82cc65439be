package pongway.cli;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import picocli.CommandLine;
import pongway.cli.dialogue.Dialogue;
import pongway.cli.dialogue.TestCards;
import pongway.cli.dialogue.WiringQuiz;
import pongway.config.Config;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.io.Text;
import pongway.io.Threads;
import pongway.led.Light;
import pongway.led.Wiring;
import pongway.output.Output;
import pongway.output.OutputKind;
import pongway.pi.Stdio;
import pongway.pi.boot.Machine;

@CommandLine.Command(
    description =
        "Shows colours, the first pixel, the chain and an F. On a terminal, works out the wiring.")
final class TestPatternCommand extends BaseCommand {
  /** Enough to tell the colours apart, whatever the config says. */
  private static final int MIN_BRIGHTNESS = 10;

  @Override
  public Integer call() throws IOException {
    sayWhichConfig();
    Config config = configFile().read(flags());
    Light light =
        config.light().withBrightness(Math.max(MIN_BRIGHTNESS, config.light().brightness()));
    boolean ownLeds = config.output().kind() != OutputKind.DDP;
    Dialogue dialogue = Dialogue.onStandardInput(out());
    try (TestCards cards =
        new TestCards(config.size(), light, wiring -> open(config, wiring), Threads::sleep)) {
      Runtime.getRuntime().addShutdownHook(new Thread(cards::close));
      WiringQuiz quiz = new WiringQuiz(cards, dialogue, config.wiring());
      if (ownLeds && Stdio.inputIsTerminal() && Stdio.outputIsTerminal()) {
        offerToSave(config, quiz.run(), dialogue);
      } else {
        quiz.demonstrate();
      }
      return 0;
    }
  }

  private static Output open(Config config, Wiring wiring) {
    return config.with(keys(wiring)).output().openWall(config.size(), Machine.THIS, false);
  }

  private static Map<Key, Object> keys(Wiring wiring) {
    return new EnumMap<>(
        Map.of(
            Key.WIRING_FIRST_PIXEL, Text.word(wiring.firstPixel()),
            Key.WIRING_DIRECTION, Text.word(wiring.direction()),
            Key.WIRING_SERPENTINE, wiring.serpentine(),
            Key.WIRING_HIDDEN_PIXELS, (long) wiring.hiddenPixels(),
            Key.WIRING_COLOR_ORDER, wiring.colorOrder().name()));
  }

  private void offerToSave(Config config, Wiring found, Dialogue dialogue) throws IOException {
    Map<Key, Object> changes = keys(found);
    changes.entrySet().removeIf(each -> each.getValue().equals(config.get(each.getKey())));
    if (changes.isEmpty()) {
      dialogue.say("The config already matches your wall.");
      return;
    }
    dialogue.say("Your wall needs:");
    changes.forEach(
        (key, value) ->
            dialogue.say(
                "    " + key + " = " + (value instanceof String ? "\"" + value + "\"" : value)));
    if (dialogue.confirm("Save that in " + Text.printable(config.file().toString()) + "?")) {
      configFile().update(Edit.of(changes));
      dialogue.say(
          "Saved. If you stopped the service, start it again: sudo systemctl start pongway");
    }
  }
}
