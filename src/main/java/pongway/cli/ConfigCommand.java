package pongway.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;
import pongway.config.Config;
import pongway.config.ConfigFile;
import pongway.config.keys.Edit;
import pongway.config.keys.KeyPath;
import pongway.io.LocalClock;

@CommandLine.Command(
    description = "Prints the settings in force, with passwords masked.",
    subcommands = ConfigCommand.SetCommand.class)
final class ConfigCommand extends BaseCommand {
  @Override
  public Integer call() {
    Config config = configFile().read(flags());
    out().println("# From " + configFile().describe());
    if (!config.showNames().isEmpty()) {
      String show = config.inForce(new LocalClock()).show().orElse("the ordinary one");
      say("# The show in force now: " + show);
    }
    out().println();
    out().print(ConfigFile.toToml(config));
    out().flush();
    return 0;
  }

  @CommandLine.Command(
      name = "set",
      description =
          "Changes one key in the file, keeping its comments. A running show uses it at once.")
  static final class SetCommand extends BaseCommand {
    @CommandLine.ParentCommand private @Nullable ConfigCommand parent;

    @Parameters(index = "0", paramLabel = "KEY", description = "Such as fade.mode.")
    private String name = "";

    @Parameters(
        index = "1",
        paramLabel = "VALUE",
        description =
            "Put a colour in quotes: '#ff8000'. A list is names and commas, or TOML if it has cues."
                + " '' unsets the key, so that its default applies.")
    private String typed = "";

    @Override
    public Integer call() throws IOException {
      ConfigFile file = configPath == null ? requireNonNull(parent).configFile() : configFile();
      Edit edit = Edit.typed(name, typed);
      file.update(edit);
      KeyPath path = KeyPath.named(name);
      Object value = edit.values().get(path);
      Object shown = path.isSecret() ? "set" : value;
      String state = " is now " + (value == null ? "unset" : shown) + " in ";
      say(name + state + file.path());
      return 0;
    }
  }
}
