package pongway.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pongway.cli.dialogue.Dialogue;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.keys.Key;
import pongway.io.Text;
import pongway.pi.boot.Login;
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
        open(password.get());
        sayAddress(config);
      } else {
        dialogue.say("The page stays for this computer only.");
      }
    }
  }

  private void open(String password) throws IOException {
    keepFromOtherLogins();
    ConfigCommand.save(
        file, Map.of(Key.WEB_PASSWORD, password, Key.WEB_LISTEN, "0.0.0.0", Key.WEB_ENABLED, true));
    dialogue.say("Saved in " + file.path() + ".");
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

  /** Before the password is in the file. The service keeps its way in, by its group. */
  private void keepFromOtherLogins() throws IOException {
    Path path = file.path();
    try {
      Set<PosixFilePermission> mode = Files.getPosixFilePermissions(path);
      mode.removeIf(permission -> permission.name().startsWith("OTHERS"));
      Files.setPosixFilePermissions(path, mode);
      Login service = Login.service(machine);
      Optional<Integer> group = service.groupId();
      if (group.isPresent()
          && path.toAbsolutePath().startsWith(machine.at(Path.of("/etc/pongway")).toAbsolutePath())
          && !service.mayRead(path)) {
        Files.setAttribute(path, "unix:gid", group.get());
      }
    } catch (IOException e) {
      throw new IOException(
          path + " can't be kept from other logins: " + Text.reason(e) + ". Run sudo pongway setup",
          e);
    }
  }

  private void sayAddress(Config config) {
    int port = config.integer(Key.WEB_PORT);
    dialogue.say("On your phone, open http://" + machine.hostName() + ".local:" + port + "/");
  }
}
