package pongway.cli;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import pongway.cli.dialogue.Dialogue;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.keys.Edit;
import pongway.config.keys.Key;
import pongway.pi.boot.Machine;

/** The part of setup that opens the page to the home network, behind a password. */
record PhoneAccess(Dialogue dialogue, ConfigFile file, Machine machine) {
  private static final int MIN_PASSWORD = 8;
  private static final int TRIES = 3;

  void offer() throws IOException {
    Config config = file.read(Map.of());
    if (config.isOpenToOthers()) {
      sayAddress(config);
    } else if (dialogue.canAsk()
        && dialogue.confirm("Let your phone control the wall, over your home network?")) {
      Optional<String> password = askPassword();
      if (password.isPresent()) {
        Map<Key, Object> open =
            Map.of(
                Key.WEB_PASSWORD, password.get(), Key.WEB_LISTEN, "0.0.0.0", Key.WEB_ENABLED, true);
        // Saving a password also keeps the file from other logins.
        file.update(Edit.of(open));
        dialogue.say("Saved in " + file.path() + ".");
        sayAddress(config);
      } else {
        dialogue.say("The page stays for this computer only.");
      }
    }
  }

  private Optional<String> askPassword() throws IOException {
    for (int tries = 0; tries < TRIES; tries++) {
      String password = dialogue.secret("Choose a password:");
      if (password.length() < MIN_PASSWORD) {
        dialogue.say("It needs " + MIN_PASSWORD + " characters or more.");
      } else if (dialogue.secret("Type it again:").equals(password)) {
        return Optional.of(password);
      } else {
        dialogue.say("Those differ.");
      }
    }
    return Optional.empty();
  }

  private void sayAddress(Config config) {
    int port = config.integer(Key.WEB_PORT);
    dialogue.say("On your phone, open http://" + machine.hostName() + ".local:" + port + "/");
  }
}
