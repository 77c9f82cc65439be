package pongway.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;
import static pongway.Fixtures.mockControls;
import static pongway.Fixtures.store;
import static pongway.Fixtures.wallState;

import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.PullResistance;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInput;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInputProviderImpl;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import pongway.Fixtures;
import pongway.Log;
import pongway.config.ConfigStore;
import pongway.config.keys.Key;
import pongway.control.Controls.Wake;
import pongway.pi.DeviceException;
import pongway.pi.GpioButtons;
import pongway.show.animation.Command;

/** The real Pi4J, on its own mock pins. */
class ButtonsTest {
  private int busyPin = 5;

  @RegisterExtension final Log log = new Log();
  @TempDir Path folder;
  private final Controls controls = mockControls();
  private final Map<Integer, MockDigitalInput> pins = new HashMap<>();
  private ConfigStore store;
  private Buttons buttons;

  private final class Pins extends MockDigitalInputProviderImpl {
    @Override
    public DigitalInput create(DigitalInputConfig config) {
      if (config.address() == busyPin) {
        throw new DeviceException("it is in use");
      }
      // Pi4J's mock starts low, even with a pull-up.
      pins.put(
          config.address(), ((MockDigitalInput) super.create(config)).mockState(DigitalState.HIGH));
      return pins.get(config.address());
    }
  }

  private void wire(String toml) {
    store = store(folder, toml, () -> 0);
    buttons = new Buttons(controls, store, new GpioButtons(Pins::new));
    buttons.follow(store.current());
  }

  private void press(int pin) {
    pins.get(pin).mockState(DigitalState.LOW).mockState(DigitalState.HIGH);
  }

  @Test
  void eachPressCountsOnceOnAPulledUpAndDebouncedPin() {
    wire("[buttons]\nrestart = 17\nnext = 27");
    press(17);
    press(27);
    verify(controls).obey(Command.RESTART);
    verify(controls).obey(Command.NEXT);
    assertThat(pins.get(17).config().pull()).isEqualTo(PullResistance.PULL_UP);
    assertThat(pins.get(17).config().debounce()).isEqualTo(TimeUnit.MILLISECONDS.toMicros(30));
  }

  @Test
  void powerSwitchesALitWallOffForGoodAndWakesADarkOne() {
    when(controls.state()).thenReturn(wallState(null), wallState(WallState.Darkness.NIGHT));
    wire("buttons.power = 22");
    press(22);
    store.save();
    assertThat(store.current().file()).content().contains("on = false");
    press(22);
    verify(controls).wake(Wake.LIT);
  }

  @Test
  void aPinThatCannotBeOpened() {
    wire("[buttons]\nrestart = 5\nnext = 27");
    buttons.follow(store.current());
    press(27);
    verify(controls).obey(Command.NEXT);
    assertThat(log.linesWith("buttons.restart: GPIO 5 can't be opened")).hasSize(1);
    assertThat(buttons.problem().orElseThrow()).contains("GPIO 5", "in use");
    busyPin = -1;
    buttons.follow(store.current());
    press(5);
    verify(controls).obey(Command.RESTART);
    assertThat(buttons.problem()).isEmpty();
  }

  @Test
  void pinsMayBeSwappedWhileRunning() {
    wire("[buttons]\nrestart = 17\nnext = 27");
    buttons.follow(store.current().with(Map.of(Key.BUTTONS_RESTART, 27, Key.BUTTONS_NEXT, 17)));
    press(17);
    verify(controls).obey(Command.NEXT);
    verifyNoMoreInteractions(controls);
  }

  @Test
  void powerPutsAWokenWallBackToSleepSoThatItLightsInTheMorning() {
    when(controls.state()).thenReturn(Fixtures.atNight(true, 30));
    wire("buttons.power = 22");
    press(22);
    verify(controls).wake(Wake.NONE);
    assertThat(store.current().isTrue(Key.SHOW_ON)).isTrue();
  }
}
